//! Everything that one cell can hold.

use crate::{Digit, DigitSet};

/// The number of shades that a cell can have.
pub(crate) const SHADES: u8 = 9;

/// What a cell has been settled as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    /// Not settled yet.
    #[default]
    Blank,
    Digit(Digit),
    /// Marked as lying in no box.
    Empty,
}

impl Entry {
    pub const fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank | Self::Empty => None,
        }
    }
}

/// A cell's entry, with what is drawn in and around it. Pencil marks wait unseen under an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub entry: Entry,
    pub centre_marks: DigitSet,
    pub corner_marks: DigitSet,
    /// From 1 to 9, or 0 for none.
    pub shade: u8,
    /// Whether a box is drawn around this cell.
    pub framed: bool,
    /// The sides that are drawn with the pen, each as its [`Side::bit`](super::Side::bit).
    pub sides: u8,
}
