//! The steps that lead to a move or to a contradiction, without those that it can do without.

use super::board::Board;
use super::run::Run;
use super::state::{Change, State};
use super::technique::Use;
use super::{Level, Step};

/// So many steps that reach the goal in one round are compared, for the shortest chain.
const MOST_COMPARED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// A move, or a contradiction that comes sooner.
    Move,
    Contradiction,
}

impl Goal {
    fn is_met(self, changes: &[Change]) -> bool {
        changes.iter().any(|it| it.is_failure() || (self == Self::Move && it.is_move()))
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
    for _ in 0..rounds {
        let mut found = run.all(Level::Easy);
        if found.is_empty() && level > Level::Easy {
            found = run.all(Level::Medium);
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
    let take = |state: &mut State, it: Use| state.apply(board, &it.find(board, state));
    let (mut state, mut before) = (start.clone(), Vec::new());
    for &it in trail {
        before.push(state.clone());
        take(&mut state, it);
    }
    let mut needed: Vec<Use> = Vec::new();
    for (&it, mut state) in trail.iter().zip(before).rev() {
        let is_sound = needed.iter().rev().all(|&later| take(&mut state, later));
        if !is_sound || !enough(&end.find(board, &state)) {
            needed.push(it);
        }
    }
    needed.into_iter().rev().chain([end]).collect()
}

/// Takes the chain's steps, in words.
pub fn told(board: &Board, state: &mut State, chain: &[Use]) -> Vec<Step> {
    chain.iter().filter_map(|it| it.tell(board, state)).collect()
}
