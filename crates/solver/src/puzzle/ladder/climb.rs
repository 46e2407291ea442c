//! The ladder from a puzzle's start, quickly and without words, as the composer needs it.

use super::board::Board;
use super::run::Run;
use super::state::State;
use super::{Level, supposition};
use crate::puzzle::Puzzle;
use crate::puzzle::rules::Values;

pub struct Climb {
    pub is_finished: bool,
    pub steps: Vec<Taken>,
    /// What each cell can hold at the end, in reading order.
    pub values: Vec<Values>,
}

impl Climb {
    /// How many rounds it takes to make the first move: the fewer, the easier that is to find.
    pub fn opening(&self) -> usize {
        self.steps.iter().find(|step| step.is_move).map_or(0, |step| step.round)
    }
}

pub struct Taken {
    pub technique: &'static str,
    pub level: Level,
    pub is_move: bool,
    /// From 1. The steps of one round were all there to be found at its start.
    pub round: usize,
    /// How many boxes are still to be placed after it.
    pub open_boxes: usize,
}

/// Uses no technique above `level`, and none of a level while one below gives a step. At `Hard` it
/// makes only short suppositions.
pub fn climb(puzzle: &Puzzle, level: Level) -> Climb {
    let board = Board::new(puzzle);
    let (mut run, mut steps) = (Run::new(&board, State::start(&board)), Vec::new());
    let mut rounds = 0;
    let is_finished = 'climbing: loop {
        rounds += 1;
        let mut round = run.round(level);
        if round.is_empty() && level == Level::Hard {
            round.extend(supposition::first(&board, &run.state));
        }
        if round.is_empty() {
            break run.state.is_finished(&board);
        }
        for it in round {
            let changes = it.find(&board, &run.state);
            if !run.state.apply(&board, &changes) {
                break 'climbing false;
            }
            steps.extend((!changes.is_empty()).then(|| Taken {
                technique: it.technique.name,
                level: it.technique.level,
                is_move: changes.iter().any(|change| change.is_move()),
                round: rounds,
                open_boxes: run.state.open_boxes(&board),
            }));
        }
    };
    Climb { is_finished, steps, values: run.state.values[..board.all.len()].to_vec() }
}
