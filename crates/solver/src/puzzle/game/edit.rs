//! What a key does to the selected cells.

use super::{Entry, Move, Position, SHADES, Side, Square};
use crate::puzzle::{BoxShape, Clue};
use crate::{Cell, Digit, DigitSet};

/// Where in a cell a pencil mark goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencil {
    Centre,
    Corner,
}

/// A request for the selected cells. Marks, empty marks, boxes, sides and a chosen shade are added
/// unless every cell has them already, and then they are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Digit(Digit),
    Mark(Pencil, Digit),
    /// Takes off the top layer: entries, else pencil marks, else shading, else sides.
    Erase,
    Empty,
    Frame,
    /// Goes on to the next shade, and from the last to none.
    Shade,
    /// The shade of this number.
    ShadeWith(Digit),
    Side(Side),
}

/// Why a request makes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The board is already as asked, which needs no remark.
    #[error("That changes nothing.")]
    NoChange,
    #[error("Select a cell first.")]
    NoSelection,
    #[error("{0} is given, and cannot be changed.")]
    Given(Cell),
    #[error("Pencil marks go in cells that are still blank.")]
    NotBlank,
    #[error("{0} lies in a box, so it cannot be empty.")]
    Filled(Cell),
    #[error("Here the boxes are fixed, and every cell holds a digit.")]
    FixedBoxes,
    #[error("A box around {0} would leave the grid.")]
    OffGrid(Cell),
    #[error("This puzzle has only the digits 1 to {0}.")]
    AboveDigits(usize),
}

impl Pencil {
    fn marks(self, square: &mut Square) -> &mut DigitSet {
        match self {
            Self::Centre => &mut square.centre_marks,
            Self::Corner => &mut square.corner_marks,
        }
    }
}

impl Position {
    /// The move that carries out `edit` on those of `cells` that can take it.
    pub fn edit(&self, cells: &[Cell], edit: Edit) -> Result<Move, Refusal> {
        let &first = cells.first().ok_or(Refusal::NoSelection)?;
        let meant = self.box_meant_by(cells).filter(|_| edit == Edit::Frame).map(|centre| [centre]);
        let cells = self.able_to_take(meant.as_ref().map_or(cells, |centre| centre), edit)?;
        let all = |holds: &dyn Fn(Square) -> bool| cells.iter().all(|&at| holds(self.square(at)));
        let change = |change: &dyn Fn(&mut Square)| {
            self.changing(cells.iter().copied(), |_, square| change(square))
        };
        match edit {
            Edit::Digit(digit) => change(&|square| square.entry = Entry::Digit(digit)),
            Edit::Mark(pencil, digit) => {
                if all(&|mut square| pencil.marks(&mut square).contains(digit)) {
                    change(&|square| pencil.marks(square).remove(digit))
                } else {
                    change(&|square| pencil.marks(square).insert(digit))
                }
            }
            Edit::Erase => self.erasing(&cells),
            Edit::Empty => {
                let marked = all(&|square| square.entry == Entry::Empty);
                change(&|square| square.entry = if marked { Entry::Blank } else { Entry::Empty })
            }
            Edit::Frame => {
                let framed = all(&|square| square.framed);
                change(&|square| square.framed = !framed)
            }
            Edit::Shade => {
                let shade = self.square(first).shade;
                let alike = all(&|square| square.shade == shade);
                let next = if alike { (shade + 1) % (SHADES + 1) } else { shade.max(1) };
                change(&|square| square.shade = next)
            }
            Edit::ShadeWith(shade) => {
                let shaded = all(&|square| square.shade == shade.get());
                change(&|square| square.shade = if shaded { 0 } else { shade.get() })
            }
            Edit::Side(side) => {
                let drawn = cells.iter().all(|&cell| self.has_side(cell, side));
                self.with_sides(&sides_of(&cells, &[side]), !drawn)
            }
        }
        .ok_or(match edit {
            Edit::Erase if self.is_given(first) => Refusal::Given(first),
            _ => Refusal::NoChange,
        })
    }

    /// The centre of the one box that a selection stands for, if it is not a list of centres. That is
    /// the box that it spans. A small box has no middle cell to aim at, so any of its cells stands for
    /// one that is drawn, and one that would leave the grid is moved in.
    fn box_meant_by(&self, cells: &[Cell]) -> Option<Cell> {
        let (shape, size) = (self.geometry().shape, self.size());
        let mut near = self.geometry().centres_near(*cells.first()?);
        if cells.iter().all(|&cell| cell.is_within(size) && self.square(cell).framed) {
            return None;
        }
        if let [cell] = *cells {
            let nearest = || {
                near.min_by_key(|at| at.row.abs_diff(cell.row) + at.column.abs_diff(cell.column))
            };
            return self.box_at(cell).or_else(nearest).filter(|_| shape != BoxShape::CLASSIC);
        }
        let spans = |line: fn(&Cell) -> u8, length: u8| {
            cells.iter().any(|a| cells.iter().any(|b| line(a) + length - 1 == line(b)))
        };
        (spans(|cell| cell.row, shape.height) && spans(|cell| cell.column, shape.width))
            .then(|| near.find(|&centre| cells.iter().all(|&cell| shape.holds(centre, cell))))?
    }

    /// The cells that can take the edit or, if none can, why the first cannot.
    fn able_to_take(&self, cells: &[Cell], edit: Edit) -> Result<Vec<Cell>, Refusal> {
        // Which boxes were left out would be hard to see, so they are drawn all or none.
        if edit == Edit::Frame
            && let Some(refusal) = cells.iter().find_map(|&cell| self.refusal(cell, edit))
        {
            return Err(refusal);
        }
        let able: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.refusal(cell, edit).is_none()).collect();
        match self.refusal(cells[0], edit) {
            Some(refusal) if able.is_empty() => Err(refusal),
            _ => Ok(able),
        }
    }

    fn refusal(&self, cell: Cell, edit: Edit) -> Option<Refusal> {
        let shape = self.geometry().shape;
        match edit {
            Edit::Digit(digit) | Edit::Mark(_, digit) if !shape.digits().contains(digit) => {
                Some(Refusal::AboveDigits(shape.area()))
            }
            Edit::Empty | Edit::Frame if self.geometry().has_fixed_boxes() => {
                Some(Refusal::FixedBoxes)
            }
            Edit::Digit(_) | Edit::Mark(..) | Edit::Empty if self.is_given(cell) => {
                Some(Refusal::Given(cell))
            }
            Edit::Mark(..) if self.entry(cell) != Entry::Blank => Some(Refusal::NotBlank),
            Edit::Empty if self.clue(cell) == Some(Clue::Filled) => Some(Refusal::Filled(cell)),
            Edit::Frame if !self.geometry().is_inner(cell) => Some(Refusal::OffGrid(cell)),
            _ => None,
        }
    }

    fn erasing(&self, cells: &[Cell]) -> Option<Move> {
        let own = || cells.iter().copied().filter(|&cell| !self.is_given(cell));
        let unmark = |_, square: &mut Square| {
            (square.centre_marks, square.corner_marks) = (DigitSet::EMPTY, DigitSet::EMPTY);
        };
        self.changing(own(), |_, square| square.entry = Entry::Blank)
            .or_else(|| self.changing(own(), unmark))
            .or_else(|| self.changing(cells.iter().copied(), |_, square| square.shade = 0))
            .or_else(|| self.with_sides(&sides_of(cells, &Side::ALL), false))
    }
}

fn sides_of(cells: &[Cell], sides: &[Side]) -> Vec<(Cell, Side)> {
    cells.iter().flat_map(|&cell| sides.iter().map(move |&side| (cell, side))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::history::Game;
    use crate::base::rng::Rng;
    use crate::puzzle::game::testing::{
        cells, edited, madrigal, random_request, setters_puzzle, unchecked_puzzle,
    };
    use crate::puzzle::{Geometry, Puzzle};

    const FIVE: Digit = Digit::of(5);

    #[test]
    fn a_mark_is_added_until_every_cell_has_it_and_then_removed() {
        let mark = Edit::Mark(Pencil::Corner, FIVE);
        let marked = |position: &Position| {
            position.cells().filter(|&at| position.square(at).corner_marks.contains(FIVE)).count()
        };
        let both = edited(&edited(&madrigal(), "r1c1", mark), "r1c1 r1c2", mark);
        assert_eq!(marked(&both), 2);
        assert_eq!(marked(&edited(&both, "r1c1 r1c2", mark)), 0);
    }

    #[test]
    fn erasing_takes_off_the_digit_then_the_marks_then_the_shade() {
        let mut layers = vec![madrigal()];
        for edit in [Edit::Shade, Edit::Mark(Pencil::Centre, FIVE), Edit::Digit(FIVE)] {
            layers.push(edited(&layers[layers.len() - 1], "r2c2", edit));
        }
        for pair in layers.windows(2) {
            assert_eq!(edited(&pair[1], "r2c2", Edit::Erase), pair[0]);
        }
        assert_eq!(layers[0].edit(&cells("r2c2"), Edit::Erase), Err(Refusal::NoChange));
    }

    #[test]
    fn a_box_that_would_leave_the_grid_is_refused_with_the_reason() {
        let refusal = madrigal().edit(&cells("r10c5 r11c5"), Edit::Frame).unwrap_err();
        assert_eq!(refusal.to_string(), "A box around r11c5 would leave the grid.");
    }

    #[test]
    fn a_selection_that_spans_a_box_draws_that_box() {
        let [five, seven] =
            [1, 3].map(|at| Position::new(Puzzle::with_geometry(Geometry::OFFERED[at])));
        let drawn = |start, names| edited(start, names, Edit::Frame).centres();
        assert_eq!(drawn(&five, "r4c4 r4c5 r5c4 r5c5"), cells("r4c4"));
        assert_eq!(drawn(&five, "r3c2 r2c3"), cells("r2c2"));
        assert_eq!(drawn(&five, "r1c1 r1c3"), cells("r1c1 r1c3"));
        assert_eq!(drawn(&seven, "r1c1 r1c2 r2c3"), cells("r1c2"));
        assert_eq!(drawn(&madrigal(), "r1c1 r2c2 r3c3"), cells("r2c2"));
    }

    #[test]
    fn a_small_box_is_drawn_from_the_edge_and_removed_from_any_of_its_cells() {
        let start = Position::new(Puzzle::with_geometry(Geometry::OFFERED[3]));
        let drawn = edited(&start, "r7c1", Edit::Frame);
        assert_eq!(drawn.centres(), cells("r6c2"));
        assert_eq!(edited(&drawn, "r6c3", Edit::Frame), start);
    }

    #[test]
    fn a_digit_that_a_small_box_lacks_is_refused_from_a_key_and_from_a_link() {
        let (small, cell) = (Position::new(unchecked_puzzle()), cells("r1c1"));
        for edit in [Edit::Digit(FIVE), Edit::Mark(Pencil::Corner, FIVE)] {
            assert_eq!(small.edit(&cell, edit), Err(Refusal::AboveDigits(4)));
            assert_eq!(small.apply(&madrigal().edit(&cell, edit).unwrap()), None);
        }
        assert!(small.edit(&cell, Edit::ShadeWith(FIVE)).is_ok());
    }

    #[test]
    fn no_edit_changes_a_given() {
        let start = Position::new(setters_puzzle());
        let (mut position, mut rng) = (start.clone(), Rng::new(5));
        for _ in 0..900 {
            let (cells, edit) = random_request(&position, &mut rng);
            let Ok(mv) = position.edit(&cells, edit) else { continue };
            position = position.apply(&mv).unwrap();
            for cell in start.cells().filter(|&cell| start.is_given(cell)) {
                assert_eq!(position.entry(cell), start.entry(cell));
            }
        }
    }
}
