//! The three sizes of sudoku that this chapter counts.

use crate::Cell;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A size of sudoku. It prints as `6×6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Four,
    /// With boxes two rows high and three columns wide.
    Six,
    Nine,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    pub const fn box_height(self) -> usize {
        [2, 2, 3][self as usize]
    }

    pub const fn box_width(self) -> usize {
        [2, 3, 3][self as usize]
    }

    /// The number of rows, columns, boxes and digits.
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The box of a cell, from 0 in reading order.
    pub(crate) const fn box_of(self, cell: Cell) -> usize {
        let band = cell.row as usize / self.box_height();
        band * self.box_height() + cell.column as usize / self.box_width()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
