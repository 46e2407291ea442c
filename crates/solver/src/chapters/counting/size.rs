//! The three sizes of sudoku that this chapter counts.

use crate::Cell;
use crate::classic::units::{box_size, units_of};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A size of sudoku. It prints as `6×6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SudokuSize {
    Four,
    /// With boxes two rows high and three columns wide.
    Six,
    Nine,
}

impl SudokuSize {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    pub const fn box_height(self) -> usize {
        box_size(self.side()).0
    }

    pub const fn box_width(self) -> usize {
        box_size(self.side()).1
    }

    /// The number of rows, columns, boxes and digits.
    pub const fn side(self) -> usize {
        [4, 6, 9][self as usize]
    }

    /// The box of a cell, from 0 in reading order.
    pub(crate) const fn box_of(self, cell: Cell) -> usize {
        units_of(self.side(), cell.index(self.side() as u8))[2]
    }
}

impl fmt::Display for SudokuSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
