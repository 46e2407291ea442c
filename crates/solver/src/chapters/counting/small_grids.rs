//! The number of 4×4 and 6×6 grids, by exact cover.

use super::cover_puzzle::Matrix;
use super::factorial;
use super::size::SudokuSize;
use crate::base::job::Job;
use serde::{Deserialize, Serialize};

/// Counts the 4×4 or the 6×6 grids by listing those whose first row is in order.
/// A part is one digit for the first cell of the second row.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SmallGridCount(SudokuSize);

impl SmallGridCount {
    pub const FOUR: Self = Self(SudokuSize::Four);
    pub const SIX: Self = Self(SudokuSize::Six);
}

impl Job for SmallGridCount {
    const NAME: &'static str = "small-grid-count";
    type Scratch = ();
    type Part = u64;
    type Output = u64;

    fn parts(&self) -> u64 {
        self.0.side() as u64
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), part: u64) -> u64 {
        let side = self.0.side();
        let givens: Vec<u8> = (1..=side as u8).chain([part as u8 + 1]).collect();
        Matrix(self.0).search(&givens).count(u64::MAX) * factorial(side)
    }

    fn merge(&self, total: &mut u64, part: u64) {
        *total += part;
    }
}
