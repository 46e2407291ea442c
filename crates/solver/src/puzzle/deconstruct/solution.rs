//! A finished deconstruction grid.

use crate::puzzle::game::Filling;
use crate::puzzle::{Clue, Geometry};
use crate::{Cell, Digit};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What each cell of a square board holds. It prints as one line, with `.` for an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Solution(Filling);

impl Solution {
    pub(super) fn new(cells: Filling) -> Self {
        Self(cells)
    }

    pub fn filling(&self) -> Filling {
        self.0.clone()
    }

    pub fn size(&self) -> u8 {
        self.0.len().isqrt() as u8
    }

    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index(self.size())]
    }

    /// The strongest clue that is true of the cell.
    pub fn clue(&self, cell: Cell) -> Clue {
        self.get(cell).map_or(Clue::Empty, Clue::Given)
    }

    /// The centres of the boxes, in reading order.
    pub fn centres(&self, geometry: Geometry) -> Vec<Cell> {
        geometry.boxes_of(&self.0).unwrap_or_default()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|cell| match cell {
            Some(digit) => write!(f, "{digit}"),
            None => f.write_str("."),
        })
    }
}
