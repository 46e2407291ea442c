//! The techniques of classic sudoku, for cells that may be empty and boxes that may still move.

pub mod hidden_single;
pub mod hidden_subset;
pub mod locked;
pub mod naked_single;
pub mod naked_subset;
