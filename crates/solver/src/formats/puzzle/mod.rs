//! The files, links and saves that hold any puzzle, and not only a classic one.

mod draft;
pub mod json;
mod sudokupad;
#[cfg(test)]
mod tests;

pub use sudokupad::sudokupad_link;
