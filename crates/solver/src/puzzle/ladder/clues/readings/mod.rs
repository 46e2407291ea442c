//! Each kind of constraint as a machine that reads a clue's values one cell at a time.

mod between;
mod cage;
mod contains;
mod line;
mod one_of;
mod region_sum;
mod run;
mod sandwich;
mod sum;
mod x_sum;

pub use cage::Cage;

use crate::Cell;
use crate::puzzle::Geometry;
use crate::puzzle::rules::Constraint;

/// What a reading remembers of the cells so far. It starts at 0.
pub type Memory = u32;

/// The cell that is being read.
#[derive(Clone, Copy)]
pub struct Next {
    pub at: usize,
    pub value: u32,
    /// The least and the most that the cells after it can add up to.
    pub least_ahead: u32,
    pub most_ahead: u32,
    /// Whether it is in another box than the cell before, if both hold digits.
    pub is_across_border: bool,
}

pub trait Reading {
    /// What to remember after this cell, or `None` if the clue is broken.
    fn read(&self, memory: Memory, next: Next) -> Option<Memory>;

    /// Whether the clue holds once all its cells are read.
    fn accepts(&self, _: Memory) -> bool {
        true
    }

    /// Whether the digits so far matter to those after `at`, given what it then remembers.
    fn is_counting(&self, _: Memory, _at: usize) -> bool {
        true
    }

    /// Whether it reads [`Next::is_across_border`].
    fn minds_borders(&self) -> bool {
        false
    }

    /// What its cells add up to, if it says.
    fn total(&self) -> Option<u32> {
        None
    }

    /// Whether its first cell is the sum of the others, as on most arrows.
    fn starts_with_its_total(&self) -> bool {
        false
    }

    /// One way to fill it, such as `1 + 3`, if a list of those helps to explain it.
    fn way(&self, _values: &[u32]) -> Option<String> {
        None
    }
}

/// No clue at all, for asking what some cells can hold by themselves.
pub struct Anything;

impl Reading for Anything {
    fn read(&self, memory: Memory, _: Next) -> Option<Memory> {
        Some(memory)
    }
}

type Read = (Vec<Cell>, Box<dyn Reading>);

/// The readings of one rule's constraints. Digits that merely differ need none: they are peers.
pub fn of(constraints: Vec<Constraint>, geometry: Geometry) -> Vec<Read> {
    if let Some(whole) = line::joined(&constraints).or_else(|| contains::joined(&constraints)) {
        return vec![whole];
    }
    let (top, mut all) = (u32::from(geometry.top()), Vec::<Read>::new());
    for constraint in constraints {
        all.push(match constraint {
            Constraint::Distinct { cells, sum: Some(sum) } => (cells, Box::new(Cage(sum.into()))),
            // The ways to fill a box follow from the pairs of neighbours.
            Constraint::Distinct { sum: None, .. } | Constraint::EveryBox(_) => continue,
            Constraint::Touching(friends) => {
                all.extend(line::neighbours(friends, geometry));
                continue;
            }
            Constraint::Pair { .. } | Constraint::Contains { .. } => {
                let alone = [constraint];
                all.extend(line::joined(&alone).or_else(|| contains::joined(&alone)));
                continue;
            }
            Constraint::OneOf { cell, allowed } => (vec![cell], Box::new(one_of::OneOf(allowed))),
            Constraint::Linear { terms, total } => sum::of(terms, total),
            Constraint::Run { cells } => {
                let length = cells.len();
                (cells, Box::new(run::Run(length)))
            }
            Constraint::Between { ends, inner } => {
                ([&ends[..], &inner].concat(), Box::new(between::Between))
            }
            Constraint::Chain { cells, allowed } => (cells, Box::new(line::Skipping(allowed))),
            Constraint::EqualPieces { cells } => region_sum::of(cells, top),
            Constraint::Sandwich { cells, sum } => {
                (cells, Box::new(sandwich::Sandwich { top, sum: sum.into() }))
            }
            Constraint::XSum { cells, sum } => (cells, Box::new(x_sum::XSum(sum.into()))),
        });
    }
    all
}
