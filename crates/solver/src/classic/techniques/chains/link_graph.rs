//! The candidates as a graph: what the rules still demand, and which candidates compete.

use crate::classic::techniques::{Candidate, Candidates};
use crate::classic::units::Unit;
use crate::{CellSet, Digit, DigitSet};

/// Something that exactly one candidate must supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    Cell(usize),
    Digit(Unit, Digit),
}

impl Demand {
    pub const COUNT: usize = 81 + 27 * 9;

    pub fn all() -> impl Iterator<Item = Self> {
        let digits = Unit::all().flat_map(|unit| Digit::all().map(move |d| Self::Digit(unit, d)));
        (0..81).map(Self::Cell).chain(digits)
    }

    /// The four that a candidate would meet.
    pub fn met_by(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, block] = Unit::through(cell).map(|unit| Self::Digit(unit, digit));
        [Self::Cell(cell), block, row, column]
    }

    pub fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell,
            Self::Digit(unit, digit) => 81 + unit.index() * 9 + digit.index(),
        }
    }
}

pub(super) struct LinkGraph {
    pub candidates: Vec<Candidate>,
    options: Vec<Vec<Candidate>>,
    rivals: Vec<Vec<Candidate>>,
}

impl LinkGraph {
    pub fn new(candidates: &Candidates) -> Self {
        let all = candidates.among(CellSet::ALL, DigitSet::ALL);
        let mut options = vec![Vec::new(); Demand::COUNT];
        let mut rivals = vec![Vec::new(); Candidate::COUNT];
        for &candidate in &all {
            rivals[candidate.index()] = candidates.rivals(candidate);
            for demand in Demand::met_by(candidate) {
                options[demand.index()].push(candidate);
            }
        }
        Self { candidates: all, options, rivals }
    }

    pub fn options(&self, demand: Demand) -> &[Candidate] {
        &self.options[demand.index()]
    }

    /// The candidates weakly linked to this one.
    pub fn rivals(&self, candidate: Candidate) -> &[Candidate] {
        &self.rivals[candidate.index()]
    }

    /// The candidates strongly linked to this one.
    pub fn partners(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        Demand::met_by(candidate).into_iter().filter_map(move |demand| {
            match *self.options(demand) {
                [first, second] => Some(if first == candidate { second } else { first }),
                _ => None,
            }
        })
    }
}
