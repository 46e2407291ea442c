//! The nine regions of the Figure 10 grid, each of which needs two clues.

use super::samples::{FIGURE_10, grid};
use super::spread;
use crate::base::job::Job;
use crate::{CellSet, Grid, Solver};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::{array, fmt};

/// A band's cells in the first, second or third column of each box: a 3×3 Latin square.
pub fn region(index: usize) -> CellSet {
    (0..81).filter(|&cell| region_of(cell) == index).collect()
}

pub const fn region_of(cell: usize) -> usize {
    3 * (cell / 27) + cell % 3
}

/// Every way to fill a region when the rest of the grid and the cells `clues` are given.
pub fn fillings(solver: &mut Solver, index: usize, clues: CellSet) -> Vec<Grid> {
    let mut found = Vec::new();
    solver.for_each(&grid(FIGURE_10).keeping(!region(index) | clues), |&filling| {
        found.push(filling);
        ControlFlow::Continue(())
    });
    found.sort_unstable();
    found
}

/// The pairs of a region's cells, ordered by first cell and then by second.
pub fn pairs(index: usize) -> impl Iterator<Item = [usize; 2]> {
    let cells = region(index).iter();
    cells.clone().flat_map(move |a| cells.clone().filter(move |&b| a < b).map(move |b| [a, b]))
}

/// For each region, the nine pairs that leave it one filling.
#[derive(Clone)]
pub struct SettlingPairs {
    solution: Grid,
    pairs: [[[usize; 2]; 9]; 9],
}

impl Default for SettlingPairs {
    /// They are the pairs that differ in row, column and digit, as [`Regions`] confirms.
    fn default() -> Self {
        let solution = grid(FIGURE_10);
        let differs = |&[a, b]: &[usize; 2]| {
            a / 9 != b / 9 && a % 9 != b % 9 && solution.get(a) != solution.get(b)
        };
        let pairs = array::from_fn(|index| {
            let settling: Vec<_> = pairs(index).filter(differs).collect();
            settling.try_into().expect("a Latin square of order 3 has nine such pairs")
        });
        Self { solution, pairs }
    }
}

impl SettlingPairs {
    pub fn of(&self, region: usize) -> &[[usize; 2]; 9] {
        &self.pairs[region]
    }

    pub fn clues(&self, choice: Choice) -> CellSet {
        self.pairs.iter().zip(choice.0).flat_map(|(pairs, pick)| pairs[usize::from(pick)]).collect()
    }

    /// In how many regions the `clues` hold a settling pair.
    pub fn regions_settled_by(&self, clues: CellSet) -> usize {
        let is_given = |pair: &[usize; 2]| pair.iter().all(|&cell| clues.contains(cell));
        self.pairs.iter().filter(|pairs| pairs.iter().any(is_given)).count()
    }

    pub fn puzzle(&self, choice: Choice) -> Grid {
        self.solution.keeping(self.clues(choice))
    }
}

/// One settling pair for each region, by its index from 0 to 8. It prints as nine digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Choice(pub [u8; 9]);

impl Choice {
    /// It settles every region and still is not proper.
    pub const NEAR_MISS: Self = Self([6, 6, 6, 3, 3, 3, 0, 0, 0]);
    pub const PROPER: Self = Self([0, 0, 0, 1, 1, 1, 3, 1, 1]);
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|pick| write!(f, "{pick}"))
    }
}

/// Asks the solver about each region with no clue, with each clue and with each pair.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Regions;

/// The numbers of fillings that one region has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fillings {
    pub with_no_clue: usize,
    /// For each cell.
    pub with_one_clue: Vec<usize>,
    /// For each of the [`pairs`].
    pub with_two_clues: Vec<usize>,
}

impl Fillings {
    fn settling_pairs(&self) -> usize {
        self.with_two_clues.iter().filter(|&&left| left == 1).count()
    }

    /// No puzzle can have fewer clues in the region.
    fn clues_needed(&self) -> usize {
        let never_settles = |counts: &[usize]| usize::from(!counts.contains(&1));
        never_settles(&[self.with_no_clue])
            + never_settles(&self.with_one_clue)
            + never_settles(&self.with_two_clues)
    }
}

/// What the regions have in common. A count on which they differed would read `4 to 7`.
pub struct Summary {
    pub fillings: String,
    pub after_one_clue: String,
    pub pairs: String,
    pub settling_pairs: String,
    pub clues_needed: usize,
    /// The ways to take a settling pair in each.
    pub choices: u64,
}

impl Summary {
    pub fn of(regions: &[Fillings]) -> Self {
        let each = regions.iter();
        Self {
            fillings: spread(each.clone().map(|region| region.with_no_clue)),
            after_one_clue: spread(each.clone().flat_map(|region| &region.with_one_clue).copied()),
            pairs: spread(each.clone().map(|region| region.with_two_clues.len())),
            settling_pairs: spread(each.clone().map(Fillings::settling_pairs)),
            clues_needed: each.clone().map(Fillings::clues_needed).sum(),
            choices: each.map(|region| region.settling_pairs() as u64).product(),
        }
    }
}

impl Job for Regions {
    const NAME: &'static str = "regions";
    type Scratch = Solver;
    type Part = Fillings;
    type Output = Vec<Fillings>;

    fn parts(&self) -> u64 {
        9
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, part: u64) -> Fillings {
        let index = part as usize;
        let mut count = |clues| fillings(solver, index, clues).len();
        Fillings {
            with_no_clue: count(CellSet::EMPTY),
            with_one_clue: region(index).iter().map(CellSet::only).map(&mut count).collect(),
            with_two_clues: pairs(index).map(CellSet::from_iter).map(&mut count).collect(),
        }
    }

    fn merge(&self, output: &mut Vec<Fillings>, part: Fillings) {
        output.push(part);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pairs_that_settle_are_those_that_differ_in_row_column_and_digit() {
        for (index, fillings) in Regions.run_here().into_iter().enumerate() {
            let tested = pairs(index).zip(fillings.with_two_clues);
            let settling: Vec<_> = tested.filter(|test| test.1 == 1).map(|test| test.0).collect();
            assert_eq!(settling, SettlingPairs::default().of(index));
        }
    }
}
