//! A board as a rule sees it.

use super::{Break, Unit};
use crate::puzzle::Geometry;
use crate::{Cell, Digit, DigitSet};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Digit(Digit),
    Empty,
    /// It will hold a digit.
    Filled,
    /// It may hold a digit, or stay empty.
    Open,
}

pub struct Contents {
    pub geometry: Geometry,
    cells: Vec<Content>,
}

impl Contents {
    pub fn new(geometry: Geometry, content: impl FnMut(Cell) -> Content) -> Self {
        Self { geometry, cells: geometry.cells().map(content).collect() }
    }

    pub fn get(&self, cell: Cell) -> Content {
        self.cells[cell.index(self.geometry.size)]
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        if let Content::Digit(digit) = self.get(cell) { Some(digit) } else { None }
    }

    /// Adds a break for each digit that the cells hold more than once.
    pub fn repeats(
        &self,
        unit: Unit,
        cells: impl Iterator<Item = Cell> + Clone,
        breaks: &mut Vec<Break>,
    ) {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in cells.clone().filter_map(|cell| self.digit(cell)).map(DigitSet::only) {
            repeated |= seen & digit;
            seen |= digit;
        }
        breaks.extend(repeated.iter().map(|digit| {
            let holding = cells.clone().filter(|&cell| self.digit(cell) == Some(digit));
            Break::Repeat { unit, digit, cells: holding.collect() }
        }));
    }
}
