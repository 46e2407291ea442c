//! The way from a player's position to the next move.

use super::board::Board;
use super::chain::{Goal, explore, pruned, shortest, told};
use super::run::Run;
use super::state::{Change, State};
use super::technique::Use;
use super::values::{EMPTY, Values};
use super::{Level, Outcome, Step, search, supposition};
use crate::Cell;
use crate::puzzle::game::{Entry, Filling, Position};
use serde::{Deserialize, Serialize};

/// A longer chain is told in parts, where pencil marks can keep what each part finds.
const MOST_STEPS: usize = 5;
/// The board has no way to note that a place is ruled out, so a hint may need several suppositions
/// before it has something to show for them.
const MOST_SUPPOSITIONS: usize = 12;
/// The [work](Board::spend) after which a hint starts no further supposition: about a second.
const MOST_WORK: u64 = 70_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// The steps to the next digit or box, with none that it can do without. If that is far off,
    /// they end in an empty mark or in pencil marks. There is at least one.
    Steps(Vec<Step>),
    /// Centre marks that leave out the right digit.
    WrongMarks(Cell),
    Solved,
    /// Why there is no hint.
    NoStep(String),
}

/// Trusts the position's digits, empty marks and boxes, so look for a mistake first. With the
/// puzzle's one `solution`, the last resort is a step named [`SEARCH`](super::SEARCH).
pub fn hint(position: &Position, solution: Option<&Filling>) -> Hint {
    const NO_WAY: &str = "What is on the board cannot be finished. Undo some moves, and ask again.";
    let board = Board::new(position.puzzle());
    if let Some(cell) = solution.and_then(|solution| wrong_marks(position, solution)) {
        return Hint::WrongMarks(cell);
    }
    let Some(mut state) = State::of(&board, position) else { return Hint::NoStep(NO_WAY.into()) };
    let steps = match to_next_move(&board, &state) {
        Some(way) if way.steps.iter().any(|step| step.outcome.is_impossible) => {
            return Hint::NoStep(NO_WAY.into());
        }
        _ if position.filling().iter().flatten().count() == board.geometry.digit_count() => {
            return Hint::Solved;
        }
        Some(way) => way.first_part(&board, &state).or(Some(way.steps)),
        None => {
            solution.and_then(|it| search::reveal(&board, &mut state, it)).map(|step| vec![step])
        }
    };
    steps.map(Hint::Steps).unwrap_or_else(|| {
        Hint::NoStep(
            "No pattern or supposition that we know gives a step here, and there is no one \
             solution to look it up in."
                .into(),
        )
    })
}

fn wrong_marks(position: &Position, solution: &Filling) -> Option<Cell> {
    position.cells().zip(solution).find_map(|(cell, digit)| {
        let (square, digit) = (position.square(cell), (*digit)?);
        let is_marked = square.entry == Entry::Blank && !square.centre_marks.is_empty();
        (is_marked && !square.centre_marks.contains(digit)).then_some(cell)
    })
}

/// A chain of steps, and their words.
struct Way {
    chain: Vec<Use>,
    steps: Vec<Step>,
}

impl Way {
    /// If it is too long for one hint, the steps to some pencil marks or empty marks on the way.
    fn first_part(&self, board: &Board, start: &State) -> Option<Vec<Step>> {
        (self.steps.len() > MOST_STEPS && self.steps.len() == self.chain.len()).then_some(())?;
        let all = self.steps.iter().map(marks_of).enumerate();
        let mut marking = all.filter(|(_, marks)| !marks.is_empty());
        let early = marking.clone().take_while(|&(at, _)| at < MOST_STEPS).last();
        let (at, marks) = early.or_else(|| marking.next())?;
        let is_as_good = |found: &[Change]| {
            marks.iter().all(|&(cell, kept)| {
                found.iter().any(|it| {
                    matches!(*it, Change::Cell(same, left) if same == board.index(cell) && left & !kept == 0)
                })
            })
        };
        let chain = pruned(board, start, &self.chain[..at], self.chain[at], is_as_good);
        Some(told(board, start.clone(), &chain, is_as_good))
    }
}

/// The cells in which the board can note what the step finds, with the values that they keep.
fn marks_of(step: &Step) -> Vec<(Cell, Values)> {
    let Outcome { entries, narrowed, .. } = &step.outcome;
    let empty = entries.iter().filter(|entry| entry.1.is_none()).map(|entry| (entry.0, EMPTY));
    let pencilled = narrowed.iter().filter(|(_, had, kept)| had & !kept != EMPTY);
    empty.chain(pencilled.map(|&(cell, _, kept)| (cell, kept))).collect()
}

fn to_next_move(board: &Board, start: &State) -> Option<Way> {
    let (mut run, mut trail) = (Run::new(board, start.clone()), Vec::new());
    for _ in 0..MOST_SUPPOSITIONS {
        let ends = explore(&mut run, Goal::Move, Level::Medium, usize::MAX, &mut trail);
        if !ends.is_empty() {
            let chain = shortest(board, start, &trail, &ends, Goal::Move);
            let steps = told(board, start.clone(), &chain, |it| Goal::Move.is_met(it));
            return Some(Way { chain, steps });
        }
        (board.work() < MOST_WORK).then_some(())?;
        let next = supposition::best(board, &run.state)?;
        let changes = next.find(board, &run.state);
        let is_move = changes.iter().any(|change| change.is_move());
        let takes_a_digit = matches!(changes[..], [Change::Cell(cell, kept)] if run.state.values[cell] & !kept != EMPTY);
        if is_move || takes_a_digit || !run.state.apply(board, &changes) {
            let is_as_good =
                |found: &[Change]| found.iter().any(|it| it.is_move() || changes.contains(it));
            let chain = pruned(board, start, &trail, next, is_as_good);
            let steps = told(board, start.clone(), &chain, is_as_good);
            return Some(Way { chain, steps });
        }
        trail.push(next);
    }
    None
}
