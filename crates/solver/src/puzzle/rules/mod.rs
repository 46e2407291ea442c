//! The rules that a puzzle adds to those of its geometry. Each kind has one file, which implements
//! [`Kind`]. `docs/rules.md` says how to add one.

mod breaks;
pub mod cage;
mod contents;
pub mod neighbours;
#[cfg(test)]
mod tests;

pub use breaks::{Break, Unit};
pub use contents::{Content, Contents};

use super::tile::Tile;
use super::{Geometry, PuzzleError};
use crate::{Cell, DigitSet};
use cage::Cage;
use neighbours::NeighbourRules;
use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// All that the game, the solver and the board know of one kind of rule.
pub trait Kind {
    /// The cells that it is drawn on: none, if it holds everywhere.
    fn cells(&self) -> Vec<Cell>;

    /// Whether it is well formed, on its own and beside the rules before it.
    fn validate(&self, geometry: Geometry, earlier: &[Rule]) -> Result<(), PuzzleError>;

    /// Adds the breaks that no way of settling the open cells could mend. It reads only the
    /// rule's own cells, so it gives away no deduction. With every cell settled, no break means
    /// that the rule holds.
    fn breaks(&self, contents: &Contents, breaks: &mut Vec<Break>);

    /// The same rule, as the solver is told it.
    fn constraints(&self, geometry: Geometry) -> Vec<Constraint>;

    /// A paragraph for the player. One that repeats the paragraph before it is left out.
    fn words(&self, is_only_one_of_its_kind: bool) -> String;

    fn shapes(&self) -> Vec<Shape>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Cage(Cage),
    Neighbours(NeighbourRules),
}

impl Rule {
    pub fn kind(&self) -> &dyn Kind {
        match self {
            Self::Cage(cage) => cage,
            Self::Neighbours(rules) => rules,
        }
    }

    /// Where its kind comes in a list of rules.
    pub(super) const fn rank(&self) -> u8 {
        match self {
            Self::Cage(_) => 0,
            Self::Neighbours(_) => 1,
        }
    }
}

/// What a solver understands. An empty cell meets each of these, and adds nothing to a sum.
pub enum Constraint {
    /// The digits in these cells differ, and make the sum if there is one.
    Distinct { cells: Vec<Cell>, sum: Option<u8> },
    /// For each digit, by its index, those that may share a side with it.
    Touching([DigitSet; 9]),
    /// Every box is filled in one of these ways.
    EveryBox(Vec<Tile>),
}

/// Something to draw for a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A dashed line round the cells, with the label in the corner of the first.
    Cage { cells: Vec<Cell>, label: Option<String> },
}

/// A puzzle's rules. They are kept kind by kind, so that the same puzzle is always the same list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules(Vec<Rule>);

impl Rules {
    pub fn add(&mut self, rule: Rule) {
        if rule != Rule::Neighbours(NeighbourRules::EMPTY) {
            self.0.insert(self.partition_point(|other| other.rank() <= rule.rank()), rule);
        }
    }

    pub fn retain(&mut self, keep: impl FnMut(&Rule) -> bool) {
        self.0.retain(keep);
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.iter().flat_map(|rule| rule.kind().shapes()).collect()
    }
}

impl Deref for Rules {
    type Target = [Rule];

    fn deref(&self) -> &[Rule] {
        &self.0
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        let mut all = Self::default();
        rules.into_iter().for_each(|rule| all.add(rule));
        all
    }
}
