//! Counting automorphisms as a job.

use super::samples::{FIGURE_10, formula_grid, grid, shuffled_figure_10};
use crate::Grid;
use crate::base::job::Job;
use crate::classic::symmetry::{NotSolved, automorphisms, check_solved};
use serde::{Deserialize, Serialize};

/// Finds the order of each grid's automorphism group.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Orders(Vec<Grid>);

impl Orders {
    /// Figure 10, the formula grid and the shuffled Figure 10.
    pub fn of_samples() -> Self {
        Self(vec![grid(FIGURE_10), formula_grid(), shuffled_figure_10()])
    }

    /// With one more grid, at the end.
    pub fn with(mut self, grid: Grid) -> Result<Self, NotSolved> {
        check_solved(&grid)?;
        self.0.push(grid);
        Ok(self)
    }

    pub fn grids(&self) -> &[Grid] {
        &self.0
    }
}

impl Job for Orders {
    const NAME: &'static str = "automorphisms";
    type Scratch = ();
    type Part = usize;
    type Output = Vec<usize>;

    fn parts(&self) -> u64 {
        self.0.len() as u64
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), part: u64) -> usize {
        automorphisms(&self.0[part as usize]).expect("the grids were checked").len()
    }

    fn merge(&self, output: &mut Vec<usize>, order: usize) {
        output.push(order);
    }
}
