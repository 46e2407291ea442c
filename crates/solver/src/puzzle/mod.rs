//! A puzzle as a value: Madrigal, a classic sudoku or a setter's own.

pub mod deconstruct;
pub mod game;
pub mod neighbours;

use crate::puzzle::neighbours::NeighbourRules;
use crate::{Cell, Digit, Grid};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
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

/// A square grid that is to hold nine 3×3 boxes of 1–9, with no repeat in a row or column.
/// At size 9 the boxes have only one place to be, which makes it a classic sudoku.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub title: String,
    pub author: String,
    pub size: u8,
    pub clues: BTreeMap<Cell, Clue>,
    pub cages: Vec<Cage>,
    pub rules: NeighbourRules,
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

/// Cells whose digits differ. An empty cell adds nothing to the sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub cells: BTreeSet<Cell>,
    pub sum: Option<u8>,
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
    /// A grid with no clue, cage or neighbour rule.
    pub fn blank(size: u8) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            size,
            clues: BTreeMap::new(),
            cages: Vec::new(),
            rules: NeighbourRules::EMPTY,
        }
    }

    pub fn madrigal() -> Self {
        Self {
            title: "Madrigal".into(),
            author: "Fafrd".into(),
            cages: vec![Cage { cells: MADRIGAL_CAGE.into(), sum: Some(MADRIGAL_SUM) }],
            rules: NeighbourRules::ALL,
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
        if self.size != 9 || !self.cages.is_empty() || !self.rules.is_empty() {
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

    /// Whether the boxes have only one place to be.
    pub fn has_fixed_boxes(&self) -> bool {
        self.size == 9
    }

    pub fn given(&self, cell: Cell) -> Option<Digit> {
        match self.clues.get(&cell) {
            Some(&Clue::Given(digit)) => Some(digit),
            _ => None,
        }
    }

    /// Refuses what no board could show. Givens that clash are a finding, and pass.
    pub fn check(&self) -> Result<(), PuzzleError> {
        let size = self.size;
        if !SIZES.contains(&size) {
            return Err(PuzzleError::Size(size));
        }
        if [&self.title, &self.author].iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(PuzzleError::LongName);
        }
        let caged = || self.cages.iter().flat_map(|cage| &cage.cells);
        if let Some(&cell) = self.clues.keys().chain(caged()).find(|cell| !cell.is_within(size)) {
            return Err(PuzzleError::OffGrid { cell, size });
        }
        let mut seen = BTreeSet::new();
        if let Some(&cell) = caged().find(|&cell| !seen.insert(cell)) {
            return Err(PuzzleError::Overlap(cell));
        }
        for (cage, number) in self.cages.iter().zip(1..) {
            let &cell = cage.cells.first().ok_or(PuzzleError::EmptyCage(number))?;
            let most = (1..=9).rev().take(cage.cells.len()).sum();
            if let Some(sum) = cage.sum.filter(|&sum| sum > most) {
                return Err(PuzzleError::Sum { cell, sum, most });
            }
        }
        Ok(())
    }
}
