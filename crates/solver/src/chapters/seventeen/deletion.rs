//! Counting completions, and what a puzzle loses with each of its clues.

use crate::base::job::Job;
use crate::base::words::grouped;
use crate::classic::units::peers;
use crate::{CellSet, Digit, DigitSet, Grid, Solver};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A number of completions. One that stopped at a limit prints as `at least 100,000`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completions {
    pub count: u64,
    pub stopped: bool,
}

impl Completions {
    fn of(solver: &mut Solver, puzzle: &Grid, limit: u64) -> Self {
        let count = solver.count(puzzle, limit);
        Self { count, stopped: count == limit }
    }

    pub fn is_one(self) -> bool {
        self.count == 1 && !self.stopped
    }
}

impl fmt::Display for Completions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.stopped { "at least " } else { "" }, grouped(self.count))
    }
}

/// Counts one puzzle's completions, up to a limit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CountCompletions {
    pub puzzle: Grid,
    pub limit: u64,
}

impl Job for CountCompletions {
    const NAME: &'static str = "completions";
    type Scratch = Solver;
    type Part = Completions;
    type Output = Completions;

    fn parts(&self) -> u64 {
        1
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, _: u64) -> Completions {
        Completions::of(solver, &self.puzzle, self.limit)
    }

    fn merge(&self, output: &mut Completions, completions: Completions) {
        *output = completions;
    }
}

/// Takes each of some `clues` away in turn, and counts the completions with each digit in its place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Deletions {
    pub puzzle: Grid,
    pub clues: CellSet,
    /// For one digit in one cell.
    pub limit: u64,
}

impl Deletions {
    /// Enough for every count in the chapter to be exact.
    pub const LIMIT: u64 = 2_000_000;

    pub fn of_every_clue(puzzle: Grid) -> Self {
        Self { puzzle, clues: puzzle.filled(), limit: Self::LIMIT }
    }
}

/// What is left without one clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deletion {
    pub cell: usize,
    /// The digits that clash with no other clue, which does not make them [`legal`](Self::legal).
    pub unclashing: DigitSet,
    /// By the digit in the cell, as far as they are counted.
    pub by_digit: Vec<Completions>,
}

impl Deletion {
    pub fn is_counted(&self) -> bool {
        self.by_digit.len() == 9
    }

    /// The digits that some completion has in the cell.
    pub fn legal(&self) -> DigitSet {
        Digit::all().zip(&self.by_digit).filter(|(_, c)| c.count > 0).map(|(d, _)| d).collect()
    }

    pub fn completions(&self) -> Completions {
        Completions {
            count: self.by_digit.iter().map(|completions| completions.count).sum(),
            stopped: self.by_digit.iter().any(|completions| completions.stopped),
        }
    }
}

impl Job for Deletions {
    const NAME: &'static str = "deletions";
    type Scratch = Solver;
    type Part = (usize, Completions);
    type Output = Vec<Deletion>;

    fn parts(&self) -> u64 {
        9 * self.clues.len() as u64
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, part: u64) -> Self::Part {
        let cell = self.clues.iter().nth(part as usize / 9).expect("each clue has nine parts");
        let mut changed = self.puzzle;
        changed.set(cell, Digit::new((part % 9) as u8 + 1));
        (cell, Completions::of(solver, &changed, self.limit))
    }

    fn merge(&self, output: &mut Vec<Deletion>, (cell, completions): Self::Part) {
        match output.last_mut().filter(|deletion| deletion.cell == cell) {
            Some(deletion) => deletion.by_digit.push(completions),
            None => {
                let seen: DigitSet =
                    peers(cell).iter().filter_map(|p| self.puzzle.get(p)).collect();
                output.push(Deletion { cell, unclashing: !seen, by_digit: vec![completions] });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::seventeen::samples::seventeen_solution;

    #[test]
    fn a_count_that_stops_at_its_limit_says_at_least() {
        let count = CountCompletions { puzzle: Grid::EMPTY, limit: 1_000 }.run_here();
        assert_eq!(count.to_string(), "at least 1,000");
    }

    #[test]
    fn a_full_grid_loses_nothing_with_any_one_clue() {
        let solution = seventeen_solution();
        let deletions = Deletions::of_every_clue(solution).run_here();
        assert_eq!(deletions.len(), 81);
        for deletion in deletions {
            assert!(deletion.completions().is_one());
            assert_eq!(deletion.legal().single(), solution.get(deletion.cell));
        }
    }
}
