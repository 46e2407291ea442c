//! One step of a solution: what it rests on, what follows, and how to say it.
//!
//! A *place* for a box is named by its centre, as in [`Geometry`](crate::puzzle::Geometry).

use super::Level;
use crate::puzzle::rules::Values;
use crate::{Cell, Digit};
use serde::{Deserialize, Serialize};

/// A deduction, with three texts that give away more and more of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: String,
    pub level: Level,
    /// Where to look.
    pub nudge: String,
    /// What is there to be seen.
    pub pattern: String,
    /// What follows, and why.
    pub reason: String,
    pub evidence: Evidence,
    pub outcome: Outcome,
    /// For a supposition: what is supposed, then each step that would follow, up to the one that
    /// fails. Their outcomes are imagined, and are never to be played.
    pub working: Vec<Step>,
}

/// What to draw on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// Where to look: a cell, a line, a clue or all that a box can reach.
    pub area: Vec<Cell>,
    /// The cells that force the step.
    pub causes: Vec<Cell>,
    /// What the open cells that matter could hold before the step.
    pub candidates: Vec<(Cell, Values)>,
    /// Where the box that matters could lie before the step.
    pub places: Vec<Cell>,
}

/// What a step finds out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Cells that are settled, with `None` for an empty one.
    pub entries: Vec<(Cell, Option<Digit>)>,
    /// Boxes that are settled.
    pub boxes: Vec<Cell>,
    /// Cells that lose some values and stay open, with those that they had and those that they keep.
    pub narrowed: Vec<(Cell, Values, Values)>,
    /// Places where no box can lie.
    pub excluded: Vec<Cell>,
    /// Whether it shows that the position cannot be finished, which ends a supposition.
    pub is_impossible: bool,
}

impl Outcome {
    /// Whether it puts a digit, an empty mark or a box on the board.
    pub fn is_move(&self) -> bool {
        !self.entries.is_empty() || !self.boxes.is_empty()
    }
}
