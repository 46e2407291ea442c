//! The moves that keep a grid valid: automorphisms and the minlex form.
//!
//! Shuffling the bands, the rows inside a band, the stacks or the columns inside a stack,
//! transposing and relabelling the digits all turn a puzzle into one that is solved in the same
//! way. Two grids are *equivalent* when a [`Symmetry`] carries one to the other, which is exactly
//! when they have the same [`minlex`] form.
//!
//! ```
//! use madrigal_solver::Grid;
//! use madrigal_solver::symmetry::{Symmetry, minlex};
//!
//! let puzzle: Grid =
//!     "...8.1..........435............7.8........1...2..3....6......75..34........2..6..".parse()?;
//! let disguised = Symmetry::random(7).apply(&puzzle);
//! assert_ne!(disguised, puzzle);
//! assert_eq!(minlex(&disguised)?, minlex(&puzzle)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod least;
mod moves;
mod starts;
#[cfg(test)]
mod tests;

pub use moves::Symmetry;
pub(crate) use moves::line_orders;

use crate::{Cell, Clash, Grid};
use least::Least;

/// Why a grid is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotSolved {
    /// A digit repeats.
    #[error(transparent)]
    Clash(#[from] Clash),
    /// This is the first cell without a digit.
    #[error("the grid must be complete, but {0} is blank")]
    Blank(Cell),
}

/// Checks that a grid is a solution.
///
/// # Errors
/// If a digit repeats or a cell is blank.
pub fn check_solved(grid: &Grid) -> Result<(), NotSolved> {
    if let Some(clash) = grid.clash() {
        return Err(clash.into());
    }
    match grid.values().iter().position(|&value| value == 0) {
        Some(blank) => Err(NotSolved::Blank(Cell::at(blank, 9))),
        None => Ok(()),
    }
}

/// The minimal lexicographic form: of all equivalent grids, the one that is least when it is read
/// row by row, with a blank before 1. A puzzle need not be proper.
///
/// # Errors
/// If a digit repeats in a row, column or box.
pub fn minlex(grid: &Grid) -> Result<Grid, Clash> {
    let mut least = Least::default();
    match check_solved(grid) {
        Ok(()) => starts::try_solution(grid, &mut least),
        Err(NotSolved::Blank(_)) => starts::try_puzzle(grid, &mut least),
        Err(NotSolved::Clash(clash)) => return Err(clash),
    }
    Ok(least.form())
}

/// Every symmetry that carries a solution onto itself, the identity first.
///
/// ```
/// use madrigal_solver::{Grid, symmetry::automorphisms};
///
/// let grid: Grid =
///     "123456789456789123789123456231564897564897231897231564312645978645978312978312645".parse()?;
/// let group = automorphisms(&grid)?;
/// assert_eq!(group.len(), 648);
/// assert!(group.iter().all(|symmetry| symmetry.apply(&grid) == grid));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a cell is blank or a digit repeats.
pub fn automorphisms(grid: &Grid) -> Result<Vec<Symmetry>, NotSolved> {
    check_solved(grid)?;
    let mut least = Least::keeping_ties();
    starts::try_solution(grid, &mut least);
    // Every tie leads to the minlex form, and the first one, undone, leads back.
    let ties = least.into_ties();
    let back = ties[0].inverse();
    let mut group: Vec<Symmetry> = ties.iter().map(|tie| tie.then(&back)).collect();
    group.sort_unstable();
    Ok(group)
}
