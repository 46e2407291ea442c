//! Runs a fact that needs no search as a job of one part, so that a page can hand it to a worker.

use super::{Claim, Pace, Reading, Table};
use crate::base::job::Job;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Direct {
    id: String,
}

impl Direct {
    pub(super) fn new(id: &str) -> Self {
        Self { id: id.to_owned() }
    }
}

impl Job for Direct {
    const NAME: &'static str = "direct-fact";
    type Scratch = ();
    type Part = String;
    type Output = String;

    fn parts(&self) -> u64 {
        1
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), _: u64) -> String {
        let mut finder = Finder { id: &self.id, value: String::new() };
        super::list(&mut finder);
        finder.value
    }

    fn merge(&self, output: &mut String, value: String) {
        *output = value;
    }
}

struct Finder<'a> {
    id: &'a str,
    value: String,
}

impl Table for Finder<'_> {
    fn job<J: Job>(&mut self, _: J, _: Pace, _: &[Reading<J>]) {}

    fn direct(&mut self, claim: Claim, compute: fn() -> String) {
        if claim.id == self.id {
            self.value = compute();
        }
    }
}
