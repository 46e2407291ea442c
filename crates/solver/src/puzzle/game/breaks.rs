//! A broken rule with its evidence. The highlight, the message and the screen reader all read it.

use super::rules::neighbour_phrase;
use super::{BOXES, box_around, is_in_box};
use crate::base::words::listed;
use crate::puzzle::neighbours::NeighbourRule;
use crate::{Cell, Digit};
use std::fmt;

/// Cells whose digits must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum House {
    Row(u8),
    Column(u8),
    Box,
    Cage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Break {
    /// Two digits that may not share a side. The first cell is above or left of the second.
    Neighbours {
        rule: NeighbourRule,
        cells: [Cell; 2],
        digits: [Digit; 2],
    },
    Repeat {
        house: House,
        digit: Digit,
        cells: Vec<Cell>,
    },
    /// A total that arithmetic rules out. `reached` is the sum once every cell is settled.
    Cage {
        cells: Vec<Cell>,
        sum: u8,
        reached: Option<u32>,
    },
    /// A digit, or a cell that is known to hold one, which no 3×3 square could hold.
    Boxless {
        cell: Cell,
        digit: Option<Digit>,
    },
    EmptyInBox {
        cell: Cell,
    },
    Overlap {
        centres: [Cell; 2],
    },
    TooManyBoxes {
        centres: Vec<Cell>,
    },
    /// Enough digits for a full grid, which do not fall into nine boxes of 1–9.
    NotNineBoxes {
        cells: Vec<Cell>,
    },
}

impl Break {
    /// The cells to mark.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Neighbours { cells, .. } => cells.to_vec(),
            Self::Repeat { cells, .. }
            | Self::Cage { cells, .. }
            | Self::TooManyBoxes { centres: cells }
            | Self::NotNineBoxes { cells } => cells.clone(),
            Self::Boxless { cell, .. } | Self::EmptyInBox { cell } => vec![*cell],
            Self::Overlap { centres: [a, b] } => {
                box_around(*a).into_iter().filter(|&cell| is_in_box(cell, *b)).collect()
            }
        }
    }

    /// The kind of break in a word or two, as a cell announces it.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Neighbours { rule, .. } => rule.label(),
            Self::Repeat { house: House::Row(_), .. } => "repeat in its row",
            Self::Repeat { house: House::Column(_), .. } => "repeat in its column",
            Self::Repeat { house: House::Box, .. } => "repeat in its box",
            Self::Repeat { house: House::Cage, .. } => "repeat in its cage",
            Self::Cage { .. } => "cage total",
            Self::Boxless { .. } | Self::NotNineBoxes { .. } => "not in a 3×3 box",
            Self::EmptyInBox { .. } => "empty inside a box",
            Self::Overlap { .. } => "boxes overlap",
            Self::TooManyBoxes { .. } => "too many boxes",
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::Box => f.write_str("a box"),
            Self::Cage => f.write_str("a cage"),
        }
    }
}

impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Neighbours { rule, cells: [here, there], digits: [a, b] } => {
                let relation = neighbour_phrase(*rule);
                write!(f, "{a} and {b} {relation} ({here}, {there}).")
            }
            Self::Repeat { house: house @ (House::Box | House::Cage), digit, cells } => {
                write!(f, "{digit} repeats in {house} ({}).", listed(cells.iter().take(2), "and"))
            }
            Self::Repeat { house, digit, .. } => write!(f, "{digit} repeats in {house}."),
            Self::Cage { cells, sum, reached: Some(reached) } => {
                write!(f, "The cage at {} sums to {reached}, not {sum}.", cells[0])
            }
            Self::Cage { cells, sum, reached: None } => {
                write!(f, "The cage at {} can no longer sum to {sum}.", cells[0])
            }
            Self::Boxless { cell, digit: Some(digit) } => {
                write!(f, "The {digit} in {cell} is not in a 3×3 box: none could hold it.")
            }
            Self::Boxless { cell, digit: None } => {
                write!(f, "{cell} needs a digit, but is not in a 3×3 box: none could hold it.")
            }
            Self::EmptyInBox { cell } => write!(f, "{cell} is empty, but lies in a box."),
            Self::Overlap { centres: [a, b] } => write!(f, "The boxes around {a} and {b} overlap."),
            Self::TooManyBoxes { centres } => {
                write!(f, "{} boxes are drawn, and the puzzle has {BOXES}.", centres.len())
            }
            Self::NotNineBoxes { .. } => {
                f.write_str("The digits do not fall into nine 3×3 boxes of 1–9.")
            }
        }
    }
}
