//! Fafrd's puzzle Madrigal: its Guided mode, its hints, and the essay's proofs.

mod argument;
pub mod coached;
pub mod essay;
pub mod hints;

pub use argument::ArgumentStep;

/// The number of boxes in the puzzle.
const BOXES: usize = 9;
