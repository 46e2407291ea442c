//! What knows no puzzle: cells, digits, sets, undo, jobs, random numbers and wording.

pub(crate) mod bit_set;
pub(crate) mod cell;
pub(crate) mod cell_set;
pub(crate) mod digit;
pub mod history;
pub mod job;
pub mod rng;
pub mod words;
