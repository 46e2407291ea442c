//! A place on a board of any size, as people name it.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A row and a column, both from 0. It prints and parses from 1: `r10c9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell at that row and column, both from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The cell that is `index` in reading order on a board `size` wide.
    pub const fn at(index: usize, size: u8) -> Self {
        Self::new((index / size as usize) as u8, (index % size as usize) as u8)
    }

    /// Its place in reading order on a board `size` wide.
    pub const fn index(self, size: u8) -> usize {
        self.row as usize * size as usize + self.column as usize
    }

    /// Every cell of a square board, in reading order.
    pub fn all(size: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..usize::from(size).pow(2)).map(move |index| Self::at(index, size))
    }

    /// Whether it lies on a square board of that size.
    pub const fn is_within(self, size: u8) -> bool {
        self.row < size && self.column < size
    }

    /// The cell that far down and to the right, unless that is off the board.
    pub fn offset(self, down: i8, right: i8, size: u8) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let column = self.column.checked_add_signed(right)?;
        Some(Self::new(row, column)).filter(|cell| cell.is_within(size))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

/// Text that does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a cell: write its row and column from 1, like r10c9")]
pub struct CellError(String);

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let from_one = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        let parse = || {
            let (row, column) = text.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(from_one(row)?, from_one(column)?))
        };
        parse().ok_or_else(|| CellError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_count_from_one_in_either_case() {
        assert_eq!("R10C9".parse(), Ok(Cell::new(9, 8)));
        assert_eq!(Cell::new(9, 8).to_string(), "r10c9");
        for bad in ["r0c1", "r1", "c1r1", "r1c999", ""] {
            assert!(bad.parse::<Cell>().is_err(), "{bad}");
        }
    }
}
