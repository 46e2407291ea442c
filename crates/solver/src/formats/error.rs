//! What the reader says when it refuses.

use crate::base::words::counted;
use serde::{Deserialize, Serialize};

/// Why part of an input is no puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct Error {
    /// From 1.
    pub line: u64,
    /// In characters, from 1.
    pub column: usize,
    /// What is wrong, in words.
    pub cause: String,
    /// The address, if what is wrong is that this is a short link to SudokuPad.
    #[serde(skip)]
    pub(crate) at_sudokupad: Option<String>,
}

impl Error {
    pub(crate) fn new(line: u64, column: usize, cause: impl Into<String>) -> Self {
        Self { line, column, cause: cause.into(), at_sudokupad: None }
    }

    /// An error about a whole line, or about what starts on it.
    pub(super) fn at(line: u64, cause: impl Into<String>) -> Self {
        Self::new(line, 1, cause)
    }

    pub(super) fn no_puzzle() -> Self {
        Self::at(1, "no puzzle found: give 81 cells on a line, a grid of 9 rows, or a link")
    }
}

pub(super) fn cell_count(found: usize) -> String {
    format!("{} found, 81 needed", counted(found, "cell", "cells"))
}

pub(super) fn stray(found: impl std::fmt::Display) -> String {
    let shown: String = found.to_string().chars().take(20).collect();
    format!("“{}” is neither a digit nor a blank", shown.escape_debug())
}

pub(super) fn wrong_size(rows: usize, columns: usize) -> String {
    format!("the size is {rows}x{columns}, and only 9x9 is supported: give a 9x9 puzzle")
}

pub(super) fn rounded() -> String {
    "a spreadsheet has turned the digits into a number, and lost most of them: \
     go back to the original file, or import the column as text"
        .into()
}

/// For a row of a data set of variants, whose digits alone would be another puzzle.
pub(super) fn variant(name: &str) -> String {
    format!("this is {name}, which is not supported: give a classic puzzle")
}

/// Declines by name, since the givens alone would be another puzzle.
pub(super) fn unsupported(rules: &[&str]) -> String {
    let names: String = rules.join(", ").chars().filter(|c| !c.is_control()).take(200).collect();
    format!(
        "the puzzle has a rule or a drawing that is not supported ({names}){WHERE_VARIANTS_OPEN}"
    )
}

/// Ends the refusal of a puzzle that is no classic sudoku.
pub(super) const WHERE_VARIANTS_OPEN: &str =
    "; for variants, use the page /play/ or `madrigal check`";
