//! Puzzles whose boxes are to be placed: solving them, and reviewing them for a setter.

mod findings;
mod model;
mod review;
mod sat;
mod search;
mod solution;
#[cfg(test)]
pub(crate) mod tests;

pub use findings::{Findings, Layer, Verdict};
pub use review::Review;
pub use search::Search;
pub use solution::Solution;
