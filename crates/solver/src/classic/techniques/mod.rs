//! Solving as people do, one named step at a time.
//!
//! A technique is a function from a [`Position`] to a finding. Each is a module of `patterns`
//! or `chains`, and has a line in `ladder.rs`.

mod chains;
mod finding;
mod grade;
mod hint;
mod ladder;
mod patterns;
mod phrases;
mod position;
mod rating;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use grade::grade_up_to;
pub use grade::{Grade, Improper, grade, path};
pub use hint::{Hint, HintJob};
pub(crate) use ladder::{Family, Technique, next_step};
pub(crate) use position::units_around;
pub use position::{Candidate, Position};
pub use rating::{Level, Rating};
pub use step::{Effect, Evidence, Link, Role, Step};
