//! The orders in which an engine can fill the cells.

use super::piece::{RIGHT, TOP};
use super::shape::Shape;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Rows,
    /// Rows, but the last quarter of the board column by column.
    Comb,
    Diagonals,
    /// A spiral from the rim inwards.
    Rings,
    /// The same spiral from its other end.
    CentreOut,
}

impl Order {
    pub const ALL: [Self; 5] =
        [Self::Rows, Self::Comb, Self::Diagonals, Self::Rings, Self::CentreOut];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Comb => "comb",
            Self::Diagonals => "diagonals",
            Self::Rings => "rings",
            Self::CentreOut => "centre-out",
        }
    }

    /// Every cell once, each but the first next to an earlier one.
    pub fn cells(self, shape: Shape) -> Vec<usize> {
        let mut cells: Vec<usize> = (0..shape.cells()).collect();
        match self {
            Self::Rows => {}
            Self::Comb => {
                let rows = shape.height - shape.height / 4;
                cells[rows * shape.width..].sort_by_key(|cell| cell % shape.width);
            }
            Self::Diagonals => cells.sort_by_key(|cell| cell / shape.width + cell % shape.width),
            Self::Rings => cells = spiral(shape),
            Self::CentreOut => cells = spiral(shape).into_iter().rev().collect(),
        }
        cells
    }
}

fn spiral(shape: Shape) -> Vec<usize> {
    let mut cells = vec![0];
    let mut visited = vec![false; shape.cells()];
    let (mut cell, mut heading) = (0, RIGHT);
    while cells.len() < shape.cells() {
        visited[cell] = true;
        match shape.neighbour(cell, heading).filter(|&next| !visited[next]) {
            Some(next) => {
                cells.push(next);
                cell = next;
            }
            None => heading = (heading + 1) % 4,
        }
    }
    cells
}

/// What lies across a side of a cell when the cell's turn comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Across {
    Rim,
    Empty,
    /// The cell that was filled at this depth.
    Filled(usize),
}

/// A cell of an order, with what is known about it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) cell: usize,
    pub(super) across: [Across; 4],
    /// The side whose colour picks the list of candidates.
    pub(super) anchor: usize,
}

pub(super) fn steps(shape: Shape, cells: &[usize]) -> Vec<Step> {
    let mut filled = vec![Across::Empty; shape.cells()];
    let step = |(depth, &cell): (usize, &usize)| {
        let across = shape.neighbours(cell).map(|other| other.map_or(Across::Rim, |o| filled[o]));
        filled[cell] = Across::Filled(depth);
        // The oldest neighbour's colour is ready soonest, so its list can be fetched early.
        let anchor = (0..4).min_by_key(|&side| match across[side] {
            Across::Filled(depth) => depth,
            Across::Rim => usize::MAX - 1,
            Across::Empty => usize::MAX,
        });
        Step { cell, across, anchor: anchor.unwrap_or(TOP) }
    };
    cells.iter().enumerate().map(step).collect()
}
