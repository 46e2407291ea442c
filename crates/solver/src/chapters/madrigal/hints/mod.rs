//! Hints and coaching for Madrigal, worked out from the position in front of the player.
//!
//! A hint mirrors work on the wrong staircase, else mends a break, else takes back a mistake, else
//! gives the earliest [`ArgumentStep`] of the essay's argument that the player has not used. Its
//! words never appeal to the solution.

mod coach;
mod copies;
mod mend;
mod mirror;
mod one_box;
mod places;
mod plan;
mod reason;
#[cfg(test)]
mod tests;

pub use coach::{Coaching, coaching};
pub use reason::Reason;

use super::ArgumentStep;
use super::coached::{Coached, CoachedMove, Stage};
use crate::Cell;
use crate::base::history::History;
use crate::puzzle::Puzzle;
use crate::puzzle::game::{Break, Filling, Move, Playable};
use plan::Plan;

/// What a hint rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The move ends this break.
    Break(Break),
    /// The move takes something back, for this reason.
    Against(Reason),
    /// The move reflects work that lies on the staircase that misses the cage.
    Mirror,
    /// This step forces the move.
    Step(ArgumentStep),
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
    pub play: CoachedMove,
}

impl Hint {
    /// A step whose answer lights the cells that its move changes.
    fn step(
        step: ArgumentStep,
        question: impl Into<String>,
        answer: impl Into<String>,
        play: CoachedMove,
    ) -> Self {
        Self::new(Ground::Step(step), question.into(), answer.into(), play)
    }

    fn new(ground: Ground, question: String, answer: String, play: CoachedMove) -> Self {
        let answers_with = Coached::board_move(&play).map(Move::cells).unwrap_or_default();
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
pub fn hint(history: &History<Coached>) -> Option<Hint> {
    let game = history.now();
    if game.is_solved() || !is_madrigal(game.puzzle()) {
        return None;
    }
    let plan = Plan::get();
    mend::hint(history, plan).or_else(|| match game.stage() {
        Stage::FindBox => one_box::on_its_own_board(game, plan),
        Stage::PlaceCopies(_) => places::hint(game, plan).or_else(|| copies::hint(game, plan)),
        Stage::Whole => one_box::on_the_grid(game)
            .or_else(|| places::hint(game, plan))
            .or_else(|| copies::hint(game, plan)),
    })
}

/// Every way to finish the stage that a game of Madrigal is in, to find a mistake by.
pub fn madrigal_answers(stage: Stage) -> Vec<Filling> {
    Plan::get().answers(stage)
}
