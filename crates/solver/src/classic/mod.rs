//! The classic 9×9 sudoku: its grid, the fast solver, symmetry, human techniques and the generator.

pub mod generate;
pub(crate) mod grid;
pub(crate) mod solve;
pub mod symmetry;
pub mod techniques;
pub mod units;
