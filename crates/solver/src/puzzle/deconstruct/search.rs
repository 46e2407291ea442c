//! Listing a puzzle's solutions, each once.

use super::Solution;
use super::model::Model;
use super::sat::{Literal, Outcome};
use crate::puzzle::{Puzzle, PuzzleError};

/// What a stretch of searching came to.
pub(super) enum Progress {
    Found(Solution),
    Exhausted,
    Paused,
}

/// The solutions of a puzzle, found as they are asked for. An open puzzle has billions.
///
/// It walks a tree whose forks are the decisions that led to each solution, so it keeps one path
/// and no solution.
pub struct Search {
    pub(super) model: Model,
    /// What is assumed in the branch being searched, or `None` after the last branch.
    path: Option<Vec<Literal>>,
    /// The places on the path where the opposite is still to be tried.
    forks: Vec<usize>,
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Result<Self, PuzzleError> {
        puzzle.check()?;
        Ok(Self::unchecked(puzzle))
    }

    /// For a geometry that no file or board offers.
    pub(crate) fn unchecked(puzzle: &Puzzle) -> Self {
        Self { model: Model::new(puzzle), path: Some(Vec::new()), forks: Vec::new() }
    }

    /// Searches until the next solution, or until the work done reaches `deadline`.
    pub(super) fn step(&mut self, deadline: u64) -> Progress {
        while let Some(path) = &mut self.path {
            match self.model.sat.solve(path, deadline) {
                Outcome::Paused => return Progress::Paused,
                Outcome::Refuted => self.turn(),
                Outcome::Satisfied => {
                    let known = path.len();
                    path.extend(self.model.sat.decisions());
                    self.forks.extend(known..path.len());
                    self.turn();
                    return Progress::Found(self.model.solution());
                }
            }
        }
        Progress::Exhausted
    }

    /// Goes back to the last fork, and takes its other branch.
    fn turn(&mut self) {
        self.path = self.path.take().zip(self.forks.pop()).map(|(mut path, fork)| {
            path.truncate(fork + 1);
            path[fork] = !path[fork];
            path
        });
    }
}

impl Iterator for Search {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        match self.step(u64::MAX) {
            Progress::Found(solution) => Some(solution),
            Progress::Exhausted | Progress::Paused => None,
        }
    }
}
