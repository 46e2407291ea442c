//! The steps that lead to a move or to a contradiction, without those that it can do without.

use super::board::Board;
use super::run::Run;
use super::state::{Change, State};
use super::technique::Use;
use super::values::EMPTY;
use super::{Level, Step};

/// So many steps that reach the goal in one round are compared, for the shortest chain.
const MOST_COMPARED: usize = 8;

/// The [work](Board::spend) after which one supposition is given up.
const MOST_WORK: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// A digit or a box, or a contradiction that comes sooner. Cells are marked empty only on the
    /// way to those, since a hint that did no more would seldom help.
    Move,
    Contradiction,
}

impl Goal {
    pub fn is_met(self, changes: &[Change]) -> bool {
        changes.iter().any(|it| it.is_failure() || (self == Self::Move && it.is_progress()))
    }
}

/// Takes steps of up to `level` for so many rounds, and adds them to `trail`. It stops short of any
/// that meet the goal, and gives those.
pub fn explore(
    run: &mut Run,
    goal: Goal,
    level: Level,
    rounds: usize,
    trail: &mut Vec<Use>,
) -> Vec<Use> {
    let limit = run.board.work() + MOST_WORK;
    for _ in 0..rounds {
        if goal == Goal::Contradiction && run.board.work() > limit {
            break;
        }
        let mut found = run.all(Level::Easy);
        if found.is_empty() && level > Level::Easy {
            found = run.all(Level::Medium);
            // One may be enough to let an easy step make the move.
            if goal == Goal::Move && !found.iter().any(|(_, changes)| goal.is_met(changes)) {
                found.truncate(1);
                run.reread();
            }
        }
        let meeting = found.iter().filter(|(_, changes)| goal.is_met(changes));
        let ends: Vec<Use> = meeting.map(|&(it, _)| it).take(MOST_COMPARED).collect();
        if found.is_empty() || !ends.is_empty() {
            return ends;
        }
        for (it, _) in found {
            let changes = it.find(run.board, &run.state);
            if goal.is_met(&changes) || !run.state.apply(run.board, &changes) {
                return vec![it];
            }
            trail.extend((!changes.is_empty()).then_some(it));
        }
    }
    Vec::new()
}

/// The shortest chain to any of `ends`, of which there must be one.
pub fn shortest(board: &Board, start: &State, trail: &[Use], ends: &[Use], goal: Goal) -> Vec<Use> {
    let chains = ends.iter().map(|&end| pruned(board, start, trail, end, |it| goal.is_met(it)));
    chains.min_by_key(|chain| effort(chain)).expect("an end")
}

/// A step above easy counts as several.
pub fn effort(chain: &[Use]) -> usize {
    chain.iter().map(|it| 1 + 2 * it.technique.level as usize).sum()
}

/// `end`, after as little of `trail` as still lets it find changes that are `enough`.
///
/// No technique has to say what it relied on: each step is left out in turn, from the last, and the
/// rest are played again.
pub fn pruned(
    board: &Board,
    start: &State,
    trail: &[Use],
    end: Use,
    enough: impl Fn(&[Change]) -> bool,
) -> Vec<Use> {
    let (mut state, mut before) = (start.clone(), Vec::new());
    for &it in trail {
        before.push(state.clone());
        take(board, &mut state, it);
    }
    let mut chain = vec![end];
    for (&it, state) in trail.iter().zip(before).rev() {
        if !plays_out(board, state, &chain, &enough) {
            chain.insert(0, it);
        }
    }
    chain
}

fn take(board: &Board, state: &mut State, it: Use) -> bool {
    state.apply(board, &it.find(board, state))
}

fn plays_out(
    board: &Board,
    mut state: State,
    chain: &[Use],
    enough: impl Fn(&[Change]) -> bool,
) -> bool {
    chain.split_last().is_some_and(|(end, before)| {
        before.iter().all(|&it| take(board, &mut state, it)) && enough(&end.find(board, &state))
    })
}

/// The chain's steps in words. Each says only what the rest need of it.
pub fn told(
    board: &Board,
    mut state: State,
    chain: &[Use],
    enough: impl Fn(&[Change]) -> bool,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for (at, it) in chain.iter().enumerate() {
        let mut changes = it.find(board, &state);
        let will_do = |changes: &[Change]| {
            let (mut next, rest) = (state.clone(), &chain[at + 1..]);
            match rest {
                [] => enough(changes),
                _ => next.apply(board, changes) && plays_out(board, next, rest, &enough),
            }
        };
        for index in (0..changes.len()).rev() {
            let Change::Cell(cell, kept) = changes[index] else { continue };
            let (mut without, mut only_filled) = (changes.clone(), changes.clone());
            without.remove(index);
            only_filled[index] = Change::Cell(cell, state.values[cell] & (kept | !EMPTY));
            // A cell that the last step settles is worth telling in full.
            if kept.count_ones() > 1 || (kept == EMPTY && at + 1 < chain.len()) {
                changes =
                    [without, only_filled].into_iter().find(|it| will_do(it)).unwrap_or(changes);
            }
        }
        steps.extend((!changes.is_empty()).then(|| it.step(board, &mut state, &changes)));
    }
    steps
}
