//! How a chapter states a number that its page prints, and the computation that checks it.

use crate::base::job::Job;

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

/// What a chapter lists its facts into. Listing them computes nothing.
pub(crate) trait FactList {
    /// Adds the facts that one job settles.
    fn job<J: Job>(&mut self, job: J, pace: Pace, facts: &[Reading<J>]);

    /// Adds a fact that one call settles, in well under a second.
    fn direct(&mut self, claim: Claim, compute: fn() -> String);
}

/// Adds rows to a [`FactList`]. A row is `SOURCE "id": "meaning", "published" => computed;`.
///
/// After `table;` each row is computed by itself. After `table, job, pace, |output|` each is read
/// off the output of that job.
macro_rules! facts {
    ($table:ident; $($source:ident $id:literal: $meaning:expr, $published:expr => $value:expr;)+) => {
        $($table.direct($source.claim($id, $meaning, $published), || $value);)+
    };
    (
        $table:ident, $job:expr, $pace:expr, |$output:ident|
        $($source:ident $id:literal: $meaning:expr, $published:expr => $value:expr;)+
    ) => {
        $table.job($job, $pace, &[$(($source.claim($id, $meaning, $published), |$output| $value)),+]);
    };
}
pub(crate) use facts;
