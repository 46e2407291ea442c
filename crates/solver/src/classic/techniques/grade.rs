//! A puzzle's path, which takes the easiest step each time, and its grade: the hardest of those.

use super::{Candidates, Level, Rating, Step, next_step};
use crate::{Grid, Solver};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub rating: Rating,
    /// The technique of the first step with that rating.
    pub technique: String,
}

impl Grade {
    pub fn of(path: &[Step]) -> Self {
        match path.iter().rev().max_by_key(|step| step.rating) {
            Some(step) => Self { rating: step.rating, technique: step.technique.clone() },
            None => Self { rating: Rating::default(), technique: "Already solved".into() },
        }
    }

    pub fn level(&self) -> Level {
        Level::of(self.rating)
    }
}

/// Why a puzzle has no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Improper {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution")]
    ManySolutions,
}

impl Improper {
    /// What a list of answers says in the puzzle's place.
    pub const fn word(self) -> &'static str {
        match self {
            Self::NoSolution => "none",
            Self::ManySolutions => "multiple",
        }
    }

    pub fn check(solver: &mut Solver, puzzle: &Grid) -> Result<(), Self> {
        match solver.count(puzzle, 2) {
            0 => Err(Self::NoSolution),
            1 => Ok(()),
            _ => Err(Self::ManySolutions),
        }
    }
}

/// Every step from the givens to the solution.
pub fn path(solver: &mut Solver, puzzle: &Grid) -> Result<Vec<Step>, Improper> {
    Improper::check(solver, puzzle)?;
    Ok(walk(&mut Candidates::new(puzzle), Level::Fiendish))
}

pub fn grade(solver: &mut Solver, puzzle: &Grid) -> Result<Grade, Improper> {
    path(solver, puzzle).map(|steps| Grade::of(&steps))
}

/// The grade of a proper puzzle, unless it needs a technique above `level`.
pub(crate) fn grade_up_to(proper: &Grid, level: Level) -> Option<Grade> {
    let mut candidates = Candidates::new(proper);
    let steps = walk(&mut candidates, level);
    candidates.is_full().then(|| Grade::of(&steps))
}

fn walk(candidates: &mut Candidates, level: Level) -> Vec<Step> {
    let mut steps = Vec::new();
    while !candidates.is_full()
        && let Some(step) = next_step(candidates, |technique| technique.rating <= level.ceiling())
    {
        candidates.apply(&step);
        steps.push(step);
    }
    steps
}
