//! Hints and coaching for Madrigal, worked out from the position in front of the player, and the
//! search for a first mistake in any puzzle.
//!
//! A hint mends a break, else takes back a mistake, else gives the earliest [`Step`] of the
//! essay's argument that the player has not used. Its words never appeal to the solution.

mod coach;
mod copies;
mod mend;
mod mistake;
mod one_box;
mod places;
mod plan;
#[cfg(test)]
mod tests;

pub use coach::{Coaching, coaching};
pub use mistake::{Mistake, first_mistake};

use crate::Cell;
use crate::base::history::History;
use crate::puzzle::Puzzle;
use crate::puzzle::game::{Filling, Move, Position, Stage, Step};
use plan::Plan;

/// What a hint rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A rule is broken.
    Break,
    /// A move runs against this step.
    Against(Step),
    /// This step forces the move.
    Step(Step),
    /// The first stage is finished.
    NextStage,
}

/// A question that points the way, then the answer with its reason and its move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub ground: Ground,
    pub question: String,
    /// The cells to light with the question.
    pub asks_about: Vec<Cell>,
    pub answer: String,
    /// The cells to light with the answer.
    pub answers_with: Vec<Cell>,
    pub play: Move,
}

impl Hint {
    /// A step whose answer lights the cells that its move changes.
    fn step(
        step: Step,
        question: impl Into<String>,
        answer: impl Into<String>,
        play: Move,
    ) -> Self {
        Self::new(Ground::Step(step), question.into(), answer.into(), play)
    }

    fn new(ground: Ground, question: String, answer: String, play: Move) -> Self {
        let answers_with = match &play {
            Move::Set(changes) => changes.iter().map(|&(cell, _)| cell).collect(),
            _ => Vec::new(),
        };
        Self { ground, question, asks_about: Vec::new(), answer, answers_with, play }
    }

    fn asking_about(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { asks_about: cells.into_iter().collect(), ..self }
    }

    fn answering_with(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { answers_with: cells.into_iter().collect(), ..self }
    }
}

/// Whether this is the puzzle that [`hint`] knows the argument for, under any title.
pub fn is_madrigal(puzzle: &Puzzle) -> bool {
    puzzle.plays_as(&Puzzle::madrigal())
}

/// The next hint, unless the game is solved or is not Madrigal.
pub fn hint(history: &History<Position>) -> Option<Hint> {
    let position = history.now();
    if position.is_solved() || !is_madrigal(position.puzzle()) {
        return None;
    }
    let plan = Plan::get();
    mend::hint(history, plan).or_else(|| match position.stage() {
        Stage::FindBox => one_box::on_its_own_board(position, plan),
        Stage::PlaceCopies(_) => {
            places::hint(position, plan).or_else(|| copies::hint(position, plan))
        }
        Stage::Whole => one_box::on_the_grid(position)
            .or_else(|| places::hint(position, plan))
            .or_else(|| copies::hint(position, plan)),
    })
}

/// Every way to finish the stage that a game of Madrigal is in, for [`first_mistake`].
pub fn madrigal_answers(stage: Stage) -> Vec<Filling> {
    Plan::get().answers(stage)
}
