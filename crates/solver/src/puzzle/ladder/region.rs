//! Sets of cells on a board of any size.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Cells, by their indices in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region([u64; 4]);

impl Region {
    pub const NONE: Self = Self([0; 4]);

    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn only(cell: usize) -> Self {
        Self::from_iter([cell])
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let bit = self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(64 * at + bit)
        })
    }

    pub fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    fn zip(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| join(self.0[at], other.0[at])))
    }
}

impl BitAnd for Region {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Region {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for Region {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Region {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<usize> for Region {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut region = Self::NONE;
        cells.into_iter().for_each(|cell| region.insert(cell));
        region
    }
}

impl FromIterator<Region> for Region {
    fn from_iter<I: IntoIterator<Item = Region>>(regions: I) -> Self {
        regions.into_iter().fold(Self::NONE, Self::bitor)
    }
}
