//! Lanes in WebAssembly's 128 bits: a 32-bit word for each stack, with ten bits for each band.
//!
//! ```text
//! word      0         1         2        3
//! boxes   6 3 0     7 4 1     8 5 2     zero
//! ```

use super::{FULL, Lanes, operator};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Simd128(v128);

operator!(Simd128, BitAnd bitand, |a, b| v128_and(a, b));
operator!(Simd128, BitOr bitor, |a, b| v128_or(a, b));
operator!(Simd128, Add add, |a, b| u32x4_add(a, b));
operator!(Simd128, Sub sub, |a, b| u32x4_sub(a, b));

impl Lanes for Simd128 {
    #[inline(always)]
    fn new(values: [u16; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = values;
        let stack = |a, b, c| u32::from(a) | u32::from(b) << 10 | u32::from(c) << 20;
        Self(u32x4(stack(a, d, g), stack(b, e, h), stack(c, f, i), 0))
    }

    #[inline(always)]
    fn values(self) -> [u16; 9] {
        let stacks = [
            u32x4_extract_lane::<0>(self.0),
            u32x4_extract_lane::<1>(self.0),
            u32x4_extract_lane::<2>(self.0),
        ];
        std::array::from_fn(|lane| (stacks[lane % 3] >> (lane / 3 * 10)) as u16 & 0x3ff)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn across(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
    }

    #[inline(always)]
    fn down(self) -> Self {
        (self.shifted_right(10) | self.shifted_left(20)) & Self::splat(FULL)
    }

    #[inline(always)]
    fn up(self) -> Self {
        (self.shifted_right(20) | self.shifted_left(10)) & Self::splat(FULL)
    }

    #[inline(always)]
    fn shifted_left(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }
}
