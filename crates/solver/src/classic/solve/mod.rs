//! Solving and counting classic puzzles.

mod candidates;
mod lanes;
pub mod plain;
mod search;
#[cfg(test)]
mod tests;

use crate::{DigitSet, Grid};
use search::{LaneSearch, Start, Walk};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// How a puzzle can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solutions {
    /// In no way.
    None,
    /// In this way only: the puzzle is proper.
    One(Grid),
    /// In these two ways, and perhaps in more.
    Many([Grid; 2]),
}

/// The 9×9 solver. Make one and reuse it: it allocates nothing while it solves.
pub struct Solver {
    walk: Box<dyn Walk>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with its working memory, on the widest vectors that this processor has.
    // Seeing which walk this is would let each caller inline the whole search, into a page too.
    #[inline(never)]
    pub fn new() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(search) = lanes::avx2::Avx2Search::new() {
            return Self { walk: Box::new(search) };
        }
        Self { walk: Box::new(LaneSearch::<lanes::Baseline>::new()) }
    }

    /// The number of completions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &Grid, limit: u64) -> u64 {
        self.walk.start(Start::Clues(puzzle));
        let mut found = 0;
        while found < limit && self.walk.advance() {
            found += 1;
        }
        found
    }

    /// Whether the puzzle has exactly one completion.
    pub fn is_proper(&mut self, puzzle: &Grid) -> bool {
        self.count(puzzle, 2) == 1
    }

    /// The completion, or two of them.
    pub fn solve(&mut self, puzzle: &Grid) -> Solutions {
        let mut found = Solutions::None;
        self.for_each(puzzle, |&grid| {
            if let Solutions::One(first) = found {
                found = Solutions::Many([first, grid]);
                return ControlFlow::Break(());
            }
            found = Solutions::One(grid);
            ControlFlow::Continue(())
        });
        found
    }

    /// Shows each completion to `visit`, until it breaks. The order may change between releases.
    pub fn for_each(&mut self, puzzle: &Grid, visit: impl FnMut(&Grid) -> ControlFlow<()>) {
        self.visit_all(Start::Clues(puzzle), visit);
    }

    /// Like [`Solver::for_each`], over the grids in which each cell holds one of its `candidates`.
    pub fn for_each_within(
        &mut self,
        candidates: &[DigitSet; 81],
        visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) {
        self.visit_all(Start::Candidates(candidates), visit);
    }

    fn visit_all(&mut self, start: Start, mut visit: impl FnMut(&Grid) -> ControlFlow<()>) {
        self.walk.start(start);
        while self.walk.advance() && visit(&self.walk.solution()).is_continue() {}
    }
}
