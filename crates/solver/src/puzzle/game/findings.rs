//! What is worked out from a position, kept because a board asks a dozen times for each move.

use super::{Break, Entry};
use crate::Cell;
use std::sync::OnceLock;

/// Each part is filled on first use. A position's clones share them, and a move starts afresh.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub entries: OnceLock<Vec<Entry>>,
    pub solved_boxes: OnceLock<Option<Vec<Cell>>>,
    pub breaks: OnceLock<Vec<Break>>,
}

/// Findings follow from the rest of a position, so they never tell two positions apart.
impl PartialEq for Findings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Findings {}
