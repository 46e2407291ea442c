//! Cells, digits and units as a step's sentences name them.

use crate::base::words::listed;
use crate::classic::units::Unit;
use crate::{Cell, CellSet, DigitSet};
use std::fmt::Display;

pub(super) fn name(cell: usize) -> Cell {
    Cell::at(cell, 9)
}

pub(super) fn cells_in_words(cells: CellSet, conjunction: &str) -> String {
    listed(cells.iter().map(name), conjunction)
}

pub(super) fn digits_in_words(digits: DigitSet, conjunction: &str) -> String {
    listed(digits.iter(), conjunction)
}

/// Units of one kind: `rows 6 and 8`.
pub(super) fn lines_in_words(lines: &[Unit]) -> String {
    let kind = if matches!(lines[0], Unit::Row(_)) { "rows" } else { "columns" };
    format!("{kind} {}", listed(lines.iter().map(|line| line.index() % 9 + 1), "and"))
}

/// A count of up to nine as a word, so that it is not taken for a digit.
pub(super) fn spelt(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count]
}

/// A digit or a candidate with its article: `a 5`, `an 8 in r1c2`.
pub(super) fn a(thing: impl Display) -> String {
    let thing = thing.to_string();
    format!("{} {thing}", if thing.starts_with('8') { "an" } else { "a" })
}
