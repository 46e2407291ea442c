//! Guided Madrigal's second stage, where whole boxes are put down, turned and moved.

use super::{BOXES, Entry, Move, Position, Refusal, Square, Stage, box_around, is_in_box};
use crate::Cell;
use crate::chapters::madrigal::essay::boxes::Tile;
use crate::chapters::madrigal::essay::centres::Spacing;

/// A way to pick a box up and put it back in the same place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reorientation {
    Turn,
    HalfTurn,
    Mirror,
    Flip,
}

impl Reorientation {
    pub const ALL: [Self; 4] = [Self::Turn, Self::HalfTurn, Self::Mirror, Self::Flip];

    pub fn of(self, tile: Tile) -> Tile {
        match self {
            Self::Turn => tile.turned(),
            Self::HalfTurn => tile.half_turned(),
            Self::Mirror => tile.mirrored(),
            Self::Flip => tile.flipped(),
        }
    }
}

/// A request for the box at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxEdit {
    /// Puts a centre on a free cell, or fills the frame that holds it.
    Put,
    Reorient(Reorientation),
    Shift {
        down: i8,
        right: i8,
    },
    Remove,
}

impl Position {
    /// The move that carries out `edit` at `cell`. Boxes may overlap, which is a break.
    pub fn edit_box(&self, cell: Cell, edit: BoxEdit) -> Result<Move, Refusal> {
        let Stage::PlaceCopies(own) = self.stage() else {
            return Err(Refusal::NoBox);
        };
        let Some(centre) = self.box_at(cell) else {
            return match edit {
                BoxEdit::Put if !self.is_inner(cell) => Err(Refusal::OffGrid(cell)),
                BoxEdit::Put if self.centres().len() >= BOXES => Err(Refusal::AllDown),
                BoxEdit::Put => self.replacing(&[], &[(cell, None)]).ok_or(Refusal::NoChange),
                _ => Err(Refusal::NoBox),
            };
        };
        let copy = self.square(centre).copy;
        let now = match edit {
            BoxEdit::Put => vec![(centre, copy.or(Some(own)))],
            BoxEdit::Reorient(way) => {
                vec![(centre, Some(way.of(copy.ok_or(Refusal::Unfilled)?)))]
            }
            BoxEdit::Shift { down, right } => {
                // A box that is pushed past the rim slides along it.
                let within =
                    |from: u8, by| from.saturating_add_signed(by).clamp(1, self.size() - 2);
                let to = Cell::new(within(centre.row, down), within(centre.column, right));
                if to != centre && self.is_centre(to) {
                    return Err(Refusal::Taken(to));
                }
                vec![(to, copy)]
            }
            BoxEdit::Remove => Vec::new(),
        };
        self.replacing(&[centre], &now).ok_or(Refusal::NoChange)
    }

    /// The move that lifts the boxes around `lifted`, and puts down `put` over any empty marks.
    pub(crate) fn replacing(&self, lifted: &[Cell], put: &[(Cell, Option<Tile>)]) -> Option<Move> {
        self.changing(self.cells(), |cell, square: &mut Square| {
            if lifted.contains(&cell) {
                (square.framed, square.copy) = (false, None);
            }
            for &(centre, copy) in put.iter().filter(|(centre, _)| is_in_box(cell, *centre)) {
                square.entry = Entry::Blank;
                if cell == centre {
                    (square.framed, square.copy) = (true, copy);
                }
            }
        })
    }

    /// The free cells on which no further centre can stand, because of those that are down.
    pub fn ruled_out(&self) -> Vec<Cell> {
        if !self.is_placing_copies() {
            return Vec::new();
        }
        let centres = self.centres();
        let covered: Vec<Cell> = centres.iter().flat_map(|&centre| box_around(centre)).collect();
        let is_out = |cell: Cell| {
            !self.is_inner(cell) || centres.iter().any(|&at| Spacing::Boxes.rules_out(at, cell))
        };
        self.cells().filter(|cell| is_out(*cell) && !covered.contains(cell)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::game::testing::{box_edited, cell, placing};

    #[test]
    fn a_first_tap_puts_down_a_two_and_a_second_fills_its_frame() {
        let framed = box_edited(&placing("168725493"), "r5c5", BoxEdit::Put);
        let digits = |position: &Position| -> String {
            let digits = box_around(cell("r5c5")).map(|cell| position.digit(cell));
            digits.iter().map(|digit| digit.map_or(".".into(), |digit| digit.to_string())).collect()
        };
        assert_eq!(digits(&framed), "....2....");
        let filled = box_edited(&framed, "r4c4", BoxEdit::Put);
        assert_eq!(digits(&filled), "168725493");
        let mirrored = box_edited(&filled, "r6c5", BoxEdit::Reorient(Reorientation::Mirror));
        assert_eq!(digits(&mirrored), "861527394");
        assert_eq!(box_edited(&mirrored, "r6c6", BoxEdit::Remove), placing("168725493"));
    }

    #[test]
    fn a_box_stops_at_the_rim_and_never_swallows_another() {
        let one = box_edited(&placing("168725493"), "r5c5", BoxEdit::Put);
        let pushed = box_edited(&one, "r5c5", BoxEdit::Shift { down: -9, right: 9 });
        assert_eq!(pushed.centres(), [cell("r2c10")]);
        let two = box_edited(&one, "r5c8", BoxEdit::Put);
        let onto = two.edit_box(cell("r5c5"), BoxEdit::Shift { down: 0, right: 3 });
        assert_eq!(onto, Err(Refusal::Taken(cell("r5c8"))));
    }

    #[test]
    fn a_centre_rules_out_its_row_its_column_and_its_five_by_five() {
        let out = box_edited(&placing("168725493"), "r6c6", BoxEdit::Put).ruled_out();
        let (rim, ring, lines) = (40, 16, 8);
        assert_eq!(out.len(), rim + ring + lines);
    }
}
