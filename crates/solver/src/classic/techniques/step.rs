//! One step of a solution: what it does, what it rests on, and how to say it.

use super::phrases::{cells_in_words, digits_in_words, name};
use super::{Candidate, Rating};
use crate::base::words::joined;
use crate::classic::units::Unit;
use crate::{CellSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A deduction, with three sentences that give away more and more of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: String,
    pub rating: Rating,
    pub effect: Effect,
    pub evidence: Evidence,
    /// Where to look.
    pub nudge: String,
    /// What is there to be seen.
    pub pattern: String,
    /// What follows, and why.
    pub conclusion: String,
    /// The side chains that a nested forcing chain relies on.
    pub working: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

/// What to draw on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// The units in which the pattern lies.
    pub units: Vec<Unit>,
    /// The units on which it acts.
    pub crossing: Vec<Unit>,
    pub cells: CellSet,
    pub candidates: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
}

/// Which side of the argument a candidate is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Part of the pattern, or supposed right.
    On,
    /// The pattern's other colour, or supposed wrong.
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// Strong: if `from` is wrong, `to` is right. Weak: if `from` is right, `to` is wrong.
    pub strong: bool,
}

/// A clause: `r1c2 is 5`, or `remove 4 from r5c8 and r9c3; 1 and 7 from r2c2`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let removed = match self {
            Self::Place(placed) => return write!(f, "{} is {}", name(placed.cell), placed.digit),
            Self::Remove(removed) => removed,
        };
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all() {
            let of_digit = removed.iter().filter(|each| each.digit == digit);
            let cells: CellSet = of_digit.map(|each| each.cell).collect();
            match groups.iter_mut().find(|(_, same)| *same == cells) {
                Some((digits, _)) => digits.insert(digit),
                None if cells.is_empty() => {}
                None => groups.push((DigitSet::only(digit), cells)),
            }
        }
        let clauses = groups.into_iter().map(|(digits, cells)| {
            format!("{} from {}", digits_in_words(digits, "and"), cells_in_words(cells, "and"))
        });
        write!(f, "remove {}", joined(clauses, "; "))
    }
}
