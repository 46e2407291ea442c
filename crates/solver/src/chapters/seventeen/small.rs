//! Sudoku of side 4 or 6, whose boxes are two rows high, and a solver for it.

use crate::classic::units::units_of;
use std::ops::ControlFlow;

/// Each cell's digit, or 0 for a blank, in reading order.
pub type Digits = Vec<u8>;

/// For each digit, the cells that may hold it, one bit a cell in reading order.
pub(super) type Planes<const SIDE: usize> = [u64; SIDE];

/// Solves and counts on a board of that side.
pub(super) struct SmallSolver<const SIDE: usize>;

impl<const SIDE: usize> SmallSolver<SIDE> {
    const CELLS: u64 = (1 << (SIDE * SIDE)) - 1;

    /// For each cell, the others in its units. There are 64, so that a bit's index always fits.
    const PEERS: [u64; 64] = {
        let mut peers = [0; 64];
        let mut pair = 0;
        while pair < SIDE.pow(4) {
            let (cell, other) = (pair / SIDE.pow(2), pair % SIDE.pow(2));
            let (a, b) = (units_of(SIDE, cell), units_of(SIDE, other));
            if cell != other && (a[0] == b[0] || a[1] == b[1] || a[2] == b[2]) {
                peers[cell] |= 1 << other;
            }
            pair += 1;
        }
        peers
    };

    /// The planes of a solution.
    pub(crate) fn planes(digits: &[u8]) -> Planes<SIDE> {
        let mut planes = [0; SIDE];
        for (cell, &digit) in digits.iter().enumerate() {
            planes[usize::from(digit) - 1] |= 1 << cell;
        }
        planes
    }

    /// Every solution whose first cells hold `start`, in dictionary order.
    pub(crate) fn solutions_starting(start: &[u8]) -> Vec<Digits> {
        let mut solutions = Vec::new();
        let _ = Self::for_each(start, (1 << start.len()) - 1, |planes| {
            let digit_at =
                |cell| planes.iter().take_while(|&&plane| plane >> cell & 1 == 0).count();
            solutions.push((0..SIDE * SIDE).map(|cell| digit_at(cell) as u8 + 1).collect());
            ControlFlow::Continue(())
        });
        solutions.sort_unstable();
        solutions
    }

    /// Whether the cells `clues` of a solution have no other completion.
    #[inline]
    pub fn is_proper(solution: &[u8], clues: u64) -> bool {
        let mut found = 0;
        let search = Self::for_each(solution, clues, |_| {
            found += 1;
            if found < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        search.is_continue() && found == 1
    }

    /// Shows `visit` each completion of the cells `clues` of `digits`, which must not clash.
    #[inline]
    pub fn for_each(
        digits: &[u8],
        clues: u64,
        mut visit: impl FnMut(&Planes<SIDE>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let open = Self::CELLS & !clues;
        let mut planes = [open; SIDE];
        let mut rest = clues;
        while rest != 0 {
            let cell = rest.trailing_zeros() as usize;
            let plane = &mut planes[usize::from(digits[cell]) - 1];
            *plane = *plane & !Self::PEERS[cell] | 1 << cell;
            rest &= rest - 1;
        }
        Self::search(planes, open, &mut visit)
    }

    fn search(
        mut planes: Planes<SIDE>,
        mut open: u64,
        visit: &mut impl FnMut(&Planes<SIDE>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while open != 0 {
            let (mut once, mut twice) = (0, 0);
            for plane in planes {
                twice |= once & plane;
                once |= plane;
            }
            if once != Self::CELLS {
                return ControlFlow::Continue(());
            }
            let singles = open & !twice;
            if singles == 0 {
                return Self::guess(planes, open, visit);
            }
            let cell = singles.trailing_zeros() as usize;
            open &= !(1 << cell);
            // One plane has the cell. A product picks it without a branch to mispredict.
            planes = planes.map(|plane| plane & !(Self::PEERS[cell] * (plane >> cell & 1)));
        }
        visit(&planes)
    }

    fn guess(
        planes: Planes<SIDE>,
        open: u64,
        visit: &mut impl FnMut(&Planes<SIDE>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let cell = 1 << open.trailing_zeros();
        (0..SIDE).filter(|&digit| planes[digit] & cell != 0).try_for_each(|digit| {
            let mut guessed = planes.map(|plane| plane & !cell);
            guessed[digit] |= cell;
            Self::search(guessed, open, visit)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_set_is_proper_when_no_other_grid_agrees_with_it() {
        let grids = SmallSolver::<4>::solutions_starting(&[]);
        for grid in grids.iter().step_by(41) {
            for clues in (0..1 << 16).step_by(37) {
                let agrees = |other: &&Digits| {
                    (0..16).all(|cell| clues >> cell & 1 == 0 || other[cell] == grid[cell])
                };
                let alone = grids.iter().filter(agrees).count() == 1;
                assert_eq!(SmallSolver::<4>::is_proper(grid, clues), alone);
            }
        }
    }
}
