//! New deconstructions that the ladder finishes at a given level. See `docs/composer.md`.
//!
//! Every date's puzzle depends on each detail here. So nothing here may use floats, the order of a
//! hash table, the width of `usize` or the general solver.

mod answer;
mod best;
mod choose;
mod family;
mod gain;
mod job;
mod kind;
mod measure;
mod offer;
mod offers;
mod request;
mod room;
mod stock;
#[cfg(test)]
mod tests;

pub use best::Best;
pub use family::Family;
pub use job::Compose;
pub use kind::Kind;
pub use measure::{has_lasting_layout, suppositions};
pub use request::{ComposeError, Request};

use super::Puzzle;
use super::game::Filling;
use crate::base::rng::Rng;
use answer::Answer;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Composed {
    pub puzzle: Puzzle,
    pub solution: Filling,
    /// The measure by which tries are compared: the less, the better.
    pub cost: u32,
}

impl Request {
    /// The best of several tries.
    pub fn compose(&self, seed: u64) -> Result<Composed, ComposeError> {
        // A small grid is quick to try, and has less room for a hard step.
        match self.geometry.size {
            ..=5 => self.best_of(seed, 32, 2000),
            6..=8 => self.best_of(seed, 24, 400),
            _ => self.best_of(seed, 4, 60),
        }
    }

    fn best_of(&self, seed: u64, wanted: u64, most: u64) -> Result<Composed, ComposeError> {
        let mut best = Best::default();
        for index in 0..most {
            best.add(self.attempt(seed, index).map(|it| (it.cost, it)), wanted);
            if let Some(chosen) = best.chosen() {
                return Ok(chosen.clone());
            }
        }
        Err(ComposeError::NotReached { size: self.geometry.size, level: self.level, tries: most })
    }

    /// One try, which fails if its puzzle is too easy or has too few clues.
    pub fn attempt(&self, seed: u64, index: u64) -> Option<Composed> {
        let rng = &mut Rng::branch(seed, index);
        let answer = Answer::random(self.geometry, self.family, rng)?;
        let choose::Chosen { clues, climb, .. } = choose::choose(self, &answer, rng)?;
        let puzzle = offer::puzzle_of(self.geometry, &clues);
        let cost = measure::cost(self, &clues, &climb)?;
        Some(Composed { puzzle, solution: answer.filling(), cost })
    }
}
