//! Fafrd's puzzle Madrigal: its Guided mode, its hints, and the essay's proofs.

pub mod essay;
pub mod hints;
