//! The whole ladder from a puzzle's start, in words, as a setter wants it.

use super::board::Board;
use super::run::Run;
use super::state::State;
use super::{Level, Step, supposition};
use crate::Cell;
use crate::puzzle::Puzzle;
use crate::puzzle::rules::Values;
use serde::{Deserialize, Serialize};

/// The [work](Board::spend) after which no further supposition is started: about two seconds.
const MOST_WORK: u64 = 150_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// That of the hardest step.
    pub level: Level,
    pub path: Vec<Step>,
    /// What each cell could still hold where the ladder stalled, if it did.
    pub stall: Option<Vec<(Cell, Values)>>,
}

/// It has no last resort. On a puzzle with no solution, the path may end in a step that fails.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let board = Board::new(puzzle);
    let (mut run, mut path) = (Run::new(&board, State::start(&board)), Vec::<Step>::new());
    let has_failed = |path: &[Step]| path.last().is_some_and(|step| step.outcome.is_impossible);
    while !has_failed(&path) {
        let mut round = run.round(Level::Medium);
        if round.is_empty() && board.work() < MOST_WORK {
            round.extend(supposition::best(&board, &run.state));
        }
        if round.is_empty() {
            break;
        }
        for it in round {
            if !has_failed(&path) {
                path.extend(it.tell(&board, &mut run.state));
            }
        }
    }
    let is_finished = run.state.is_finished(&board) && !has_failed(&path);
    Grade {
        level: path.iter().map(|step| step.level).max().unwrap_or_default(),
        stall: (!is_finished).then(|| board.geometry.cells().zip(run.state.values).collect()),
        path,
    }
}
