//! The rows, columns and boxes of a classic grid.

use crate::CellSet;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Nine cells that hold each digit once, numbered from 0. Boxes go in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl Unit {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self::at)
    }

    /// The unit at that place in [`Unit::all`].
    pub const fn at(index: usize) -> Self {
        let number = (index % 9) as u8;
        match index / 9 {
            0 => Self::Row(number),
            1 => Self::Column(number),
            _ => Self::Box(number),
        }
    }

    /// Its place in [`Unit::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Row(number) => number as usize,
            Self::Column(number) => 9 + number as usize,
            Self::Box(number) => 18 + number as usize,
        }
    }

    /// The row, the column and the box of a cell.
    pub const fn through(cell: usize) -> [Self; 3] {
        let [row, column, block] = units_of(9, cell);
        [Self::Row(row as u8), Self::Column(column as u8), Self::Box(block as u8)]
    }

    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(UNIT_BITS[self.index()])
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {}", number + 1),
            Self::Column(number) => write!(f, "column {}", number + 1),
            Self::Box(number) => write!(f, "box {}", number + 1),
        }
    }
}

/// The rows and the columns of one box, in a sudoku of side 4, 6 or 9.
pub(crate) const fn box_size(side: usize) -> (usize, usize) {
    (side.isqrt(), side / side.isqrt())
}

/// The numbers of a cell's row, column and box, in a sudoku of side 4, 6 or 9.
#[inline]
pub(crate) const fn units_of(side: usize, cell: usize) -> [usize; 3] {
    let (row, column) = (cell / side, cell % side);
    let (height, width) = box_size(side);
    [row, column, row / height * height + column / width]
}

/// The 20 other cells that share a unit with `cell`.
#[inline]
pub(crate) const fn peers(cell: usize) -> CellSet {
    CellSet::from_bits(PEER_BITS[cell])
}

static UNIT_BITS: [u128; 27] = {
    let mut bits = [0; 27];
    let mut pair = 0;
    while pair < 81 * 3 {
        bits[Unit::through(pair / 3)[pair % 3].index()] |= 1 << (pair / 3);
        pair += 1;
    }
    bits
};

static PEER_BITS: [u128; 81] = {
    let mut bits = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = Unit::through(cell);
        bits[cell] =
            (row.cells().bits() | column.cells().bits() | block.cells().bits()) & !(1 << cell);
        cell += 1;
    }
    bits
};
