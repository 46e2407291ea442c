//! The rules, searches and formats behind Madrigal, with no I/O, clock or threads.
//!
//! ```
//! use madrigal_solver::{Grid, Solutions, Solver};
//!
//! let puzzle: Grid =
//!     "...8.1..........435............7.8........1...2..3....6......75..34........2..6..".parse()?;
//! let Solutions::One(solution) = Solver::new().solve(&puzzle) else {
//!     panic!("this puzzle is proper");
//! };
//! assert!(solution.to_string().starts_with("237841569"));
//! # Ok::<(), madrigal_solver::GridError>(())
//! ```
//!
//! What is documented here is kept from release to release. The hidden modules serve the site and
//! the `madrigal` command, and change with them.

// The layers. Each uses only those before it: base, classic, puzzle, formats, chapters.
mod base;
mod chapters;
mod classic;
pub mod formats;
#[doc(hidden)]
pub mod puzzle;
#[cfg(test)]
mod shared_data;

pub use base::cell::{Cell, CellError};
pub use base::cell_set::CellSet;
pub use base::digit::{Digit, DigitSet};
pub use classic::grid::{Clash, Grid, GridError};
pub use classic::solve::{Solutions, Solver};
pub use classic::symmetry;

#[doc(hidden)]
pub use {
    base::{history, job, rng, words},
    chapters::madrigal::{self, essay, hints},
    chapters::{counting, daily, edge, facts, reasoning, saves, seventeen, workbench},
    classic::{generate, solve::plain, techniques, units},
    puzzle::{compose, game, ladder, neighbours},
};

/// The general solver, with the setter's draft and the files of its puzzles.
#[doc(hidden)]
pub mod deconstruct {
    pub use crate::formats::puzzle::*;
    pub use crate::puzzle::{deconstruct::*, draft::*};
}
