//! Random grids and puzzles. They depend on the seed alone, never on how the solver searches.

use crate::base::rng::Rng;
use crate::classic::units::Unit;
use crate::{CellSet, DigitSet, Grid, Solver};

/// A full grid, from a search that tries digits in random order. Any grid can come up, though
/// not all are equally likely.
pub fn random_grid(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    let filled = fill(&mut grid, 0, &mut [DigitSet::ALL; 27], rng);
    debug_assert!(filled, "the empty grid has a completion");
    grid
}

/// Fills the cells from `cell` on, given the digits that each unit is still `missing`.
fn fill(grid: &mut Grid, cell: usize, missing: &mut [DigitSet; 27], rng: &mut Rng) -> bool {
    if cell == 81 {
        return true;
    }
    let units = Unit::through(cell).map(Unit::index);
    let mut untried = units.iter().fold(DigitSet::ALL, |digits, &unit| digits & missing[unit]);
    while let Some(digit) = untried.iter().nth(rng.below(untried.len())) {
        untried.remove(digit);
        grid.set(cell, Some(digit));
        units.iter().for_each(|&unit| missing[unit].remove(digit));
        if fill(grid, cell + 1, missing, rng) {
            return true;
        }
        units.iter().for_each(|&unit| missing[unit].insert(digit));
    }
    false
}

/// A proper puzzle with no clue to spare: a random grid, thinned in random order.
pub fn random_minimal(solver: &mut Solver, rng: &mut Rng) -> Grid {
    let grid = random_grid(rng);
    thinned(&grid, (0..81).map(CellSet::only).collect(), rng, |puzzle| solver.is_proper(puzzle))
}

/// Tries once, in random order, to do without each group of clues.
pub(super) fn thinned(
    grid: &Grid,
    mut groups: Vec<CellSet>,
    rng: &mut Rng,
    mut will_do: impl FnMut(&Grid) -> bool,
) -> Grid {
    rng.shuffle(&mut groups);
    let mut clues = CellSet::ALL;
    for group in groups {
        if will_do(&grid.keeping(clues - group)) {
            clues -= group;
        }
    }
    grid.keeping(clues)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_grids_are_full_valid_and_differ_by_seed() {
        let grids: Vec<Grid> = (0..50).map(|seed| random_grid(&mut Rng::new(seed))).collect();
        assert!(grids.iter().all(|grid| grid.filled() == CellSet::ALL && grid.clash().is_none()));
        assert!(grids.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn a_random_minimal_puzzle_is_proper_and_needs_every_clue() {
        let mut solver = Solver::new();
        for seed in 0..5 {
            let puzzle = random_minimal(&mut solver, &mut Rng::new(seed));
            assert!(solver.is_proper(&puzzle));
            for clue in puzzle.filled().iter() {
                assert!(!solver.is_proper(&puzzle.keeping(!CellSet::only(clue))));
            }
        }
    }
}
