//! A puzzle as a value: Madrigal, a classic sudoku or a setter's own.

mod check;
pub mod compose;
pub mod deconstruct;
pub mod draft;
pub mod game;
mod geometry;
pub mod ladder;
pub mod reconcile;
pub mod rules;
pub mod tile;
mod words;

pub use check::PuzzleError;
pub use geometry::{BoxShape, Geometry};
pub use rules::{cage::Cage, neighbours};
pub use words::rules_in_words;

use crate::{Cell, Digit, Grid};
use neighbours::NeighbourRules;
use rules::{Break, Constraint, Content, Contents, Findings, Rule, Rules, Shape, Unit};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The widths that a board with 3×3 boxes may have.
pub const SIZES: RangeInclusive<u8> = 9..=14;

/// The most characters in a title, or in an author's name.
pub const LONGEST_NAME: usize = 200;

/// The most characters in the address of a puzzle's source.
pub const LONGEST_SOURCE: usize = 2000;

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
    /// Where it was published, for the credit.
    pub source: String,
    pub geometry: Geometry,
    pub clues: BTreeMap<Cell, Clue>,
    pub rules: Rules,
    pub unchecked: Option<Unchecked>,
}

/// What a link holds that none of our rules states. Such a puzzle gets no verdict and no hint, and
/// its win is judged by `solution` if there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unchecked {
    /// The setter's rules.
    pub words: String,
    /// What is not checked, such as “3 lines”.
    pub clues: Vec<String>,
    pub drawings: Vec<Shape>,
    pub solution: Option<geometry::Filling>,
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

impl Puzzle {
    /// A grid with 3×3 boxes, and no clue or rule.
    pub fn blank(size: u8) -> Self {
        Self::with_geometry(Geometry::new(size, BoxShape::CLASSIC))
    }

    /// A grid with no clue or rule.
    pub fn with_geometry(geometry: Geometry) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            source: String::new(),
            geometry,
            clues: BTreeMap::new(),
            rules: Rules::default(),
            unchecked: None,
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

    /// The puzzle without its title, author and source.
    pub fn unnamed(&self) -> Self {
        Self { title: String::new(), author: String::new(), source: String::new(), ..self.clone() }
    }

    /// Whether the two differ in nothing but their titles, authors and sources.
    pub fn plays_as(&self, other: &Self) -> bool {
        self.unnamed() == other.unnamed()
    }

    /// The givens, if this is a classic sudoku and nothing more.
    pub fn as_classic(&self) -> Option<Grid> {
        if self.geometry != Geometry::new(9, BoxShape::CLASSIC)
            || !self.rules.is_empty()
            || self.unchecked.is_some()
        {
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

    /// Its rules, as a solver is told them.
    pub fn constraints(&self) -> Vec<Constraint> {
        self.rules.iter().flat_map(|rule| rule.kind().constraints(self)).collect()
    }

    /// All that is drawn for its rules, and a link's own drawings, in painting order.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.unchecked.as_ref().map_or(Vec::new(), |it| it.drawings.clone());
        for layer in 0..Rule::LAYERS {
            for rule in self.rules.iter().filter(|rule| rule.layer() == layer) {
                shapes.extend(rule.kind().shapes(self.geometry));
            }
        }
        shapes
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
                breaks.push(Break::Boxless { cell, digit: None, shape: self.geometry.shape });
            }
        }
        for (at, rule) in self.rules.iter().enumerate() {
            rule.kind().breaks(
                contents,
                &mut Findings { rules: &self.rules, rule: at, breaks: &mut breaks },
            );
        }
        breaks
    }
}
