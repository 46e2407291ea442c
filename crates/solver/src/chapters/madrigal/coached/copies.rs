//! Guided Madrigal's second stage, where whole boxes are put down, turned and moved.

use super::{Coached, CoachedMove, Stage};
use crate::Cell;
use crate::base::history::History;
use crate::chapters::madrigal::BOXES;
use crate::chapters::madrigal::essay::centres::Spacing;
use crate::puzzle::game::{Entry, Refusal};
use crate::puzzle::tile::{Reorientation, Tile, box_around, is_in_box};

/// A request for the box at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxEdit {
    /// Puts a centre on a free cell, or fills the frame that holds it.
    Put,
    /// The same, but a frame is filled this way round.
    Fill(Tile),
    Reorient(Reorientation),
    Shift {
        down: i8,
        right: i8,
    },
    Remove,
}

/// Why a request for a box makes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoxRefusal {
    #[error(transparent)]
    Board(#[from] Refusal),
    #[error("All {BOXES} boxes are down. Move or remove one.")]
    AllDown,
    #[error("Select a box first.")]
    NoBox,
    #[error("{0} is the centre of another box.")]
    Taken(Cell),
    #[error("Fill the box before you turn it.")]
    Unfilled,
}

/// The way round of the copy that was last filled, turned or moved in this stage.
pub fn last_copy(history: &History<Coached>) -> Option<Tile> {
    let in_force = history.moves()[..history.cursor()].iter().rev();
    in_force.take_while(|mv| **mv != CoachedMove::KeepBox).find_map(|mv| match mv {
        CoachedMove::Board(_, copies) => copies.values().next_back().copied(),
        _ => None,
    })
}

impl Coached {
    /// The move that carries out `edit` at `cell`. Boxes may overlap, which is a break.
    pub fn edit_box(&self, cell: Cell, edit: BoxEdit) -> Result<CoachedMove, BoxRefusal> {
        let Stage::PlaceCopies(own) = self.stage() else {
            return Err(BoxRefusal::NoBox);
        };
        let Some(centre) = self.drawn.box_at(cell) else {
            let edit = if matches!(edit, BoxEdit::Fill(_)) { BoxEdit::Put } else { edit };
            return match edit {
                BoxEdit::Put if !self.drawn.geometry().is_inner(cell) => {
                    Err(Refusal::OffGrid(cell).into())
                }
                BoxEdit::Put if self.drawn.centres().len() >= BOXES => Err(BoxRefusal::AllDown),
                BoxEdit::Put => {
                    self.replacing(&[], &[(cell, None)]).ok_or(Refusal::NoChange.into())
                }
                _ => Err(BoxRefusal::NoBox),
            };
        };
        let copy = self.copy_at(centre);
        let now = match edit {
            BoxEdit::Put => vec![(centre, copy.or(Some(own)))],
            BoxEdit::Fill(tile) => vec![(centre, copy.or(Some(tile)))],
            BoxEdit::Reorient(way) => {
                vec![(centre, Some(way.of(copy.ok_or(BoxRefusal::Unfilled)?)))]
            }
            BoxEdit::Shift { down, right } => {
                // A box that is pushed past the rim slides along it.
                let within =
                    |from: u8, by| from.saturating_add_signed(by).clamp(1, self.drawn.size() - 2);
                let to = Cell::new(within(centre.row, down), within(centre.column, right));
                if to != centre && self.drawn.is_centre(to) {
                    return Err(BoxRefusal::Taken(to));
                }
                vec![(to, copy)]
            }
            BoxEdit::Remove => Vec::new(),
        };
        self.replacing(&[centre], &now).ok_or(Refusal::NoChange.into())
    }

    /// The move that lifts the boxes around `lifted`, and puts down `put` over any empty marks.
    pub(crate) fn replacing(
        &self,
        lifted: &[Cell],
        put: &[(Cell, Option<Tile>)],
    ) -> Option<CoachedMove> {
        self.changing(|cell, square, held| {
            if lifted.contains(&cell) {
                (square.framed, *held) = (false, None);
            }
            for &(centre, copy) in put.iter().filter(|(centre, _)| is_in_box(cell, *centre)) {
                square.entry = Entry::Blank;
                if cell == centre {
                    (square.framed, *held) = (true, copy);
                }
            }
        })
    }

    /// The free cells on which no further centre can stand, because of those that are down.
    pub fn ruled_out(&self) -> Vec<Cell> {
        if !self.is_placing_copies() {
            return Vec::new();
        }
        let centres = self.drawn.centres();
        let covered: Vec<Cell> = centres.iter().flat_map(|&centre| box_around(centre)).collect();
        let is_out = |cell: Cell| {
            !self.drawn.geometry().is_inner(cell)
                || centres.iter().any(|&at| Spacing::Boxes.rules_out(at, cell))
        };
        self.drawn.cells().filter(|cell| is_out(*cell) && !covered.contains(cell)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::madrigal::coached::testing::{box_edited, placing};
    use crate::puzzle::game::Playable;
    use crate::puzzle::game::testing::cell;

    #[test]
    fn a_first_tap_puts_down_a_two_and_a_second_fills_its_frame() {
        let framed = box_edited(&placing("168725493"), "r5c5", BoxEdit::Put);
        let digits = |game: &Coached| -> String {
            let digits = box_around(cell("r5c5")).map(|cell| game.position().digit(cell));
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
        assert_eq!(pushed.position().centres(), [cell("r2c10")]);
        let two = box_edited(&one, "r5c8", BoxEdit::Put);
        let onto = two.edit_box(cell("r5c5"), BoxEdit::Shift { down: 0, right: 3 });
        assert_eq!(onto, Err(BoxRefusal::Taken(cell("r5c8"))));
    }

    #[test]
    fn a_centre_rules_out_its_row_its_column_and_its_five_by_five() {
        let out = box_edited(&placing("168725493"), "r6c6", BoxEdit::Put).ruled_out();
        let (rim, ring, lines) = (40, 16, 8);
        assert_eq!(out.len(), rim + ring + lines);
    }
}
