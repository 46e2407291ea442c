//! Every number that a page claims, with the computation that checks it.
//!
//! Each chapter lists its facts into a [`Table`]. The `verify` command, the page `/verify/`, its
//! worker and the test of the prose are all tables.

mod direct;

use crate::base::job::Job;
use crate::{counting, edge, essay, reasoning, seventeen};
use direct::Direct;

/// What is claimed, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: &'static str,
    pub meaning: &'static str,
    /// The value as the prose prints it. The computed one must match it to the letter.
    pub published: &'static str,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// That work states the value.
    Published(&'static str),
    /// The value is this project's own.
    Derived,
    /// That work states another value, in error.
    Corrected(&'static str),
}

impl Source {
    pub const fn claim(
        self,
        id: &'static str,
        meaning: &'static str,
        published: &'static str,
    ) -> Claim {
        Claim { id, meaning, published, source: self }
    }
}

impl std::fmt::Display for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Published(work) => f.write_str(work),
            Self::Derived => f.write_str("this project"),
            Self::Corrected(work) => write!(f, "this project, correcting {work}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// About a second at most.
    Quick,
    /// Run only on request.
    Long,
}

/// A claim, and how to read its value off a job's output.
pub type Reading<J> = (Claim, fn(&<J as Job>::Output) -> String);

/// Whoever goes through the facts. Listing them computes nothing.
pub trait Table: Sized {
    /// The facts that follow belong to the page of that name.
    fn chapter(&mut self, _page: &'static str, _title: &'static str) {}

    /// Facts that one job settles.
    fn job<J: Job>(&mut self, job: J, pace: Pace, facts: &[Reading<J>]);

    /// A fact that one call settles, in well under a second.
    fn direct(&mut self, claim: Claim, _compute: fn() -> String) {
        self.job(Direct::new(claim.id), Pace::Quick, &[(claim, String::clone)]);
    }
}

/// Shows every fact to `table`, in the order of the chapters.
pub fn list(table: &mut impl Table) {
    table.chapter("home", "Madrigal");
    essay::facts::list(table);
    table.chapter("seventeen", "The Seventeenth Clue");
    seventeen::facts::list(table);
    table.chapter("reasoning", "Solving without guessing");
    reasoning::facts::list(table);
    table.chapter("counting", "Exact cover and counting");
    counting::facts::list(table);
    table.chapter("dead-ends", "Dead ends");
    edge::facts::list(table);
}
