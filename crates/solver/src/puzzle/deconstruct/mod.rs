//! Puzzles whose boxes are to be placed: solving them, reviewing them for a setter, and their files.

mod draft;
mod findings;
pub mod json;
mod model;
mod review;
mod sat;
mod search;
mod solution;
mod sudokupad;
#[cfg(test)]
mod tests;

pub use draft::{Change, Draft};
pub use findings::{Findings, Layer, Verdict};
pub use review::Review;
pub use search::Search;
pub use solution::Solution;
pub use sudokupad::sudokupad_link;
