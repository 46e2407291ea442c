//! A grid in play, with the digits that each blank cell may still hold.

use super::{Effect, Step};
use crate::classic::units::{Unit, peers};
use crate::{Cell, CellSet, Digit, DigitSet, Grid};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A digit that a cell might hold. It prints as `5 in r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: usize,
    pub digit: Digit,
}

impl Candidate {
    pub(super) const COUNT: usize = 81 * 9;

    pub const fn new(cell: usize, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The same digit in each of those cells.
    pub(crate) fn each(cells: CellSet, digit: Digit) -> impl Iterator<Item = Self> + Clone {
        cells.iter().map(move |cell| Self::new(cell, digit))
    }

    pub(super) const fn index(self) -> usize {
        self.cell * 9 + self.digit.index()
    }

    /// Whether the two cannot both be right.
    pub(super) fn is_rival_of(self, other: Self) -> bool {
        if self.digit == other.digit {
            peers(self.cell).contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit, Cell::at(self.cell, 9))
    }
}

/// The digits placed, and the candidates left, kept both by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    grid: Grid,
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Candidates {
    /// Each blank cell starts with the digits that it does not see.
    pub fn new(grid: &Grid) -> Self {
        let mut candidates =
            Self { grid: Grid::EMPTY, by_cell: [DigitSet::ALL; 81], by_digit: [CellSet::ALL; 9] };
        for (cell, digit) in (0..81).filter_map(|cell| Some((cell, grid.get(cell)?))) {
            candidates.place(Candidate::new(cell, digit));
        }
        candidates
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// What a blank cell may hold. A filled cell has no candidates.
    pub fn of(&self, cell: usize) -> DigitSet {
        self.by_cell[cell]
    }

    /// What each cell may hold, counting a placed digit as its cell's one choice.
    pub fn choices(&self) -> [DigitSet; 81] {
        std::array::from_fn(|cell| self.grid.get(cell).map_or(self.by_cell[cell], DigitSet::only))
    }

    pub fn is_full(&self) -> bool {
        !self.grid.values().contains(&0)
    }

    pub fn apply(&mut self, step: &Step) {
        match &step.effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => candidates.iter().for_each(|&each| self.remove(each)),
        }
    }

    /// Takes from a cell every candidate outside `digits`.
    pub(super) fn restrict(&mut self, cell: usize, digits: DigitSet) {
        for digit in (self.by_cell[cell] - digits).iter() {
            self.remove(Candidate::new(cell, digit));
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.restrict(cell, DigitSet::EMPTY);
        Candidate::each(self.places(digit) & peers(cell), digit).for_each(|each| self.remove(each));
    }

    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// The blank cells that may hold `digit`.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub(crate) fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// The cells that have candidates.
    pub(super) fn blanks(&self) -> CellSet {
        self.by_digit.iter().fold(CellSet::EMPTY, |blanks, &places| blanks | places)
    }

    /// The cells with exactly `count` candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        self.blanks().iter().filter(|&cell| self.by_cell[cell].len() == count).collect()
    }

    /// The candidates in those cells that are among those digits.
    pub(crate) fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        digits.iter().flat_map(|digit| Candidate::each(self.places(digit) & cells, digit)).collect()
    }

    /// What must go if one of `cells` holds `digit`: that digit, wherever it sees them all.
    pub(super) fn seeing_all(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        Candidate::each(self.places(digit) & common_peers(cells), digit).collect()
    }

    /// The candidates that cannot be right if this one is.
    pub(super) fn rivals(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let others = (self.by_cell[cell] - DigitSet::only(digit)).iter();
        let in_cell = others.map(|other| Candidate::new(cell, other));
        in_cell.chain(Candidate::each(self.places(digit) & peers(cell), digit)).collect()
    }

    /// What must go if at least one of `options` is right.
    pub(super) fn rivals_of_all(&self, options: &[Candidate]) -> Vec<Candidate> {
        let mut rivals = options.first().map_or_else(Vec::new, |&first| self.rivals(first));
        rivals.retain(|rival| options.iter().all(|&option| rival.is_rival_of(option)));
        rivals
    }
}

/// The cells that see every one of `cells`.
pub(super) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & peers(cell))
}

/// The units that hold every one of `cells`.
pub(crate) fn units_around(cells: CellSet) -> impl Iterator<Item = Unit> {
    let through_first = cells.iter().take(1).flat_map(Unit::through);
    through_first.filter(move |unit| cells.is_subset(unit.cells()))
}
