//! The puzzles that one line spells out: bare, among notes and columns, or in HoDoKu's library form.

use super::lines::Line;
use super::record::{CellValue, digit, is_blank, is_cell, unseen};
use super::{Entry, Error, Reading, Record, error};
use crate::{DigitSet, Grid};

/// A run of this many cell characters is no date, rating or hash: it was meant as a puzzle.
const MEANT: usize = 30;

/// A run of this many is no row of a drawn grid either, however that is spaced.
const ABOUT_81: usize = 60;

/// A field of a line that was meant as a puzzle.
pub(super) struct Run {
    /// In bytes, from the start of the line.
    pub offset: usize,
    /// Whether it has no blank, as a solution has none.
    pub is_full: bool,
    pub record: Result<Record, String>,
}

/// The fast path: a line that opens with 81 digits or dots, and has no second puzzle.
#[inline]
pub(super) fn plain(line: &[u8]) -> Option<Grid> {
    let (cells, notes) = line.split_at_checked(81)?;
    let grid = Grid::from_line(cells)?;
    let may_end_in_stop = cells[80] == b'.' && cells[..80].iter().all(|&cell| cell != b'.');
    let is_alone = notes.first().is_none_or(|first| {
        b" \t,;:".contains(first) && grid.values().contains(&0) && are_only_notes(notes)
    });
    (is_alone && !may_end_in_stop).then_some(grid)
}

#[inline]
fn are_only_notes(notes: &[u8]) -> bool {
    // With no early exit, the compiler tests many bytes at once.
    let is_solution =
        |cells: &[u8]| cells.iter().fold(true, |all, cell| all & matches!(cell, b'1'..=b'9'));
    let has_solution = || is_solution(&notes[1..82]) || is_solution(&notes[notes.len() - 81..]);
    let is_break = |byte: &u8| b" \t,;".contains(byte);
    notes.len() < ABOUT_81
        || (82..82 + MEANT).contains(&notes.len()) && has_solution()
        || notes.split(is_break).all(|word| word.len() < ABOUT_81)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|/=\"'`()[]{}<>".contains(symbol)
}

pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Every field that was meant as a puzzle or as its solution, in order.
pub(super) fn runs(text: &str) -> impl Iterator<Item = Run> {
    let mut words = 0;
    fields(text).filter_map(move |field| {
        let in_sentence = words >= 2 && text[..offset_in(text, field)].ends_with(' ');
        words = if field.chars().all(char::is_alphabetic) { words + 1 } else { 0 };
        let (part, record) = unbroken(field, in_sentence)?;
        let is_full = match &record {
            Ok(record) => !record.givens.values().contains(&0) && record.progress.is_empty(),
            Err(_) => !field.contains(is_blank),
        };
        Some(Run { offset: offset_in(text, part), is_full, record })
    })
}

/// The puzzle in one field, if the field was meant as one, and the part to point at.
fn unbroken(field: &str, in_sentence: bool) -> Option<(&str, Result<Record, String>)> {
    if is_rounded(field) {
        return Some((field, Err(error::rounded())));
    }
    if field.len() < MEANT {
        return None;
    }
    if let Some(cause) = other_size(field) {
        return Some((field, Err(cause)));
    }
    let is_part = |symbol| is_cell(symbol) || symbol == '+';
    if let Some((offset, symbol)) = field.char_indices().find(|&(_, symbol)| !is_cell(symbol))
        && field.chars().count() == 81
        && field.chars().filter(|&symbol| is_cell(symbol)).count() >= 17
        && has_digit(field)
        && !is_code(field)
    {
        return Some((&field[offset..], Err(error::stray(symbol))));
    }
    // A run with hardly a digit is a border, except that dots are how an empty grid is written.
    let is_meant = |run: &&str| {
        let digits = run.bytes().filter(u8::is_ascii_digit).count();
        let count = run.chars().count();
        count >= MEANT && digits >= 4
            || digits > 0 && (count == 81 || count >= ABOUT_81 && !run.contains("---"))
            || plain(run.as_bytes()).is_some()
    };
    let mut runs = field.split(|symbol| !is_part(symbol)).map(|run| run.trim_end_matches('+'));
    let run = runs.find(is_meant)?;
    let ends_sentence = in_sentence && field.ends_with(run);
    Some((run, with_placed(without_stop(run, ends_sentence))))
}

/// Whether it has more kinds of letter than slips would bring in, as a piece of a link has.
fn is_code(field: &str) -> bool {
    ('a'..='z').chain('A'..='Z').filter(|&letter| field.contains(letter)).count() > 12
}

/// Dots at the end are punctuation where blanks are written in another way. Where they are not,
/// only a dot that follows 81 cells in a sentence is known to be.
fn without_stop(run: &str, ends_sentence: bool) -> &str {
    let bare = run.trim_end_matches('.');
    if !bare.contains('.') && (bare.matches(is_blank).count() >= 9 || bare.len() == 81) {
        return bare;
    }
    run.strip_suffix('.').filter(|cells| ends_sentence && cells.len() == 81).unwrap_or(run)
}

/// 81 cells, where `+` marks a digit as placed.
fn with_placed(cells: &str) -> Result<Record, String> {
    let mut symbols = cells.chars();
    let mut squares = Vec::with_capacity(81);
    while let Some(symbol) = symbols.next() {
        let square = match symbol {
            '+' => symbols.next().and_then(digit).map(CellValue::Placed),
            _ => CellValue::of(symbol),
        };
        squares.push(square.ok_or_else(|| error::stray(symbol))?);
    }
    Record::from_squares(&squares).map_err(|cause| miscounted(cells).unwrap_or(cause))
}

/// The count of a line that is as long as a smaller grid. It may also have been cut off.
pub(super) fn miscounted(cells: &str) -> Option<String> {
    let count = cells.chars().count();
    let side = (4..9).find(|side| side * side == count)?;
    let fits = cells.chars().filter_map(digit).all(|digit| usize::from(digit.get()) <= side);
    fits.then(|| format!("{}: {}", error::cell_count(count), error::wrong_size(side, side)))
}

/// Whether it is a number such as `5.3E+80`, too large to be anything but a grid.
fn is_rounded(field: &str) -> bool {
    field.trim_end_matches('.').split_once(['E', 'e']).is_some_and(|(digits, power)| {
        (power.starts_with('+') || digits.contains('.'))
            && digits.parse::<f64>().is_ok()
            && power.parse().is_ok_and(|power: usize| (MEANT..=80).contains(&power))
    })
}

/// Why a field as long as a larger grid, whose symbols may be letters, is refused.
fn other_size(field: &str) -> Option<String> {
    let side = larger_side(field.len())?;
    let is_grid = field.chars().all(|symbol| symbol.is_ascii_alphanumeric() || is_blank(symbol))
        && field.contains(|symbol: char| symbol.is_ascii_alphanumeric() && !is_blank(symbol))
        && (matches!(side, 16 | 25) || field.matches(is_blank).count() * 5 >= field.len());
    // A 10x10 with no letter and no ten is more likely a 9x9 that has run into something.
    let is_known = side > 11 || field.contains(|symbol| !is_cell(symbol));
    (is_grid && is_known).then(|| match side {
        27 => "this lists 729 candidates, which is not supported: give the 81 cells".into(),
        _ => error::wrong_size(side, side),
    })
}

fn larger_side(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && (10..=36).contains(&side)).then_some(side)
}

/// A line of cells with spaces for its blanks, or with separators between them, and how many cells
/// are written out. Text may lead up to a colon or an equals sign.
fn spaced_cells(line: &Line) -> Option<(Result<Record, String>, usize)> {
    let is_part = |symbol| is_cell(symbol) || is_separator(symbol);
    let text = match line.text.rsplit_once(|symbol| !is_part(symbol)) {
        Some((_, rest)) => rest.split_once([':', '='])?.1.trim_start(),
        None => &line.text,
    };
    if !has_digit(text) || is_pencil_row(text) {
        return None;
    }
    let is_bare = text.chars().all(|symbol| symbol == ' ' || digit(symbol).is_some());
    let columns = || text.split([',', ';', '\t']).map(str::trim);
    let cells: String = if is_bare && text.len() == 81 {
        text.replace(' ', ".")
    } else if columns().count() == 81 && columns().all(|column| column.len() <= 1) {
        columns().map(|column| if column.is_empty() { "." } else { column }).collect()
    } else if fields(text).all(|field| field.len() == 1 || field == "-1") {
        fields(text).map(|field| if field == "-1" { "." } else { field }).collect()
    } else {
        fields(text).collect()
    };
    let written = cells.chars().count();
    let is_padded = is_bare && text.len() >= ABOUT_81 && text.trim().contains("  ");
    let count = if is_padded && (17..ABOUT_81).contains(&written) { text.len() } else { written };
    let cause = |_| match larger_side(fields(text).count()) {
        Some(side) => error::wrong_size(side, side),
        None => error::cell_count(count),
    };
    (count >= MEANT).then(|| (Record::from_cells(&cells).map_err(cause), written))
}

/// The puzzle of a line whose cells are spaced out, unless the line may be a row of a grid.
pub(super) fn spaced(line: &Line) -> Option<Reading> {
    let (record, written) = spaced_cells(line)?;
    (record.is_ok() || written >= ABOUT_81)
        .then(|| record.map_err(|cause| Error::at(line.number, cause)))
}

/// What is wrong with such a line, should it turn out to be no row either.
pub(super) fn badly_spaced(line: &Line) -> Option<Error> {
    Some(Error::at(line.number, spaced_cells(line)?.0.err()?))
}

/// About nine groups of rising digits, which can come to 81 characters by chance.
fn is_pencil_row(text: &str) -> bool {
    let is_marks = |group: &str| {
        let marks = group.trim_matches(['*', '-']);
        marks.len() <= 1 || marks.as_bytes().is_sorted() && !marks.contains(is_blank)
    };
    (7..=10).contains(&fields(text).count()) && fields(text).all(is_marks)
}

/// One puzzle that mail or an editor has folded at a fixed width.
pub(super) fn unfolded(lines: &[Line]) -> Option<Record> {
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let (_, folded) = lines.split_last()?;
    let width = folded.first()?.text.trim().len();
    let cells: String = lines.iter().map(|line| line.text.trim()).collect();
    let is_even = folded.iter().all(|line| line.text.trim().len() == width);
    let record = Record::from_cells(&cells).ok()?.on_line(lines[0].number);
    (is_even && has_digit(&cells)).then_some(record)
}

/// `:technique:candidates:cells:deleted candidates:…`, where `+` marks a digit as placed.
pub(super) fn library(line: &Line) -> Option<Reading> {
    let fields: Vec<&str> = line.text.trim().strip_prefix(':')?.split(':').collect();
    let &[_, _, cells, deleted, ..] = &fields[..] else { return None };
    let fits = (6..=7).contains(&fields.len()) && cells.len() >= MEANT && has_digit(cells);
    fits.then(|| library_record(line, cells, deleted))
}

fn library_record(line: &Line, cells: &str, deleted: &str) -> Reading {
    let mut record = with_placed(cells).map_err(|cause| line.error_at(cells, cause))?;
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

/// Whether the line starts as the text of Interactive Sudoku Solver does: `.~R1C2_5`, `.Cage~15` or
/// `.AntiKnight`.
pub(super) fn opens_iss(line: &str) -> bool {
    let Some(text) = line.trim_start().strip_prefix('.') else { return false };
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let name = &text[..text.len() - rest.len()];
    // A line of cells may start with a dot too, and have `X` or `x` for blanks.
    let is_word = name.len() > 3 && name.contains(|it: char| !matches!(it, 'x' | 'X'));
    name.is_empty() && rest.starts_with("~R")
        || name.starts_with(char::is_uppercase)
            && (rest.starts_with('~')
                || is_word && (rest.starts_with('.') || rest.trim().is_empty()))
}
