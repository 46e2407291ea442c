//! One puzzle a line: bare, among notes and columns, as a link, or in HoDoKu's library form.

use super::lines::Line;
use super::record::{CellValue, digit, is_cell, unseen};
use super::{Entry, Error, Reading, Record, error, links};
use crate::{DigitSet, Grid};
use std::collections::VecDeque;

/// A run of this many cell characters is no date, rating or hash: it was meant as a puzzle.
const MEANT: usize = 30;

/// A run of this many is no row of a drawn grid either, however that is spaced.
const ABOUT_81: usize = 60;

/// Lines of puzzles, between which other text may stand.
#[derive(Default)]
pub(super) struct List {
    started: bool,
    /// Whether text came before the first puzzle. If none did, text between two is a mistake.
    has_headings: bool,
    /// Such a mistake, unless no puzzle follows.
    interruption: Option<Error>,
}

impl List {
    pub fn take(&mut self, line: &Line, found: &mut VecDeque<Reading>) {
        if line.is_blank() || line.is_comment() {
            return;
        }
        if let Some(reading) = read(line).or_else(|| fragment(line, self.started)) {
            self.found(reading, found);
        } else if !self.started {
            self.has_headings = true;
        } else if !self.has_headings && line.text.contains(char::is_alphanumeric) {
            let cause = "no puzzle on this line; start a comment with #";
            self.interruption.get_or_insert_with(|| Error::at(line.number, cause));
        }
    }

    #[inline]
    pub fn found(&mut self, reading: Reading, found: &mut VecDeque<Reading>) {
        self.started = true;
        if let Some(error) = self.interruption.take() {
            found.push_back(Err(error));
        }
        found.push_back(reading);
    }
}

/// The fast path: a line that opens with 81 digits or dots.
#[inline]
pub(super) fn plain(line: &[u8]) -> Option<Grid> {
    let (cells, notes) = line.split_at_checked(81)?;
    let grid = Grid::from_line(cells)?;
    match notes.first() {
        None => Some(grid),
        Some(b' ' | b'\t' | b',' | b';' | b':') if !is_full(&grid) => Some(grid),
        Some(_) => None,
    }
}

pub(super) fn starts_with_puzzle(line: &Line) -> bool {
    plain(line.text.as_bytes()).is_some_and(|givens| givens != Grid::EMPTY)
}

/// Whether the line holds a puzzle, or something very like one.
pub(super) fn has_puzzle(line: &Line) -> bool {
    let is_long_run = |run: &str| has_digit(run) && run.chars().count() >= ABOUT_81;
    runs(&line.text).any(is_long_run)
        || library(line).is_some()
        || spaced(line).is_some_and(|reading| reading.is_ok())
}

fn read(line: &Line) -> Option<Reading> {
    let reading = links::read(line)
        .or_else(|| library(line))
        .or_else(|| in_columns(line))
        .or_else(|| spaced(line))?;
    Some(reading.map(|record| record.on_line(line.number)))
}

/// The first field that was meant as a puzzle, unless that is the solution of the second.
fn in_columns(line: &Line) -> Option<Reading> {
    let mut grids = fields(&line.text).filter_map(|field| unbroken(line, field));
    Some(grids.next()?.map(|first| {
        let is_solved_by_first =
            |second: &Record| first.givens.keeping(second.givens.filled()) == second.givens;
        let second = is_full(&first.givens).then(|| grids.next()?.ok()).flatten();
        second.filter(is_solved_by_first).unwrap_or(first)
    }))
}

#[inline]
fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|/=\"'`()[]{}<>".contains(symbol)
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| !is_cell(symbol))
}

/// The puzzle in one field of a line, if the field was meant as one.
fn unbroken(line: &Line, field: &str) -> Option<Reading> {
    if field.len() < MEANT {
        return None;
    }
    let cells = field.chars().filter(|&symbol| is_cell(symbol)).count();
    let stray = field.char_indices().find(|&(_, symbol)| !is_cell(symbol));
    if let Some((offset, symbol)) = stray
        && field.chars().count() == 81
        && cells >= 17
        && has_digit(field)
    {
        return Some(Err(line.error_at(&field[offset..], error::stray(symbol))));
    }
    // A run with no digit is a border, except that this is how an empty grid is written.
    let is_empty_grid = |run: &str| plain(run.as_bytes()).is_some();
    let is_meant =
        |run: &&str| run.chars().count() >= MEANT && (has_digit(run) || is_empty_grid(run));
    let run = runs(field).find(is_meant)?;
    Some(Record::from_cells(run).map_err(|cause| line.error_at(run, cause)))
}

/// A line of nothing but cells: with spaces for its blanks, or with separators between them.
fn spaced(line: &Line) -> Option<Reading> {
    let text = line.text.as_str();
    let only_cells = text.chars().all(|symbol| is_cell(symbol) || is_separator(symbol));
    if !only_cells || !has_digit(text) || is_pencil_row(text) {
        return None;
    }
    let is_bare = text.chars().all(|symbol| symbol == ' ' || digit(symbol).is_some());
    let columns: Vec<&str> = text.split([',', ';', '\t']).map(str::trim).collect();
    let cells: String = if is_bare && text.len() == 81 {
        text.replace(' ', ".")
    } else if columns.len() == 81 && columns.iter().all(|column| column.len() <= 1) {
        columns.iter().map(|&column| if column.is_empty() { "." } else { column }).collect()
    } else {
        fields(text).collect()
    };
    let count = if is_bare && text.len() >= ABOUT_81 { text.len() } else { cells.chars().count() };
    let refuse = |_| Error::at(line.number, error::cell_count(count));
    (count >= MEANT).then(|| Record::from_cells(&cells).map_err(refuse))
}

/// Nine groups of rising digits, which can come to 81 characters by chance.
fn is_pencil_row(text: &str) -> bool {
    fields(text).count() == 9 && fields(text).all(|marks| marks.as_bytes().is_sorted())
}

/// In a list, a line that is one short run of cells is a puzzle that was cut off.
fn fragment(line: &Line, among_puzzles: bool) -> Option<Reading> {
    let text = line.text.trim();
    let count = text.chars().count();
    let is_cut_off = text.chars().all(is_cell) && has_digit(text) && count != 9;
    // Above the first puzzle, a short one is a count or a date.
    (is_cut_off && (among_puzzles || count >= 16))
        .then(|| Err(line.error_at(text, error::cell_count(count))))
}

/// One puzzle that mail or an editor has folded at a fixed width, and nothing else.
pub(super) fn wrapped(lines: &[Line]) -> Option<Record> {
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let (_, folded) = lines.split_last()?;
    let width = folded.first()?.text.trim().len();
    let cells: String = lines.iter().map(|line| line.text.trim()).collect();
    let is_even = folded.iter().all(|line| line.text.trim().len() == width);
    let is_no_grid = width == 1 || width >= 2 * 9;
    Some(Record::from_cells(&cells).ok()?.on_line(lines[0].number))
        .filter(|_| is_even && is_no_grid)
}

/// `:technique:candidates:cells:deleted candidates:…`, where `+` marks a digit as placed.
fn library(line: &Line) -> Option<Reading> {
    let fields: Vec<&str> = line.text.trim().strip_prefix(':')?.split(':').collect();
    let &[_, _, cells, deleted, ..] = &fields[..] else { return None };
    let fits = (6..=7).contains(&fields.len()) && cells.len() >= MEANT && has_digit(cells);
    fits.then(|| library_record(line, cells, deleted))
}

fn library_record(line: &Line, cells: &str, deleted: &str) -> Reading {
    let mut squares = Vec::new();
    for (offset, symbol) in cells.char_indices().filter(|&(_, symbol)| symbol != '+') {
        squares.push(match CellValue::of(symbol) {
            Some(CellValue::Given(digit)) if cells[..offset].ends_with('+') => {
                CellValue::Placed(digit)
            }
            Some(square) => square,
            None => return Err(line.error_at(&cells[offset..], error::stray(symbol))),
        });
    }
    let mut record = Record::from_squares(&squares).map_err(|cause| line.error_at(cells, cause))?;
    let mut gone = [DigitSet::EMPTY; 81];
    for triple in deleted.split_whitespace() {
        let parts: Option<Vec<_>> = triple.chars().map(digit).collect();
        let Some(&[candidate, row, column]) = parts.as_deref() else {
            return Err(line.error_at(triple, "a deleted candidate is a digit, a row and a column"));
        };
        gone[row.index() * 9 + column.index()].insert(candidate);
    }
    let digits = record.digits();
    for (cell, gone) in gone.into_iter().enumerate() {
        record.note(cell, Entry::Marks(unseen(&digits, cell) - gone));
    }
    Ok(record)
}
