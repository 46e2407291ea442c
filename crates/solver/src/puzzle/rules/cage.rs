//! A killer cage.

use super::breaks::Evidence;
use super::{Break, Constraint, Content, Contents, Kind, Rule, Rules, Shape, Unit};
use crate::puzzle::{Geometry, PuzzleError};
use crate::{Cell, Digit, DigitSet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt;

/// Cells whose digits differ. An empty cell adds nothing to the sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub cells: BTreeSet<Cell>,
    pub sum: Option<u8>,
}

fn cages(rules: &[Rule]) -> impl Iterator<Item = &Cage> {
    rules.iter().filter_map(|rule| if let Rule::Cage(cage) = rule { Some(cage) } else { None })
}

impl Rules {
    pub fn cages(&self) -> impl Iterator<Item = &Cage> {
        cages(self)
    }

    pub(crate) fn cages_mut(&mut self) -> impl Iterator<Item = &mut Cage> {
        self.0.iter_mut().filter_map(|it| if let Rule::Cage(cage) = it { Some(cage) } else { None })
    }
}

impl Kind for Cage {
    fn cells(&self) -> Vec<Cell> {
        self.cells.iter().copied().collect()
    }

    fn validate(&self, geometry: Geometry, earlier: &[Rule]) -> Result<(), PuzzleError> {
        let is_taken = |cell: &&Cell| cages(earlier).any(|cage| cage.cells.contains(cell));
        if let Some(&cell) = self.cells.iter().find(is_taken) {
            return Err(PuzzleError::Overlap(cell));
        }
        let number = cages(earlier).count() + 1;
        let &cell = self.cells.first().ok_or(PuzzleError::EmptyCage(number))?;
        let most = (1..=geometry.shape.area() as u8).rev().take(self.cells.len()).sum();
        match self.sum {
            Some(sum) if sum > most => Err(PuzzleError::Sum { cell, sum, most }),
            _ => Ok(()),
        }
    }

    fn breaks(&self, contents: &Contents, breaks: &mut Vec<Break>) {
        let cells = self.cells.iter().copied();
        contents.repeats(Unit::Cage, cells.clone(), breaks);
        let Some(sum) = self.sum else { return };
        let count = |content| cells.clone().filter(|&cell| contents.get(cell) == content).count();
        let to_come = count(Content::Filled)..=count(Content::Filled) + count(Content::Open);
        let digits = cells.clone().filter_map(|cell| contents.digit(cell));
        let reached = total(digits.clone());
        let unused = contents.geometry.shape.digits() - digits.collect();
        let completes = |more: DigitSet| {
            to_come.contains(&more.len())
                && more.is_subset(unused)
                && reached + total(more.iter()) == u32::from(sum)
        };
        if !(0..=unused.bits()).map(DigitSet::from_bits).any(completes) {
            let reached = (*to_come.end() == 0).then_some(reached);
            breaks.push(Break::Cage(WrongTotal { cells: self.cells(), sum, reached }));
        }
    }

    fn constraints(&self, _: Geometry) -> Vec<Constraint> {
        vec![Constraint::Distinct { cells: self.cells(), sum: self.sum }]
    }

    fn words(&self, is_only_one_of_its_kind: bool) -> String {
        match self.sum {
            Some(sum @ 10..) if is_only_one_of_its_kind && self.cells.len() == 2 => {
                format!("The two digits in the cage sum to {sum}.")
            }
            _ => "Digits in a cage differ, and sum to the total in its corner if it has one. An \
                  empty cell adds nothing."
                .into(),
        }
    }

    fn shapes(&self) -> Vec<Shape> {
        vec![Shape::Cage { cells: self.cells(), label: self.sum.map(|sum| sum.to_string()) }]
    }
}

fn total(digits: impl Iterator<Item = Digit>) -> u32 {
    digits.map(|digit| u32::from(digit.get())).sum()
}

/// A total that arithmetic rules out. `reached` is the sum once every cell is settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongTotal {
    cells: Vec<Cell>,
    sum: u8,
    reached: Option<u32>,
}

impl Evidence for WrongTotal {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn label(&self) -> &'static str {
        "cage total"
    }
}

impl fmt::Display for WrongTotal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, sum) = (self.cells[0], self.sum);
        match self.reached {
            Some(reached) => write!(f, "The cage at {first} sums to {reached}, not {sum}."),
            None => write!(f, "The cage at {first} can no longer sum to {sum}."),
        }
    }
}
