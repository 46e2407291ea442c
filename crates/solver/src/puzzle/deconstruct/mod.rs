//! The general solver: solving any puzzle, and reviewing it for a setter.

mod clauses;
mod engine;
mod findings;
mod masks;
mod model;
mod review;
mod sat;
mod search;
mod solution;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use findings::IN_A_BOX;
pub use findings::{Findings, Layer, Verdict};
pub use review::Review;
pub use search::Search;
pub use solution::Solution;
