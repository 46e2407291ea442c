//! Lanes for any processor: box `b` is the ten bits from bit `10 * b` of one integer.

use super::{Lanes, operator};

const FIRST_BAND: u128 = (1 << 30) - 1;
const FIRST_STACK: u128 = 0x3ff | 0x3ff << 30 | 0x3ff << 60;

#[derive(Clone, Copy)]
pub struct Portable(u128);

operator!(Portable, BitAnd bitand, |a, b| a & b);
operator!(Portable, BitOr bitor, |a, b| a | b);
operator!(Portable, Add add, |a, b| a.wrapping_add(b));
operator!(Portable, Sub sub, |a, b| a.wrapping_sub(b));

impl Lanes for Portable {
    #[inline(always)]
    fn new(values: [u16; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = values;
        let band = |a, b, c| u128::from(a) | u128::from(b) << 10 | u128::from(c) << 20;
        Self(band(a, b, c) | band(d, e, f) << 30 | band(g, h, i) << 60)
    }

    #[inline(always)]
    fn values(self) -> [u16; 9] {
        std::array::from_fn(|lane| (self.0 >> (10 * lane)) as u16 & 0x3ff)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn across(self) -> Self {
        Self((self.0 & !FIRST_STACK) >> 10 | (self.0 & FIRST_STACK) << 20)
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self(self.0 >> 30 | (self.0 & FIRST_BAND) << 60)
    }

    #[inline(always)]
    fn up(self) -> Self {
        Self(self.0 >> 60 | (self.0 & !(FIRST_BAND << 60)) << 30)
    }

    #[inline(always)]
    fn shifted_left(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}
