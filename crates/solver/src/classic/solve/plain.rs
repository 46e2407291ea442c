//! The textbook backtracker: the lesson, and the oracle for every faster solver.

use crate::classic::units::peers;
use crate::{Digit, DigitSet, Grid};
use std::ops::ControlFlow;

/// The number of completions, or `limit` if there are at least that many.
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    let mut found = 0;
    for_each(puzzle, &[DigitSet::ALL; 81], |_| {
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found.min(limit)
}

/// Shows `visit` each completion whose cells hold one of their `candidates`, until it breaks.
pub fn for_each(
    puzzle: &Grid,
    candidates: &[DigitSet; 81],
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) {
    let mut candidates = *candidates;
    for (cell, digit) in (0..81).filter_map(|cell| Some((cell, puzzle.get(cell)?))) {
        if !candidates[cell].contains(digit) {
            return;
        }
        candidates = placing(candidates, cell, digit);
    }
    let _ = search(*puzzle, candidates, &mut visit);
}

fn placing(mut candidates: [DigitSet; 81], cell: usize, digit: Digit) -> [DigitSet; 81] {
    peers(cell).iter().for_each(|peer| candidates[peer].remove(digit));
    candidates
}

fn search(
    mut grid: Grid,
    candidates: [DigitSet; 81],
    visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let blanks = (0..81).filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = blanks.min_by_key(|&cell| candidates[cell].len()) else {
        return visit(&grid);
    };
    candidates[cell].iter().try_for_each(|digit| {
        grid.set(cell, Some(digit));
        search(grid, placing(candidates, cell, digit), visit)
    })
}
