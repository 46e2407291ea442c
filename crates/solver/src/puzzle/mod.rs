//! A puzzle as a value: Madrigal, a classic sudoku or a setter's own.

pub mod deconstruct;
pub mod draft;
pub mod game;
mod geometry;
pub mod reconcile;
pub mod rules;
pub mod tile;
mod words;

pub use geometry::{BoxShape, Geometry};
pub use rules::{cage::Cage, neighbours};
pub use words::rules_in_words;

use crate::{Cell, Digit, Grid};
use neighbours::NeighbourRules;
use rules::{Break, Content, Contents, Rule, Rules, Unit};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The widths that a board may have.
pub const SIZES: RangeInclusive<u8> = 9..=14;

/// The most characters in a title, or in an author's name.
pub const LONGEST_NAME: usize = 200;

/// The width of Madrigal's grid.
pub const MADRIGAL_SIZE: u8 = 11;

/// The cells of Madrigal's cage, the upper first.
pub const MADRIGAL_CAGE: [Cell; 2] = [Cell::new(9, 8), Cell::new(10, 8)];
pub const MADRIGAL_SUM: u8 = 11;

/// A board that is to hold boxes of digits, with no repeat in a row or column, under its clues and
/// rules. Where the boxes fill the board and there is no rule, it is a classic sudoku.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub title: String,
    pub author: String,
    pub geometry: Geometry,
    pub clues: BTreeMap<Cell, Clue>,
    pub rules: Rules,
}

/// What the setter says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    Given(Digit),
    /// It lies in no box.
    Empty,
    /// It lies in a box.
    Filled,
}

/// Why a description is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("the size is {0}, and must be from 9 to 14")]
    Size(u8),
    #[error("{cell} is off the {size}×{size} grid")]
    OffGrid { cell: Cell, size: u8 },
    #[error("cages overlap at {0}")]
    Overlap(Cell),
    #[error("cage {0} has no cells")]
    EmptyCage(usize),
    #[error("the cage at {cell} cannot sum to {sum}: its digits reach {most} at most")]
    Sum { cell: Cell, sum: u8, most: u8 },
    #[error("a title or an author has at most {LONGEST_NAME} characters")]
    LongName,
}

impl Puzzle {
    /// A grid with 3×3 boxes, and no clue or rule.
    pub fn blank(size: u8) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            geometry: Geometry::new(size, BoxShape::CLASSIC),
            clues: BTreeMap::new(),
            rules: Rules::default(),
        }
    }

    pub fn madrigal() -> Self {
        let cage = Cage { cells: MADRIGAL_CAGE.into(), sum: Some(MADRIGAL_SUM) };
        Self {
            title: "Madrigal".into(),
            author: "Fafrd".into(),
            rules: Rules::from_iter([Rule::Cage(cage), Rule::Neighbours(NeighbourRules::ALL)]),
            ..Self::blank(MADRIGAL_SIZE)
        }
    }

    pub fn classic(givens: &Grid) -> Self {
        let clue = |index| Some((Cell::at(index, 9), Clue::Given(givens.get(index)?)));
        Self { clues: (0..81).filter_map(clue).collect(), ..Self::blank(9) }
    }

    /// The puzzle without its title and author.
    pub fn unnamed(&self) -> Self {
        Self { title: String::new(), author: String::new(), ..self.clone() }
    }

    /// Whether the two differ in nothing but their titles and authors.
    pub fn plays_as(&self, other: &Self) -> bool {
        self.unnamed() == other.unnamed()
    }

    /// The givens, if this is a classic sudoku and nothing more.
    pub fn as_classic(&self) -> Option<Grid> {
        if self.geometry != Geometry::new(9, BoxShape::CLASSIC) || !self.rules.is_empty() {
            return None;
        }
        let mut givens = Grid::EMPTY;
        for (cell, clue) in &self.clues {
            match clue {
                Clue::Given(digit) => givens.set(cell.index(9), Some(*digit)),
                Clue::Empty => return None,
                Clue::Filled => {}
            }
        }
        Some(givens)
    }

    pub fn given(&self, cell: Cell) -> Option<Digit> {
        match self.clues.get(&cell) {
            Some(&Clue::Given(digit)) => Some(digit),
            _ => None,
        }
    }

    /// Refuses what no board could show. Givens that clash are a finding, and pass.
    pub fn check(&self) -> Result<(), PuzzleError> {
        let size = self.geometry.size;
        if !SIZES.contains(&size) || self.geometry != Geometry::new(size, BoxShape::CLASSIC) {
            return Err(PuzzleError::Size(size));
        }
        if [&self.title, &self.author].iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(PuzzleError::LongName);
        }
        let ruled = self.rules.iter().flat_map(|rule| rule.kind().cells());
        if let Some(cell) = self.clues.keys().copied().chain(ruled).find(|at| !at.is_within(size)) {
            return Err(PuzzleError::OffGrid { cell, size });
        }
        let mut rules = self.rules.iter().enumerate();
        rules.try_for_each(|(at, rule)| rule.kind().validate(self.geometry, &self.rules[..at]))
    }

    /// The breaks of its rows, columns, clues and rules, which need no box to be drawn.
    pub fn breaks(&self, contents: &Contents) -> Vec<Break> {
        let (mut breaks, size) = (Vec::new(), self.geometry.size);
        // A lone box says once that a digit repeats, and not again for its rows and columns.
        for line in (0..size).filter(|_| self.geometry.boxes > 1) {
            let (row, column) = (|at| Cell::new(line, at), |at| Cell::new(at, line));
            contents.repeats(Unit::Row(line), (0..size).map(row), &mut breaks);
            contents.repeats(Unit::Column(line), (0..size).map(column), &mut breaks);
        }
        for (&cell, &clue) in &self.clues {
            if clue == Clue::Filled && contents.get(cell) == Content::Empty {
                breaks.push(Break::Boxless { cell, digit: None });
            }
        }
        self.rules.iter().for_each(|rule| rule.kind().breaks(contents, &mut breaks));
        breaks
    }
}
