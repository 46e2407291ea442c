//! The rectangle that the pieces fill.

use super::piece::{BOTTOM, LEFT, RIGHT, TOP};
use crate::base::cell::Cell;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Cells are numbered from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
}

/// A pair of touching sides: `side` of `cell`, and the opposite side of `other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Join {
    pub cell: usize,
    pub side: usize,
    pub other: usize,
}

impl Shape {
    /// The widths and heights that the engines take.
    pub const SIDES: RangeInclusive<usize> = 2..=20;

    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    pub const fn cells(self) -> usize {
        self.width * self.height
    }

    /// The score of a solved board.
    pub const fn join_count(self) -> usize {
        2 * self.cells() - self.width - self.height
    }

    pub const fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    /// The cell as people name it: `r1c1` is the top left.
    pub fn cell_name(self, cell: usize) -> String {
        let (row, column) = self.row_and_column(cell);
        Cell { row: row as u8, column: column as u8 }.to_string()
    }

    /// The cell across `side`, unless the rim is there.
    pub fn neighbour(self, cell: usize, side: usize) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match side {
            TOP if row > 0 => Some(cell - self.width),
            RIGHT if column + 1 < self.width => Some(cell + 1),
            BOTTOM if row + 1 < self.height => Some(cell + self.width),
            LEFT if column > 0 => Some(cell - 1),
            _ => None,
        }
    }

    pub fn neighbours(self, cell: usize) -> [Option<usize>; 4] {
        std::array::from_fn(|side| self.neighbour(cell, side))
    }

    /// Which sides of the cell face the rim.
    pub fn rim(self, cell: usize) -> [bool; 4] {
        self.neighbours(cell).map(|neighbour| neighbour.is_none())
    }

    /// 2 in a corner, 1 elsewhere on the rim, 0 inside.
    pub(crate) fn rim_count(self, cell: usize) -> usize {
        self.rim(cell).into_iter().filter(|&faces_rim| faces_rim).count()
    }

    /// How many cells lie on the rim.
    pub(crate) const fn frame_cells(self) -> usize {
        2 * (self.width + self.height) - 4
    }

    pub fn joins(self) -> impl Iterator<Item = Join> {
        (0..self.cells()).flat_map(move |cell| {
            [RIGHT, BOTTOM].into_iter().filter_map(move |side| {
                self.neighbour(cell, side).map(|other| Join { cell, side, other })
            })
        })
    }

    /// Whether the join runs out to the rim, and so takes a frame colour.
    pub(crate) fn is_frame(self, join: Join) -> bool {
        let (first, second) = (self.rim(join.cell), self.rim(join.other));
        (0..4).any(|side| first[side] && second[side])
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
