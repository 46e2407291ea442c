//! The whole proof for 6×6: list the grids, reduce them to classes, and search one of each.

use super::hitting::{HittingSearch, Slice};
use super::small::{Digits, SmallSolver};
use super::unavoidable::minimal_sets;
use super::uniqueness::SmallCheck;
use crate::CellSet;
use crate::base::job::Job;
use crate::classic::symmetry::line_orders;
use serde::{Deserialize, Serialize};

/// The size of the largest sets that are found beforehand.
const LARGEST_SET: usize = 12;

const PARTS: u64 = 16;

/// Grids that moves of the cells and relabelling carry to one another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// The least of them.
    pub grid: Digits,
    /// How many of them have the top row 123456.
    pub members: u64,
}

/// A solution whose rows are all the top one, moved along.
pub fn example_grid() -> Digits {
    let digit = |row: u8, column: u8| (3 * row + row / 2 + column) % 6 + 1;
    (0..36).map(|cell| digit(cell / 6, cell % 6)).collect()
}

/// Takes the least grid that is not yet marked, marks all its images, and repeats.
pub fn classes() -> Vec<Class> {
    let grids = SmallSolver::<6>::solutions_starting(&[1, 2, 3, 4, 5, 6]);
    let keys: Vec<u128> = grids.iter().map(|grid| key(grid.iter().copied())).collect();
    let (row_orders, column_orders) = (line_orders::<6>(2), line_orders::<6>(3));
    let mut marked = vec![false; grids.len()];
    let mut classes = Vec::new();
    for (index, grid) in grids.into_iter().enumerate() {
        if marked[index] {
            continue;
        }
        let mut members = 0;
        for rows in &row_orders {
            for columns in &column_orders {
                let place = keys.binary_search(&image_key(&grid, rows, columns));
                let place = place.expect("a move keeps a grid valid");
                members += u64::from(!std::mem::replace(&mut marked[place], true));
            }
        }
        classes.push(Class { grid, members });
    }
    classes
}

/// A number that sorts as the digits do.
fn key(digits: impl Iterator<Item = u8>) -> u128 {
    digits.fold(0, |key, digit| key << 3 | u128::from(digit))
}

/// The key of the moved grid, relabelled so that its top row is 123456.
fn image_key(grid: &[u8], rows: &[u8; 6], columns: &[u8; 6]) -> u128 {
    let row = |&row: &u8| columns.map(|column| usize::from(grid[usize::from(6 * row + column)]));
    let mut labels = [0; 7];
    (1..).zip(row(&rows[0])).for_each(|(label, digit)| labels[digit] = label);
    key(rows.iter().flat_map(row).map(|digit| labels[digit]))
}

/// A class with one of its smallest proper puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minimum {
    pub class: Class,
    pub witness: CellSet,
}

/// Searches for no clue, for one clue, and so on, until a puzzle is proper.
fn smallest_puzzle(grid: &[u8]) -> CellSet {
    let mut search =
        HittingSearch::new(SmallCheck::<6>::new(grid), minimal_sets(grid, LARGEST_SET));
    search.most_puzzles = 1;
    (0..=36)
        .find_map(|clues| search.run(clues, [Slice::WHOLE]).puzzles.pop())
        .expect("the whole grid is proper")
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SixBySix;

/// The classes that have been searched, in the order of their grids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof(pub Vec<Minimum>);

impl Proof {
    /// The grids with the top row 123456.
    pub(super) fn reduced_grids(&self) -> u64 {
        self.0.iter().map(|minimum| minimum.class.members).sum()
    }

    pub fn grids(&self) -> u64 {
        self.reduced_grids() * (1..=6).product::<u64>()
    }

    pub fn fewest_clues(&self) -> Option<usize> {
        self.0.iter().map(|minimum| minimum.witness.len()).min()
    }

    pub fn classes_needing(&self, clues: usize) -> usize {
        self.0.iter().filter(|minimum| minimum.witness.len() == clues).count()
    }
}

impl Job for SixBySix {
    const NAME: &'static str = "six-by-six";
    type Scratch = Vec<Class>;
    type Part = Vec<Minimum>;
    type Output = Proof;

    fn parts(&self) -> u64 {
        PARTS
    }

    fn prepare(&self) -> Vec<Class> {
        classes()
    }

    fn run(&self, classes: &mut Vec<Class>, part: u64) -> Vec<Minimum> {
        let boundary = |part: u64| classes.len() * part as usize / PARTS as usize;
        let prove =
            |class: &Class| Minimum { witness: smallest_puzzle(&class.grid), class: class.clone() };
        classes[boundary(part)..boundary(part + 1)].iter().map(prove).collect()
    }

    fn merge(&self, output: &mut Proof, part: Vec<Minimum>) {
        output.0.extend(part);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_class_has_a_proper_witness_and_none_needs_fewer_than_eight() {
        let proof = SixBySix.run_here();
        assert_eq!([7, 8, 9, 10].map(|clues| proof.classes_needing(clues)), [0, 29, 18, 2]);
        for Minimum { class, witness } in proof.0 {
            assert!(SmallSolver::<6>::is_proper(&class.grid, witness.bits() as u64));
        }
    }
}
