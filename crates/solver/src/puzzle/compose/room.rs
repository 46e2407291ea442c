//! Keeping clues out of each other's way.

use super::Kind;
use super::offer::Offer;
use crate::Cell;

/// The spots that are drawn on. They are half a cell apart: centres, sides and corners.
pub(super) struct Room([u32; 32]);

impl Room {
    pub fn left_by(clues: &[Offer]) -> Self {
        let mut rows = [0; _];
        clues.iter().for_each(|clue| spots(clue, |row, column| rows[row] |= 1 << column));
        Self(rows)
    }

    pub fn fits(&self, offer: &Offer) -> bool {
        let mut taken = 0;
        spots(offer, |row, column| taken |= self.0[row] >> column & 1);
        taken == 0
    }
}

fn spots(offer: &Offer, mut visit: impl FnMut(usize, usize)) {
    let mut midway =
        |a: Cell, b: Cell| visit(usize::from(a.row + b.row), usize::from(a.column + b.column));
    let cells = offer.cells();
    match offer.kind {
        Kind::Given => {}
        Kind::WhiteDot | Kind::BlackDot | Kind::Xv => midway(cells[0], cells[1]),
        Kind::Quadruple => {
            for (a, b) in [(0, 3), (0, 1), (0, 2), (1, 3), (2, 3)] {
                midway(cells[a], cells[b]);
            }
        }
        _ => {
            cells.iter().for_each(|&cell| midway(cell, cell));
            cells.windows(2).for_each(|pair| midway(pair[0], pair[1]));
        }
    }
}
