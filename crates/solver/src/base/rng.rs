//! SplitMix64 (Steele, Lea and Flood), so that a seed deals alike on every platform.

const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The stream of `seed` with its first `outputs` passed over, at no cost.
    pub(crate) const fn skipping(seed: u64, outputs: u64) -> Self {
        Self(seed.wrapping_add(outputs.wrapping_mul(GAMMA)))
    }

    /// A stream of its own for each `index`, so that no part of a job depends on another.
    pub const fn branch(seed: u64, index: u64) -> Self {
        Self(Self::skipping(seed, index).next_u64())
    }

    #[inline]
    pub(crate) const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    /// A number in `0..bound`: the high half of the output times `bound`.
    #[inline]
    pub const fn below(&mut self, bound: usize) -> usize {
        ((self.next_u64() as u128 * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64_and_can_be_entered_anywhere() {
        assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(Rng::skipping(17, 2).next_u64(), 0x540d_6c37_02d4_1b8c);
    }
}
