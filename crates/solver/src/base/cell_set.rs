//! Sets of the 81 cells of a classic grid.

use serde::{Deserialize, Serialize};

/// A set of cells of a 9×9 grid, each named by its index from 0 to 80 in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CellSet(u128);

impl CellSet {
    /// All 81 cells.
    pub const ALL: Self = Self((1 << 81) - 1);

    /// The set whose lowest bit stands for the top left cell. Bits past the 81st are dropped.
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set of one cell.
    pub const fn only(cell: usize) -> Self {
        debug_assert!(cell < 81);
        Self(1 << cell)
    }

    /// The members, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.positions()
    }
}

crate::base::bit_set::bit_set!(CellSet, u128, usize);
