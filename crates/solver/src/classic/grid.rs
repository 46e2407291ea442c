//! A classic 9×9 grid, whether a puzzle or a solution.

use crate::classic::units::Unit;
use crate::{Cell, CellSet, Digit};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// 81 cells in reading order, each a digit or blank. Its digits may clash.
///
/// It prints as 81 characters with `.` for a blank, and parses from those (or `0` for a blank).
/// [`formats`](crate::formats) reads everything else.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid([u8; 81]);

/// Why some text is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The number of cells found.
    #[error("{0} cells found, 81 needed")]
    Length(usize),
    /// A character that is no cell.
    #[error("character {column} is “{found}”, which is neither a digit nor a blank")]
    Character {
        /// Where it stands, from 1.
        column: usize,
        /// The character.
        found: char,
    },
}

/// A digit that stands twice in a row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{digit} is twice in {unit}, at {} and {}", cells[0], cells[1])]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// Where it stands.
    pub cells: [Cell; 2],
    unit: Unit,
}

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid of those values, with 0 for a blank, unless one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |most, &value| value.max(most)) <= 9).then_some(Self(values))
    }

    /// Each cell's digit, or 0 for a blank.
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell, by its index in reading order.
    pub const fn get(&self, cell: usize) -> Option<Digit> {
        Digit::new(self.0[cell])
    }

    /// Fills or blanks a cell.
    #[inline]
    pub fn set(&mut self, cell: usize, digit: Option<Digit>) {
        self.0[cell] = digit.map_or(0, Digit::get);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.differences(&Self::EMPTY)
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        (0..81).filter(|&cell| self.0[cell] != other.0[cell]).collect()
    }

    /// This grid with everything outside `cells` blanked.
    pub fn keeping(&self, cells: CellSet) -> Self {
        let mut kept = Self::EMPTY;
        cells.iter().for_each(|cell| kept.0[cell] = self.0[cell]);
        kept
    }

    /// The first repeat in a row, else in a column, else in a box.
    pub fn clash(&self) -> Option<Clash> {
        Unit::all().find_map(|unit| {
            let mut seen = [None; 9];
            unit.cells().iter().find_map(|cell| {
                let digit = self.get(cell)?;
                let earlier = seen[digit.index()].replace(cell)?;
                let cells = [earlier, cell].map(|index| Cell::at(index, 9));
                Some(Clash { digit, cells, unit })
            })
        })
    }

    /// Reads exactly 81 ASCII cells, without the cost of saying what is wrong.
    #[inline]
    pub(crate) fn from_line(line: &[u8]) -> Option<Self> {
        let mut values: [u8; 81] = line.try_into().ok()?;
        for value in &mut values {
            *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
        }
        Self::from_values(values)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::from_line(text.as_bytes()).ok_or_else(|| {
            let stray = text.chars().zip(1..).find(|(found, _)| !matches!(found, '0'..='9' | '.'));
            match stray {
                Some((found, column)) => GridError::Character { column, found },
                None => GridError::Length(text.len()),
            }
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.0.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Grid {
    type Error = GridError;

    fn try_from(text: String) -> Result<Self, GridError> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_names_its_cause() {
        let message = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
        assert_eq!(message(&".".repeat(80)), "80 cells found, 81 needed");
        assert!(message("12é").starts_with("character 3 is “é”"));
    }

    #[test]
    fn a_clash_names_its_digit_unit_and_cells() {
        let mut grid = Grid::EMPTY;
        grid.set(0, Digit::new(5));
        assert_eq!(grid.clash(), None);
        grid.set(10, Digit::new(5));
        assert_eq!(grid.clash().unwrap().to_string(), "5 is twice in box 1, at r1c1 and r2c2");
    }
}
