//! What is worked out from a position, kept because a board asks a dozen times for each move.

use super::Break;
use crate::Cell;
use std::sync::OnceLock;

/// Each part is filled on first use. A position's clones share them, and a move starts afresh.
#[derive(Debug, Default)]
pub(super) struct Cache {
    pub solved_boxes: OnceLock<Option<Vec<Cell>>>,
    pub breaks: OnceLock<Vec<Break>>,
}

/// It follows from the rest of a position, so it never tells two positions apart.
impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cache {}
