//! Techniques that use the puzzle's clues. They serve every kind alike, through its
//! [`Reading`](readings::Reading).

mod bounds;
pub mod box_on_clue;
mod fillings;
pub mod leftover;
pub mod needed_digit;
pub mod never_empty;
pub mod one_clue;
mod readings;
mod wording;

use super::region::Region;
use crate::Cell;
use crate::puzzle::rules::Constraint;
use crate::puzzle::{Geometry, SIZES};
use readings::Reading;

/// One clue, or one pair of cells under a rule that holds for many pairs.
pub struct Clue {
    /// Its index in the puzzle's rules.
    rule: usize,
    /// In the order of its reading. A line may come back to a cell.
    cells: Vec<usize>,
    pub range: Region,
    reading: Box<dyn Reading>,
}

impl Clue {
    /// The cell that holds the sum of the others, if it is an arrow with such a one.
    fn circle(&self) -> Option<usize> {
        self.reading.starts_with_its_total().then_some(self.cells[0])
    }

    /// Whether a person could ask "what if?" of all of it at once. A whole row is the limit.
    fn is_surveyable(&self) -> bool {
        self.cells.len() <= usize::from(*SIZES.end())
    }
}

/// Adds the clues that a rule's constraints amount to.
pub fn add(rule: usize, constraints: Vec<Constraint>, geometry: Geometry, clues: &mut Vec<Clue>) {
    for (cells, reading) in readings::of(constraints, geometry) {
        let cells: Vec<usize> = cells.iter().map(|cell: &Cell| cell.index(geometry.size)).collect();
        clues.push(Clue { rule, range: cells.iter().copied().collect(), cells, reading });
    }
}
