//! Unavoidable sets: cells that can be filled in another way while the rest stay as they are.
//! Every proper puzzle has a clue in each.

use crate::base::job::Job;
use crate::classic::symmetry::{NotSolved, check_solved};
use crate::classic::units::units_of;
use crate::{CellSet, Grid};
use serde::{Deserialize, Serialize};

/// Lists a grid's minimal sets of up to [`Catalogue::LARGEST`] cells.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Catalogue(Grid);

impl Catalogue {
    /// The size up to which the published checker lists them.
    pub const LARGEST: usize = 12;

    pub fn new(grid: Grid) -> Result<Self, NotSolved> {
        check_solved(&grid).map(|()| Self(grid))
    }
}

impl Job for Catalogue {
    const NAME: &'static str = "unavoidable-sets";
    type Scratch = ();
    type Part = Vec<CellSet>;
    type Output = Vec<CellSet>;

    fn parts(&self) -> u64 {
        1
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), _: u64) -> Vec<CellSet> {
        minimal_sets(self.0.values(), Self::LARGEST)
    }

    fn merge(&self, output: &mut Vec<CellSet>, sets: Vec<CellSet>) {
        *output = sets;
    }
}

/// Every minimal unavoidable set of at most `largest` cells, the smallest first.
/// The `solution` has side 4, 6 or 9.
///
/// Changing a cell's digit forces the three peers with the new digit to change too. The search
/// follows these chains from each cell, until every forced cell has a new digit.
pub(super) fn minimal_sets(solution: &[u8], largest: usize) -> Vec<CellSet> {
    let mut finder = Finder::new(solution, largest);
    for first in 0..solution.len() {
        finder.follow(finder.forcing(Change::default(), CellSet::only(first)));
        finder.finished.insert(first);
    }
    let mut found = finder.found;
    found.sort_unstable_by_key(|&set| (set.len(), set));
    let mut minimal: Vec<CellSet> = Vec::new();
    for set in found {
        if !minimal.iter().any(|smaller| smaller.is_subset(set)) {
            minimal.push(set);
        }
    }
    minimal
}

/// The cell of `set` that lies in the most of the `others`: a good place for a clue.
pub fn busiest_cell(set: CellSet, others: &[CellSet]) -> Option<usize> {
    set.iter().max_by_key(|&cell| others.iter().filter(|other| other.contains(cell)).count())
}

/// Nine bits each for rows, columns, boxes and digits.
type Groups = u64;

/// A different filling in the making.
#[derive(Clone, Copy, Default)]
struct Change {
    cells: CellSet,
    size: usize,
    /// Those of the cells that have no new digit yet.
    waiting: CellSet,
    /// The groups that hold one of the cells, and those that hold two.
    once: Groups,
    twice: Groups,
}

impl Change {
    /// No group can have just one changed cell, and a new cell joins one group of each kind.
    fn least_final_size(&self) -> usize {
        const ONES: [u8; 512] = {
            let (mut ones, mut bits) = ([0; 512], 0);
            while bits < 512 {
                ones[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            ones
        };
        let lonely = self.once & !self.twice;
        let most =
            [0, 9, 18, 27].map(|kind| ONES[(lonely >> kind) as usize % 512]).into_iter().max();
        self.size + usize::from(most.unwrap_or(0))
    }
}

struct Finder {
    largest: usize,
    /// By cell.
    groups: Vec<Groups>,
    /// By cell: each other digit, with the peers that hold it.
    displaced: Vec<Vec<(usize, CellSet)>>,
    /// By digit: the rows, columns and boxes in which it has been written anew.
    written: [Groups; 10],
    /// Cells whose sets have all been found.
    finished: CellSet,
    found: Vec<CellSet>,
}

impl Finder {
    fn new(solution: &[u8], largest: usize) -> Self {
        let cells = 0..solution.len();
        let side = solution.len().isqrt();
        let digit_at = |cell: usize| usize::from(solution[cell]);
        let groups_of = |cell| {
            let [row, column, block] = units_of(side, cell);
            1 << row | 1 << (9 + column) | 1 << (18 + block) | 1 << (26 + digit_at(cell))
        };
        let groups: Vec<Groups> = cells.clone().map(groups_of).collect();
        let peers_with = |cell: usize, digit| {
            let is_peer =
                |&peer: &usize| digit_at(peer) == digit && groups[peer] & groups[cell] != 0;
            (digit, cells.clone().filter(is_peer).collect())
        };
        let displaced_by = |cell| {
            (1..=side).filter(|&d| d != digit_at(cell)).map(|d| peers_with(cell, d)).collect()
        };
        let displaced = cells.clone().map(displaced_by).collect();
        let (written, finished) = ([0; 10], CellSet::EMPTY);
        Self { largest, groups, displaced, written, finished, found: Vec::new() }
    }

    #[inline]
    fn forcing(&self, mut change: Change, forced: CellSet) -> Change {
        for cell in (forced - change.cells).iter() {
            change.size += 1;
            change.twice |= change.once & self.groups[cell];
            change.once |= self.groups[cell];
        }
        change.waiting |= forced - change.cells;
        change.cells |= forced;
        change
    }

    fn follow(&mut self, mut change: Change) {
        let Some(cell) = change.waiting.iter().next() else {
            self.found.push(change.cells);
            return;
        };
        change.waiting.remove(cell);
        let units = self.groups[cell] % (1 << 27);
        for option in 0..self.displaced[cell].len() {
            let (digit, peers) = self.displaced[cell][option];
            if self.written[digit] & units != 0 || peers.intersects(self.finished) {
                continue;
            }
            let next = self.forcing(change, peers);
            if next.least_final_size() <= self.largest {
                self.written[digit] ^= units;
                self.follow(next);
                self.written[digit] ^= units;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::seventeen::census;
    use crate::chapters::seventeen::samples::seventeen_solution;
    use crate::chapters::seventeen::uniqueness::{ClassicCheck, UniquenessCheck};
    use crate::{Solver, rng::Rng};
    use std::ops::ControlFlow;

    #[test]
    fn on_four_by_four_they_are_the_minimal_differences_from_the_other_grids() {
        let grids = census::grids();
        for grid in grids.iter().step_by(13) {
            let differences: Vec<CellSet> = (grids.iter().filter(|other| *other != grid))
                .map(|other| (0..16).filter(|&cell| other[cell] != grid[cell]).collect())
                .collect();
            let is_minimal =
                |set: &CellSet| !differences.iter().any(|d| d != set && d.is_subset(*set));
            let mut expected: Vec<CellSet> =
                differences.iter().copied().filter(is_minimal).collect();
            expected.sort_unstable_by_key(|&set| (set.len(), set));
            expected.dedup();
            assert_eq!(minimal_sets(grid, 16), expected);
        }
    }

    #[test]
    fn each_set_is_minimal_and_blanking_finds_none_that_is_missing() {
        let solution = seventeen_solution();
        let sets = minimal_sets(solution.values(), 12);
        let mut check = ClassicCheck::new(solution);
        assert!(sets.iter().all(|&set| check.missed_set(!set) == Some(set)));

        let (mut cells, mut small_differences): (Vec<usize>, _) = ((0..81).collect(), 0);
        for seed in 0..300 {
            Rng::new(seed).shuffle(&mut cells);
            let puzzle = solution.keeping(cells[..27].iter().copied().collect());
            Solver::new().for_each(&puzzle, |other| {
                let difference = other.differences(&solution);
                if (1..=12).contains(&difference.len()) {
                    small_differences += 1;
                    assert!(sets.iter().any(|set| set.is_subset(difference)));
                }
                ControlFlow::Continue(())
            });
        }
        assert!(small_differences > 1_000);
    }
}
