//! Finds the breaks in a position, and judges a win by the rules.

use super::{BOXES, Break, Entry, House, Position, Stage, box_around, is_in_box};
use crate::chapters::madrigal::essay::boxes::Tile;
use crate::chapters::madrigal::essay::centres::Spacing;
use crate::puzzle::Clue;
use crate::{Cell, Digit, DigitSet};

/// Every cell's digit in reading order, with `None` where there is none.
pub type Filling = Vec<Option<Digit>>;

/// The centres of the boxes of 1–9 that hold all the digits of `filling`, if it falls into such.
pub fn boxes_of(filling: &[Option<Digit>], size: u8) -> Option<Vec<Cell>> {
    let mut rest = filling.to_vec();
    let mut centres = Vec::new();
    // The first digit in reading order can only be a box's top left corner.
    while let Some(corner) = rest.iter().position(Option::is_some) {
        let centre = Cell::at(corner, size).offset(1, 1, size - 1)?;
        let digits =
            box_around(centre).into_iter().filter_map(|cell| rest[cell.index(size)].take());
        (digits.collect::<DigitSet>() == DigitSet::ALL).then_some(())?;
        centres.push(centre);
    }
    Some(centres)
}

impl Position {
    pub fn filling(&self) -> Filling {
        self.cells().map(|cell| self.digit(cell)).collect()
    }

    /// The box that finishes Guided's first stage, once it is complete and breaks nothing.
    pub fn found_box(&self) -> Option<Tile> {
        (self.stage() == Stage::FindBox).then_some(())?;
        let digits: Option<Vec<Digit>> = self.filling().into_iter().collect();
        Tile::new(digits?.try_into().ok()?).filter(|tile| tile.obeys(self.puzzle().rules))
    }

    /// The digits that are on the board as often as it has boxes.
    pub fn spent_digits(&self) -> DigitSet {
        let (filling, boxes) =
            (self.filling(), if self.stage() == Stage::FindBox { 1 } else { BOXES });
        let count = |digit| filling.iter().filter(|&&held| held == Some(digit)).count();
        Digit::all().filter(|&digit| count(digit) >= boxes).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.solved_boxes().is_some()
    }

    /// The centres of the nine boxes, if the digits obey every rule, whatever else is drawn.
    pub fn solved_boxes(&self) -> Option<Vec<Cell>> {
        self.findings.solved_boxes.get_or_init(|| self.find_solved_boxes()).clone()
    }

    fn find_solved_boxes(&self) -> Option<Vec<Cell>> {
        let centres = boxes_of(&self.filling(), self.size()).filter(|all| all.len() == BOXES)?;
        (self.shortfalls().is_empty() && self.digit_breaks().is_empty()).then_some(centres)
    }

    /// Every broken rule. A solved position has none, even if stale boxes or marks are left on it.
    pub fn breaks(&self) -> Vec<Break> {
        self.findings.breaks.get_or_init(|| self.find_breaks()).clone()
    }

    fn find_breaks(&self) -> Vec<Break> {
        if self.is_solved() {
            return Vec::new();
        }
        let centres = self.centres();
        let mut breaks = self.overlaps(&centres);
        breaks.extend(self.digit_breaks());
        // Copies cannot repeat a digit unless they overlap, which has been said.
        for &centre in centres.iter().filter(|_| !self.is_placing_copies()) {
            self.add_repeats(House::Box, &box_around(centre), &mut breaks);
        }
        breaks.extend(self.cages().iter().filter_map(|cage| self.cage_break(cage)));
        breaks.extend(self.cells().filter_map(|cell| self.misplaced(cell, &centres)));
        if breaks.is_empty() {
            breaks.extend(self.breaks_of_a_full_grid());
        }
        breaks
    }

    fn overlaps(&self, centres: &[Cell]) -> Vec<Break> {
        let mut breaks = Vec::new();
        for (index, &a) in centres.iter().enumerate() {
            // One for each box is enough to mark it, and a grid full of boxes stays readable.
            let crowding = centres[..index].iter().find(|&&b| Spacing::Boxes.crowds(a, b));
            breaks.extend(crowding.map(|&b| Break::Overlap { centres: [b, a] }));
        }
        if breaks.is_empty() && centres.len() > BOXES {
            breaks.push(Break::TooManyBoxes { centres: centres.to_vec() });
        }
        breaks
    }

    /// The breaks that need no box to be drawn: neighbours, and repeats in lines and cages.
    fn digit_breaks(&self) -> Vec<Break> {
        let (size, filling) = (self.size(), self.filling());
        let digit = |cell: Cell| filling[cell.index(size)];
        let mut breaks = Vec::new();
        for here in self.cells() {
            for there in [here.offset(0, 1, size), here.offset(1, 0, size)].into_iter().flatten() {
                let (Some(a), Some(b)) = (digit(here), digit(there)) else { continue };
                breaks.extend(
                    self.puzzle().rules.broken_by(a, b).iter().map(|rule| Break::Neighbours {
                        rule,
                        cells: [here, there],
                        digits: [a, b],
                    }),
                );
            }
        }
        // A lone box says once that a digit repeats, and not again for its rows and columns.
        for line in (0..size).filter(|_| self.stage() != Stage::FindBox) {
            let row: Vec<Cell> = (0..size).map(|column| Cell::new(line, column)).collect();
            let column: Vec<Cell> = (0..size).map(|row| Cell::new(row, line)).collect();
            self.add_repeats(House::Row(line), &row, &mut breaks);
            self.add_repeats(House::Column(line), &column, &mut breaks);
        }
        for cage in self.cages() {
            let cells: Vec<Cell> = cage.cells.iter().copied().collect();
            self.add_repeats(House::Cage, &cells, &mut breaks);
        }
        breaks
    }

    fn add_repeats(&self, house: House, cells: &[Cell], breaks: &mut Vec<Break>) {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in cells.iter().filter_map(|&cell| self.digit(cell)).map(DigitSet::only) {
            repeated |= seen & digit;
            seen |= digit;
        }
        breaks.extend(repeated.iter().map(|digit| {
            let holding = cells.iter().copied().filter(|&cell| self.digit(cell) == Some(digit));
            Break::Repeat { house, digit, cells: holding.collect() }
        }));
    }

    /// An empty cell inside a box, or a filled one that no box could hold.
    fn misplaced(&self, cell: Cell, centres: &[Cell]) -> Option<Break> {
        let entry = self.entry(cell);
        let boxed = centres.iter().any(|&centre| is_in_box(cell, centre));
        if entry == Entry::Empty {
            return boxed.then_some(Break::EmptyInBox { cell });
        }
        let is_filled = entry != Entry::Blank || self.clue(cell) == Some(Clue::Filled);
        let has_room = |centre: Cell| {
            centres.len() < BOXES
                && !centres.iter().any(|&drawn| Spacing::Boxes.crowds(drawn, centre))
                && box_around(centre).iter().all(|&cell| self.entry(cell) != Entry::Empty)
        };
        (is_filled && !boxed && !self.centres_near(cell).any(has_room))
            .then_some(Break::Boxless { cell, digit: entry.digit() })
    }

    /// Why a grid with all its digits is not solved, when nothing else says so.
    fn breaks_of_a_full_grid(&self) -> Vec<Break> {
        let cells: Vec<Cell> = self.cells().filter(|&cell| self.digit(cell).is_some()).collect();
        if cells.len() < 9 * BOXES {
            return Vec::new();
        }
        if cells.len() > 9 * BOXES || boxes_of(&self.filling(), self.size()).is_none() {
            return vec![Break::NotNineBoxes { cells }];
        }
        self.shortfalls()
    }

    /// The clues and totals that are not met if every cell still blank stays empty.
    fn shortfalls(&self) -> Vec<Break> {
        let needs_digit =
            |&cell: &Cell| self.digit(cell).is_none() && self.clue(cell) == Some(Clue::Filled);
        let uncovered =
            self.cells().filter(needs_digit).map(|cell| Break::Boxless { cell, digit: None });
        let short = self.cages().iter().filter_map(|cage| {
            let reached = self.cage_total(cage);
            let sum = cage.sum.filter(|&sum| u32::from(sum) != reached)?;
            let cells = cage.cells.iter().copied().collect();
            Some(Break::Cage { cells, sum, reached: Some(reached) })
        });
        uncovered.chain(short).collect()
    }
}

#[cfg(test)]
mod tests;
