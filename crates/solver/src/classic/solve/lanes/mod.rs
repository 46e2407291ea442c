//! Nine small numbers, one for each box, that are worked on all at once.
//!
//! The solver is written once against [`Lanes`], so every kind of processor takes the same steps
//! and finds the same solutions in the same order.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
pub mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::ops::{Add, BitAnd, BitOr, Sub};

/// The fastest lanes that every processor of this target has.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub type Baseline = simd128::Simd128;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub type Baseline = portable::Portable;

/// The nine bits of a lane that hold its number: as a set, all the digits.
pub const FULL: u16 = 0x1ff;

/// The bit above them. It catches the borrow when 1 is taken from 0.
pub const GUARD: u16 = 0x200;

/// A lane of at least ten bits for each box, in reading order. A carry or a borrow out of those
/// ten bits may spoil other lanes.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    fn new(values: [u16; 9]) -> Self;

    fn values(self) -> [u16; 9];

    fn is_zero(self) -> bool;

    /// The bits that are not in `other`.
    fn without(self, other: Self) -> Self;

    /// Each box takes the value of the next in its band, and the last that of the first.
    fn across(self) -> Self;

    /// Each box takes the value of the next in its stack, and the last that of the first.
    fn down(self) -> Self;

    /// The same as going [`Lanes::down`] twice.
    fn up(self) -> Self;

    fn shifted_left(self, bits: u32) -> Self;

    /// Bits shifted out of one lane may enter another.
    fn shifted_right(self, bits: u32) -> Self;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::new([value; 9])
    }

    /// A mask that keeps the lanes in which this is zero.
    #[inline(always)]
    fn where_zero(self) -> Self {
        below_guards(Self::splat(GUARD) - self)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        let excess = (self | Self::splat(GUARD)) - other;
        other + (excess & below_guards(excess))
    }
}

/// All nine bits of the lanes whose guard is set.
#[inline(always)]
fn below_guards<L: Lanes>(lanes: L) -> L {
    let guards = lanes & L::splat(GUARD);
    guards - guards.shifted_right(9)
}

/// Gives a newtype an operator of [`Lanes`], from an expression in the two values that it wraps.
macro_rules! operator {
    ($lanes:ty, $operator:ident $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
}

use operator;
