//! Asks a solver whether some cells of a solution determine it, and learns from the answer.

use super::small::{Planes, SmallSolver};
use crate::{CellSet, Grid, Solver};
use std::ops::ControlFlow;

/// One solution, and a solver for its board.
pub trait UniquenessCheck {
    /// Every cell of the board.
    fn cells(&self) -> CellSet;

    /// Where another completion of the `clues` differs from the solution, if there is one.
    fn difference(&mut self, clues: CellSet) -> Option<CellSet>;

    /// A minimal unavoidable set that the `clues` miss, unless they are proper.
    fn missed_set(&mut self, clues: CellSet) -> Option<CellSet> {
        let mut set = self.difference(clues)?;
        for cell in set.iter() {
            if set.contains(cell) {
                let with_cell_restored = (self.cells() - set) | CellSet::only(cell);
                set = self.difference(with_cell_restored).unwrap_or(set);
            }
        }
        Some(set)
    }
}

pub struct ClassicCheck {
    solution: Grid,
    solver: Solver,
}

impl ClassicCheck {
    pub fn new(solution: Grid) -> Self {
        Self { solution, solver: Solver::new() }
    }

    /// A completion of the `clues` that is not the solution.
    pub fn rival(&mut self, clues: CellSet) -> Option<Grid> {
        let mut rival = None;
        self.solver.for_each(&self.solution.keeping(clues), |completion| {
            rival = Some(*completion).filter(|grid| *grid != self.solution);
            if rival.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        rival
    }

    /// One that differs in a minimal set of cells.
    pub fn close_rival(&mut self, clues: CellSet) -> Option<Grid> {
        let set = self.missed_set(clues)?;
        self.rival(!set)
    }
}

impl UniquenessCheck for ClassicCheck {
    fn cells(&self) -> CellSet {
        CellSet::ALL
    }

    fn difference(&mut self, clues: CellSet) -> Option<CellSet> {
        self.rival(clues).map(|rival| rival.differences(&self.solution))
    }
}

pub(super) struct SmallCheck<'a, const SIDE: usize> {
    solution: &'a [u8],
    planes: Planes<SIDE>,
}

impl<'a, const SIDE: usize> SmallCheck<'a, SIDE> {
    pub fn new(solution: &'a [u8]) -> Self {
        Self { solution, planes: SmallSolver::planes(solution) }
    }
}

impl<const SIDE: usize> UniquenessCheck for SmallCheck<'_, SIDE> {
    fn cells(&self) -> CellSet {
        (0..SIDE * SIDE).collect()
    }

    fn difference(&mut self, clues: CellSet) -> Option<CellSet> {
        let mut changed = 0;
        let search = SmallSolver::<SIDE>::for_each(self.solution, clues.bits() as u64, |planes| {
            changed = planes.iter().zip(self.planes).fold(0, |cells, (a, b)| cells | (a ^ b));
            if changed == 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        search.is_break().then(|| CellSet::from_bits(changed.into()))
    }
}
