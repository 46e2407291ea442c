//! The sides of cells, which a player draws along to show the part of a box that is known.

use super::{Move, Position};
use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub const fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }

    /// The same line as the next cell names it. That cell may be off the grid.
    fn shared(self, Cell { row, column }: Cell) -> (Cell, Self) {
        match self {
            Self::Top => (Cell { row: row.wrapping_sub(1), column }, Self::Bottom),
            Self::Right => (Cell { row, column: column + 1 }, Self::Left),
            Self::Bottom => (Cell { row: row + 1, column }, Self::Top),
            Self::Left => (Cell { row, column: column.wrapping_sub(1) }, Self::Right),
        }
    }
}

impl Position {
    /// Whether this side is drawn, in either of the cells that share it.
    pub fn has_side(&self, cell: Cell, side: Side) -> bool {
        let has = |(cell, side): (Cell, Side)| {
            cell.is_within(self.size()) && self.square(cell).sides & side.bit() != 0
        };
        has((cell, side)) || has(side.shared(cell))
    }

    /// The move that draws these sides or rubs them out, unless that would change nothing.
    pub fn with_sides(&self, sides: &[(Cell, Side)], is_drawn: bool) -> Option<Move> {
        self.changing(self.cells(), |at, square| {
            for &(cell, side) in sides {
                for (cell, side) in [(cell, side), side.shared(cell)] {
                    let bit = if cell == at { side.bit() } else { 0 };
                    square.sides = if is_drawn { square.sides | bit } else { square.sides & !bit };
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::game::Edit;
    use crate::puzzle::game::testing::{cell, edited, madrigal};

    #[test]
    fn a_side_is_one_line_from_both_of_its_cells() {
        let drawn = edited(&madrigal(), "r2c2", Edit::Side(Side::Right));
        assert!(drawn.has_side(cell("r2c3"), Side::Left));
        assert!(!drawn.has_side(cell("r2c3"), Side::Right));
        assert_eq!(edited(&drawn, "r2c3", Edit::Side(Side::Left)), madrigal());
        assert_eq!(edited(&drawn, "r2c3", Edit::Erase), madrigal());
    }

    #[test]
    fn every_side_on_the_rim_can_be_drawn() {
        for (name, side) in ["r1c1", "r1c11", "r11c11", "r11c1"].into_iter().zip(Side::ALL) {
            assert!(edited(&madrigal(), name, Edit::Side(side)).has_side(cell(name), side));
        }
    }
}
