//! A region sum line.

use super::{Memory, Next, Read, Reading};
use crate::Cell;

/// It remembers the sum of the first piece, once that has ended, above the sum of this one.
struct EqualPieces {
    /// The most that a piece can add up to.
    most: u32,
}

pub fn of(cells: Vec<Cell>, top: u32) -> Read {
    let repeats = (0..cells.len()).filter(|&at| cells[..at].contains(&cells[at])).count();
    let most = (1..=top).sum::<u32>() + top * repeats as u32;
    (cells, Box::new(EqualPieces { most }))
}

const PIECE: u32 = 1 << 16;

/// The memory once the present piece, if there is one, has ended.
fn cut(memory: Memory) -> Option<Memory> {
    match (memory / PIECE, memory % PIECE) {
        (_, 0) => Some(memory),
        (first, this) => (first == 0 || first == this).then_some(this * PIECE),
    }
}

impl Reading for EqualPieces {
    fn read(&self, memory: Memory, next: Next) -> Option<Memory> {
        let is_cut = next.value == 0 || next.is_across_border;
        let memory = if is_cut { cut(memory)? } else { memory } + next.value;
        let most = if memory < PIECE { self.most } else { memory / PIECE };
        (memory % PIECE <= most).then_some(memory)
    }

    fn accepts(&self, memory: Memory) -> bool {
        cut(memory).is_some()
    }

    fn minds_borders(&self) -> bool {
        true
    }
}
