//! `madrigal reason`.

use crate::batch::Batch;
use crate::console::{Console, Outcome};
use madrigal_solver::Solver;
use madrigal_solver::reasoning::Reasonableness;
use serde::Serialize;
use std::fmt;

/// Print whether the six rules solve each puzzle: reasonable, stuck, none or multiple
#[derive(clap::Args)]
pub struct Reason {
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Answer {
    verdict: &'static str,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.verdict)
    }
}

impl Reason {
    pub fn run(self, console: &Console) -> Outcome {
        self.batch.run(console, Solver::new, |solver, record| {
            let verdict = match Reasonableness::of(solver, &record.givens) {
                Ok(Reasonableness::Reasonable) => "reasonable",
                Ok(Reasonableness::Stuck) => "stuck",
                Err(improper) => improper.word(),
            };
            Ok(Answer { verdict })
        })
    }
}
