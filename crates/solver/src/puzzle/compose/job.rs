//! A batch of new puzzles.

use super::{ComposeError, Composed, Request};
use crate::base::job::Job;
use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};

/// One puzzle for each part, so a longer batch starts with a shorter one. It ends at a failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Compose {
    pub request: Request,
    pub seed: u64,
    pub count: u64,
}

impl Job for Compose {
    const NAME: &'static str = "compose";
    type Scratch = ();
    type Part = Result<Composed, ComposeError>;
    type Output = Vec<Self::Part>;

    fn parts(&self) -> u64 {
        self.count
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), part: u64) -> Self::Part {
        let mut composed = self.request.compose(Rng::branch(self.seed, part).next_u64())?;
        let (level, seed) = (self.request.level, self.seed);
        composed.puzzle.title = format!("Seed {seed}, number {}, {level}", part + 1);
        Ok(composed)
    }

    fn merge(&self, output: &mut Self::Output, part: Self::Part) {
        output.push(part);
    }

    fn is_settled(&self, output: &Self::Output) -> bool {
        output.last().is_some_and(Result::is_err)
    }
}
