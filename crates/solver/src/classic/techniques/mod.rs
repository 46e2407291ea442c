//! Solving as people do, one named step at a time.
//!
//! A technique is a function from [`Candidates`] to a finding. Each is a module of `patterns`
//! or `chains`, and has a line in `ladder.rs`.

mod candidates;
mod chains;
mod finding;
mod grade;
mod hint;
mod ladder;
mod patterns;
mod phrases;
mod rating;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use candidates::units_around;
pub use candidates::{Candidate, Candidates};
pub(crate) use grade::grade_up_to;
pub use grade::{Grade, Improper, grade, path};
pub use hint::{Hint, HintJob};
pub(crate) use ladder::{Family, Technique, next_step};
pub use rating::{Level, Rating};
pub use step::{Effect, Evidence, Link, Role, Step};
