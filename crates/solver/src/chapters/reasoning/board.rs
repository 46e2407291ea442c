//! The six rules in polynomial time, on boards from 4×4 to 25×25.
//!
//! Two moves are repeated until neither strikes a candidate: matching within each unit, and
//! passing a digit that is confined to the crossing of a box and a line from one to the other.

use super::matching::keep_matchable;
use crate::classic::techniques::Improper;
use crate::{Grid, Solver};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The widths that a box may have.
pub const BOX_SIZES: RangeInclusive<u8> = 2..=5;

/// The candidates of each cell of a board, in reading order. Bit 0 stands for the digit 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    box_size: usize,
    candidates: Vec<u32>,
}

impl Board {
    /// The board with those givens, and 0 for a blank, unless they do not make a board.
    pub fn new(box_size: u8, givens: &[u8]) -> Option<Self> {
        let side = BOX_SIZES.contains(&box_size).then(|| box_size * box_size)?;
        let fits = givens.len() == usize::from(side).pow(2) && givens.iter().all(|&v| v <= side);
        let candidates =
            |&given: &u8| if given == 0 { (1 << side) - 1 } else { 1_u32 << (given - 1) };
        fits.then(|| Self {
            box_size: box_size.into(),
            candidates: givens.iter().map(candidates).collect(),
        })
    }

    pub fn classic(givens: &Grid) -> Self {
        Self::new(3, givens.values()).expect("a grid has 81 values of at most 9")
    }

    pub fn box_size(&self) -> usize {
        self.box_size
    }

    pub fn side(&self) -> usize {
        self.box_size * self.box_size
    }

    pub fn candidates(&self) -> &[u32] {
        &self.candidates
    }

    /// The digit of a cell that has one candidate.
    pub fn digit(&self, cell: usize) -> Option<u32> {
        let candidates = self.candidates[cell];
        candidates.is_power_of_two().then(|| candidates.trailing_zeros() + 1)
    }

    pub fn is_solved(&self) -> bool {
        self.candidates.iter().all(|candidates| candidates.is_power_of_two())
    }

    /// What the six rules leave, or `None` if they reach a contradiction.
    pub fn fixpoint(&self) -> Option<Self> {
        let mut board = self.clone();
        while board.pass()? {}
        Some(board)
    }

    /// This board, and the board after each pass that strikes something.
    pub(super) fn passes(self) -> impl Iterator<Item = Self> {
        let next = |board: &Self| {
            let mut next = board.clone();
            next.pass()?.then_some(next)
        };
        std::iter::successors(Some(self), next)
    }

    /// Makes both moves everywhere, and says whether that struck anything.
    fn pass(&mut self) -> Option<bool> {
        let (before, side) = (self.candidates.clone(), self.side());
        let (mut cells, mut candidates) = (vec![0; side], vec![0; side]);
        for unit in 0..3 * side {
            for at in 0..side {
                cells[at] = self.cell_of(unit, at);
                candidates[at] = self.candidates[cells[at]];
            }
            keep_matchable(&mut candidates)?;
            cells.iter().zip(&candidates).for_each(|(&cell, &kept)| self.candidates[cell] = kept);
        }
        for band in (0..2 * side).step_by(self.box_size) {
            self.share_crossings(band);
        }
        Some(self.candidates != before)
    }

    /// Units are numbered as rows, then columns, then boxes.
    fn cell_of(&self, unit: usize, at: usize) -> usize {
        let (side, width, number) = (self.side(), self.box_size, unit % self.side());
        match unit / side {
            0 => number * side + at,
            1 => at * side + number,
            _ => (number / width * width + at / width) * side + number % width * width + at % width,
        }
    }

    /// In the band of lines from `first`: a digit that a line or a box has only where the two
    /// cross is struck from the rest of the other.
    fn share_crossings(&mut self, first: usize) {
        let width = self.box_size;
        let crossings = || (0..width).flat_map(|line| (0..width).map(move |block| (line, block)));
        let cells = |board: &Self, line: usize, block: usize| -> Vec<usize> {
            (0..width).map(|at| board.cell_of(first + line, block * width + at)).collect()
        };
        let mut digits = vec![vec![0; width]; width];
        for (line, block) in crossings() {
            let cells = cells(self, line, block);
            digits[line][block] = cells.iter().fold(0, |all, &cell| all | self.candidates[cell]);
        }
        let others = |than| (0..width).filter(move |&other| other != than);
        for (line, block) in crossings() {
            let in_line = others(block).fold(0, |all, other| all | digits[line][other]);
            let in_box = others(line).fold(0, |all, other| all | digits[other][block]);
            let confined = digits[line][block] & (in_line ^ in_box);
            if confined != 0 {
                let rest = others(block).map(|other| (line, other));
                for (line, block) in rest.chain(others(line).map(|other| (other, block))) {
                    for cell in cells(self, line, block) {
                        self.candidates[cell] &= !confined;
                    }
                }
            }
        }
    }
}

/// What the six rules make of a classic puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasonableness {
    Reasonable,
    Stuck,
}

impl Reasonableness {
    pub fn of(solver: &mut Solver, puzzle: &Grid) -> Result<Self, Improper> {
        if Board::classic(puzzle).fixpoint().ok_or(Improper::NoSolution)?.is_solved() {
            return Ok(Self::Reasonable);
        }
        Improper::check(solver, puzzle).map(|()| Self::Stuck)
    }
}
