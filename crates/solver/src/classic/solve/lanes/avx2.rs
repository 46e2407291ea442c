//! Lanes in AVX2's 256 bits: a 64-bit word for each band, with sixteen bits for each box.
//!
//! ```text
//! word       0          1          2         3
//! boxes   - 2 1 0    - 5 4 3    - 8 7 6     zero
//! ```
//!
//! # Safety
//! Every `unsafe` block here relies on the processor having AVX2. The lanes are private, so their
//! methods run only inside an [`Avx2Search`], and [`Avx2Search::new`] makes one only if it has.
#![allow(unsafe_code, reason = "AVX2 is chosen at run time, which the compiler cannot check")]

use super::{Lanes, operator};
use crate::Grid;
use crate::classic::solve::search::{LaneSearch, Start, Walk};
use std::arch::x86_64::*;

/// The search, compiled for AVX2.
pub struct Avx2Search(LaneSearch<Avx2>);

impl Avx2Search {
    /// `None` on a processor without AVX2.
    pub fn new() -> Option<Self> {
        is_x86_feature_detected!("avx2").then(|| Self(LaneSearch::new()))
    }

    #[target_feature(enable = "avx2")]
    fn start_with_avx2(&mut self, start: Start) {
        self.0.start(start);
    }

    #[target_feature(enable = "avx2")]
    fn advance_with_avx2(&mut self) -> bool {
        self.0.advance()
    }
}

impl Walk for Avx2Search {
    fn start(&mut self, start: Start) {
        unsafe { self.start_with_avx2(start) }
    }

    fn advance(&mut self) -> bool {
        unsafe { self.advance_with_avx2() }
    }

    fn solution(&self) -> Grid {
        self.0.solution()
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

operator!(Avx2, BitAnd bitand, |a, b| unsafe { _mm256_and_si256(a, b) });
operator!(Avx2, BitOr bitor, |a, b| unsafe { _mm256_or_si256(a, b) });
operator!(Avx2, Add add, |a, b| unsafe { _mm256_add_epi16(a, b) });
operator!(Avx2, Sub sub, |a, b| unsafe { _mm256_sub_epi16(a, b) });

/// The shuffles that give parts 0, 1 and 2 of four the value of the next, and of the one before.
const FROM_NEXT: i32 = 0b11_00_10_01;
const FROM_PREVIOUS: i32 = 0b11_01_00_10;

impl Lanes for Avx2 {
    #[inline(always)]
    fn new(values: [u16; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = values;
        let band = |a, b, c| i64::from(a) | i64::from(b) << 16 | i64::from(c) << 32;
        Self(unsafe { _mm256_setr_epi64x(band(a, b, c), band(d, e, f), band(g, h, i), 0) })
    }

    #[inline(always)]
    fn values(self) -> [u16; 9] {
        // Any 256 bits are sixteen numbers.
        let all = unsafe { std::mem::transmute::<__m256i, [u16; 16]>(self.0) };
        let [a, b, c, _, d, e, f, _, g, h, i, ..] = all;
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn across(self) -> Self {
        let half_done = unsafe { _mm256_shufflelo_epi16::<FROM_NEXT>(self.0) };
        Self(unsafe { _mm256_shufflehi_epi16::<FROM_NEXT>(half_done) })
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self(unsafe { _mm256_permute4x64_epi64::<FROM_NEXT>(self.0) })
    }

    #[inline(always)]
    fn up(self) -> Self {
        Self(unsafe { _mm256_permute4x64_epi64::<FROM_PREVIOUS>(self.0) })
    }

    #[inline(always)]
    fn shifted_left(self, bits: u32) -> Self {
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epu16(self.0, other.0) })
    }
}
