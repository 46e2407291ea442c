//! What a review has found, and the board that shows it.

use super::Solution;
use crate::Cell;
use crate::base::history::Game;
use crate::puzzle::game::{Entry, Position};
use crate::puzzle::{Clue, Puzzle};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The shade of a cell that is sure to lie in a box, though its digit is open.
pub(crate) const IN_A_BOX: u8 = 2;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// No solution has been found or ruled out yet.
    #[default]
    Unknown,
    None,
    /// This one, and others have not been ruled out yet.
    AtLeastOne(Solution),
    One(Solution),
    Several([Solution; 2]),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub verdict: Verdict,
    /// For a puzzle with several solutions: what has been proved of all of them.
    pub forced: BTreeMap<Cell, Clue>,
    /// How many cells need no more looking at.
    pub cells_settled: usize,
    pub is_complete: bool,
}

/// What is drawn over a setter's clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Nothing,
    Forced,
    /// The first or the second solution found.
    Solution(usize),
}

impl Findings {
    /// The solution, once it is known to be the only one.
    pub fn only_solution(&self) -> Option<&Solution> {
        match &self.verdict {
            Verdict::One(solution) => Some(solution),
            _ => None,
        }
    }

    /// The cells in which the two solutions found differ.
    pub fn differences(&self) -> Vec<Cell> {
        let Verdict::Several([a, b]) = &self.verdict else { return Vec::new() };
        Cell::all(a.size()).filter(|&cell| a.get(cell) != b.get(cell)).collect()
    }

    /// The board of `puzzle`, which these findings must be of, with that layer on it.
    pub fn position(&self, puzzle: &Puzzle, layer: Layer) -> Position {
        let start = Position::new(puzzle.clone());
        let solution = match (&self.verdict, layer) {
            (_, Layer::Nothing) | (Verdict::Unknown | Verdict::None, _) => return start,
            (Verdict::Several(solutions), Layer::Solution(index)) => &solutions[index],
            (
                Verdict::Several([first, _]) | Verdict::One(first) | Verdict::AtLeastOne(first),
                _,
            ) => first,
        };
        let is_whole = layer != Layer::Forced || self.only_solution().is_some();
        let known = |cell| match is_whole {
            true => Some(solution.clue(cell)),
            false => self.forced.get(&cell).copied(),
        };
        let has_free_boxes = !puzzle.geometry.has_fixed_boxes();
        let has_layout = has_free_boxes && start.cells().all(|cell| known(cell).is_some());
        let centres = if has_layout { solution.centres(puzzle.geometry) } else { Vec::new() };
        let drawing = start.changing(start.cells(), |cell, square| {
            square.framed = centres.contains(&cell);
            match known(cell) {
                Some(Clue::Given(digit)) => square.entry = Entry::Digit(digit),
                Some(Clue::Empty) => square.entry = Entry::Empty,
                Some(Clue::Filled) if has_free_boxes && !has_layout => square.shade = IN_A_BOX,
                Some(Clue::Filled) | None => {}
            }
        });
        drawing.and_then(|drawing| start.apply(&drawing)).unwrap_or(start)
    }
}
