//! Where nine boxes can go when all have the same digit in the middle.
//!
//! Their centres take one cell of each inner row and column, and keep out of each other's 5×5 square.

use crate::Cell;
use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};

/// How far apart pieces must stand, besides having a row and a column each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spacing {
    /// The centres of 3×3 boxes that do not overlap.
    Boxes,
    /// Chess kings that do not attack each other: Hertzsprung's problem.
    Kings,
}

impl Spacing {
    /// How many cells a piece keeps clear in every direction.
    pub const fn reach(self) -> u8 {
        match self {
            Self::Boxes => 2,
            Self::Kings => 1,
        }
    }

    pub(crate) const fn crowds(self, a: Cell, b: Cell) -> bool {
        a.row.abs_diff(b.row) <= self.reach() && a.column.abs_diff(b.column) <= self.reach()
    }

    /// Whether a piece on `a` rules out a piece on `b`, by its row, its column or its nearness.
    pub(crate) const fn rules_out(self, a: Cell, b: Cell) -> bool {
        a.row == b.row || a.column == b.column || self.crowds(a, b)
    }

    /// Every way to put `size` pieces on a square of that size, each listed from the top row down.
    /// There are millions for kings beyond size 10.
    pub fn arrangements(self, size: u8) -> Vec<Vec<Cell>> {
        let mut found = Vec::new();
        self.extend(size, &mut Vec::new(), &mut found);
        found
    }

    /// The cells of a square that none of `pieces` rules out.
    pub fn open_cells(self, size: u8, pieces: &[Cell]) -> Vec<Cell> {
        let is_open = |&cell: &Cell| !pieces.iter().any(|&piece| self.rules_out(piece, cell));
        Cell::all(size).filter(is_open).collect()
    }

    /// Some arrangement that includes `pieces`, which must not rule each other out.
    pub fn complete(self, size: u8, pieces: &[Cell], rng: &mut Rng) -> Option<Vec<Cell>> {
        let mut open = self.open_cells(size, pieces);
        rng.shuffle(&mut open);
        let mut pieces = pieces.to_vec();
        self.fill_tightest_row(size, &mut pieces, &open).then_some(pieces)
    }

    fn fill_tightest_row(self, size: u8, pieces: &mut Vec<Cell>, open: &[Cell]) -> bool {
        let in_row = |row: u8| open.iter().copied().filter(move |cell| cell.row == row);
        let bare = (0..size).filter(|&row| pieces.iter().all(|piece| piece.row != row));
        let Some(row) = bare.min_by_key(|&row| in_row(row).count()) else {
            return true;
        };
        for piece in in_row(row) {
            let left: Vec<Cell> =
                open.iter().copied().filter(|&cell| !self.rules_out(piece, cell)).collect();
            pieces.push(piece);
            if self.fill_tightest_row(size, pieces, &left) {
                return true;
            }
            pieces.pop();
        }
        false
    }

    fn extend(self, size: u8, pieces: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
        let row = pieces.len() as u8;
        if row == size {
            return found.push(pieces.clone());
        }
        for cell in (0..size).map(|column| Cell::new(row, column)) {
            if !pieces.iter().rev().any(|&piece| self.rules_out(piece, cell)) {
                pieces.push(cell);
                self.extend(size, pieces, found);
                pieces.pop();
            }
        }
    }
}

/// The centres of boxes i to ix on the 11×11 grid, from the top row down.
pub type Layout = [Cell; 9];

/// The layouts of Madrigal's boxes: the staircase (down one, right three), then its mirror image.
/// The search takes well under a millisecond.
pub fn layouts() -> Vec<Layout> {
    let on_the_grid = |inner: Cell| Cell::new(inner.row + 1, inner.column + 1);
    let arrangements = Spacing::Boxes.arrangements(9);
    arrangements
        .iter()
        .map(|inner| std::array::from_fn(|index| on_the_grid(inner[index])))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nine_boxes_make_a_staircase_or_its_mirror_image() {
        let columns = |layout: &Layout| layout.map(|centre| centre.column + 1);
        let found: Vec<_> = layouts().iter().map(columns).collect();
        assert_eq!(found, [[4, 7, 10, 3, 6, 9, 2, 5, 8], [8, 5, 2, 9, 6, 3, 10, 7, 4]]);
    }

    #[test]
    fn a_piece_can_be_completed_exactly_when_an_arrangement_holds_it() {
        let mut rng = Rng::new(1);
        for (spacing, size) in [(Spacing::Boxes, 8), (Spacing::Boxes, 10), (Spacing::Kings, 4)] {
            let all = spacing.arrangements(size);
            for cell in Cell::all(size) {
                let Some(mut found) = spacing.complete(size, &[cell], &mut rng) else {
                    assert!(all.iter().all(|pieces| !pieces.contains(&cell)));
                    continue;
                };
                found.sort();
                assert!(found.contains(&cell) && all.contains(&found));
            }
        }
    }
}
