//! Every number that a page claims, with the computation that checks it.
//!
//! [`list`] shows the facts of all chapters to a [`Table`]. The `verify` command, the page
//! `/verify/`, its worker and the test of the prose are all tables.

use super::claim::FactList;
pub use super::claim::{Claim, Pace, Reading, Source};
use super::madrigal::essay;
use super::{counting, edge, reasoning, seventeen};
use crate::base::job::{Job, Query};
use serde::{Deserialize, Serialize};

/// Receives every fact with the job that computes it, and may run that job or only note it.
pub trait Table {
    /// The facts that follow belong to the page of that name.
    fn chapter(&mut self, _page: &'static str, _title: &'static str) {}

    /// Facts that one job settles.
    fn job<J: Job>(&mut self, job: J, pace: Pace, facts: &[Reading<J>]);
}

/// A chapter's page, its title, and the function that lists its facts.
type Chapter<L> = (&'static str, &'static str, fn(&mut L));

fn chapters<L: FactList>() -> [Chapter<L>; 5] {
    [
        ("home", "Madrigal", essay::facts::list),
        ("seventeen", "The Seventeenth Clue", seventeen::facts::list),
        ("reasoning", "Solving without guessing", reasoning::facts::list),
        ("counting", "Exact cover and counting", counting::facts::list),
        ("dead-ends", "Dead ends", edge::facts::list),
    ]
}

/// Shows every fact to `table`, in the order of the chapters.
pub fn list(table: &mut impl Table) {
    for (page, title, list_facts) in chapters() {
        table.chapter(page, title);
        list_facts(table);
    }
}

impl<T: Table> FactList for T {
    fn job<J: Job>(&mut self, job: J, pace: Pace, facts: &[Reading<J>]) {
        Table::job(self, job, pace, facts);
    }

    fn direct(&mut self, claim: Claim, _: fn() -> String) {
        let job = Direct { id: claim.id.to_owned() };
        Table::job(self, job, Pace::Quick, &[(claim, |value| value.clone().unwrap_or_default())]);
    }
}

/// A fact that needs no search, as a job of one part. A function cannot be sent to a worker, so
/// the job holds the fact's id and looks the function up.
#[derive(Clone, Serialize, Deserialize)]
struct Direct {
    id: String,
}

impl Query for Direct {
    const KIND: &'static str = "direct-fact";
    type Answer = String;

    fn answer(&self) -> String {
        let mut finder = Finder { id: &self.id, value: String::new() };
        for (.., list_facts) in chapters() {
            list_facts(&mut finder);
        }
        finder.value
    }
}

struct Finder<'a> {
    id: &'a str,
    value: String,
}

impl FactList for Finder<'_> {
    fn job<J: Job>(&mut self, _: J, _: Pace, _: &[Reading<J>]) {}

    fn direct(&mut self, claim: Claim, compute: fn() -> String) {
        if claim.id == self.id {
            self.value = compute();
        }
    }
}
