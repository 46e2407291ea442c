//! Making a puzzle with a fast solver: reveal cells of a random grid until one completion is left,
//! then drop every clue that can be spared.

use super::cover_puzzle::Matrix;
use super::size::SudokuSize;
use crate::base::job::Job;
use crate::base::rng::Rng;
use crate::{Grid, Solver, generate};
use serde::{Deserialize, Serialize};

/// Completions are counted one by one below this, and estimated from there up.
const COUNTED_BELOW: u64 = 50_000;

/// Random descents behind each estimate.
const DESCENTS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Completions {
    Counted(u64),
    Estimated(f64),
}

impl Completions {
    pub fn number(self) -> f64 {
        match self {
            Self::Counted(count) => count as f64,
            Self::Estimated(estimate) => estimate,
        }
    }
}

/// What was done, and to which cell in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Start,
    Added(usize),
    Dropped(usize),
    /// The clue was lifted, and had to go back.
    Kept(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub change: Change,
    /// The clues after the change.
    pub clues: Grid,
    /// Those of the clues; for a clue that was kept, those of the others without it.
    pub completions: Completions,
}

/// The making of one puzzle. A part counts the completions at one stage.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Generation {
    pub seed: u64,
}

impl Generation {
    /// The full grid that the clues are taken from.
    pub fn grid(self) -> Grid {
        generate::random_grid(&mut Rng::new(self.seed))
    }

    /// Each change, with the clues after it. This takes about a millisecond.
    fn changes(self) -> Vec<(Change, Grid)> {
        let (mut rng, mut solver) = (Rng::new(!self.seed), Solver::new());
        let grid = self.grid();
        let mut cells = Vec::from_iter(0..81);
        rng.shuffle(&mut cells);

        let mut clues = Grid::EMPTY;
        let mut changes = vec![(Change::Start, clues)];
        for &cell in &cells {
            clues.set(cell, grid.get(cell));
            changes.push((Change::Added(cell), clues));
            if solver.is_proper(&clues) {
                break;
            }
        }
        for &cell in &cells[..clues.filled().len()] {
            clues.set(cell, None);
            let is_spare = solver.is_proper(&clues);
            if !is_spare {
                clues.set(cell, grid.get(cell));
            }
            changes
                .push((if is_spare { Change::Dropped(cell) } else { Change::Kept(cell) }, clues));
        }
        changes
    }
}

/// The stages so far, and how many there will be.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Making {
    pub stages: Vec<Stage>,
    pub total: usize,
}

impl Job for Generation {
    const NAME: &'static str = "generation";
    type Scratch = (Solver, Vec<(Change, Grid)>);
    type Part = (Option<Stage>, usize);
    type Output = Making;

    /// At most, every cell is added and then tried.
    fn parts(&self) -> u64 {
        1 + 2 * 81
    }

    fn prepare(&self) -> Self::Scratch {
        (Solver::new(), self.changes())
    }

    fn run(&self, (solver, changes): &mut Self::Scratch, part: u64) -> Self::Part {
        let stage = changes.get(part as usize).map(|&(change, clues)| {
            let mut tested = clues;
            if let Change::Kept(cell) = change {
                tested.set(cell, None);
            }
            let completions = completions(solver, &tested, Rng::branch(self.seed, part));
            Stage { change, clues, completions }
        });
        (stage, changes.len())
    }

    fn merge(&self, making: &mut Making, (stage, total): Self::Part) {
        making.stages.extend(stage);
        making.total = total;
    }

    fn is_settled(&self, making: &Making) -> bool {
        making.stages.len() == making.total
    }

    fn progress(&self, making: &Making, _merged: u64) -> f64 {
        making.stages.len() as f64 / making.total.max(1) as f64
    }
}

fn completions(solver: &mut Solver, clues: &Grid, mut rng: Rng) -> Completions {
    let count = solver.count(clues, COUNTED_BELOW);
    if count < COUNTED_BELOW {
        return Completions::Counted(count);
    }
    let estimate = Matrix(SudokuSize::Nine).search(clues.values()).estimate(DESCENTS, &mut rng);
    Completions::Estimated(estimate.max(COUNTED_BELOW as f64))
}

#[cfg(test)]
mod tests {
    use super::super::cover_puzzle;
    use super::*;

    #[test]
    fn the_count_falls_from_about_every_grid_to_one_and_the_puzzle_is_minimal() {
        let Making { stages, total } = Generation { seed: 1 }.run_here();
        assert_eq!(stages.len(), total);
        assert!((3e21..15e21).contains(&stages[0].completions.number()));
        for stage in &stages {
            match stage.change {
                Change::Dropped(_) => assert_eq!(stage.completions, Completions::Counted(1)),
                Change::Kept(_) => assert!(stage.completions.number() > 1.0),
                _ => {}
            }
        }
        let puzzle = stages[total - 1].clues;
        assert_eq!(cover_puzzle::count(&puzzle, 2), 1);
        for cell in puzzle.filled().iter() {
            assert_eq!(cover_puzzle::count(&puzzle.keeping(!crate::CellSet::only(cell)), 2), 2);
        }
    }
}
