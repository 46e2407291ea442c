//! JSON, read by its structure: grids under any key, the objects of f-puzzles and SudokuPad, our own
//! deconstruction form, and what `--json` prints.

mod grid;
mod keys;
mod parts;
mod walk;

use super::error::WHERE_VARIANTS_OPEN;
use super::lines::Line;
use super::record::CellValue;
use super::setters::{decline, digit, entries, fpuzzles, other_keys, sudokupad, text};
use super::{Error, Reading, Record};
use crate::Cell;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

/// Whether JSON starts here. A line such as `[[5, 3, 0, …],` is left to the reader of drawn grids,
/// which also takes the arrays of programming languages.
pub(super) fn opens(first_line: &str) -> bool {
    let inside = first_line.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    let depth = first_line[..first_line.len() - inside.len()].matches('[').count();
    if let Some(members) = inside.strip_prefix('{').map(str::trim_start) {
        return members.is_empty() || members.starts_with(['"', '}']);
    }
    let string = inside.strip_prefix('"').and_then(|rest| rest.split('"').next());
    let holds_cells =
        string.is_some_and(|it| it.len() >= 9 && it.starts_with(super::record::is_cell));
    depth > 0 && (inside.is_empty() || holds_cells || depth > 1 && inside.contains("\"\""))
}

/// Whether the line is whole values, as each that `--json` prints is.
pub(super) fn fills(line: &Line) -> bool {
    let text = line.text.trim();
    // One row of a grid is no whole.
    let is_array = text.starts_with('[') && (text.contains("],") || text.matches(',').count() > 30);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    (opens(text) || is_array) && values.all(|value| value.is_ok())
}

/// Reads a line of an input that has an object on each.
pub(super) fn read_line(line: &Line) -> impl Iterator<Item = Reading> {
    let text = if line.is_comment() { "" } else { &line.text };
    read(text).into_iter().map(|reading| match reading {
        Ok(record) => Ok(record.on_line(line.number)),
        Err(error) => Err(Error { line: line.number, ..error }),
    })
}

/// Reads one value, or several in a row.
pub(super) fn read(text: &str) -> Vec<Reading> {
    let offset = |place: &str| place.as_ptr().addr() - text.as_ptr().addr();
    let mut found = walk::puzzles(text);
    found.sort_by_key(|(place, _)| offset(place));
    let (mut line, mut column, mut counted_to) = (1, 1, 0);
    let locate = |(place, reading): walk::Found| {
        for symbol in text[counted_to..offset(place)].chars() {
            (line, column) = if symbol == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        counted_to = offset(place);
        reading.map(|record| record.on_line(line)).map_err(|cause| Error::new(line, column, cause))
    };
    found.into_iter().map(locate).collect()
}

/// The classic puzzle that an object describes.
pub(super) fn record(puzzle: &Value) -> Result<Record, String> {
    if puzzle["grid"].is_array() {
        fpuzzles(puzzle)
    } else if puzzle["cells"].is_array() {
        sudokupad(puzzle)
    } else if let Some(cells) = puzzle["puzzle"].as_str() {
        Record::from_cells(cells)
    } else if puzzle["size"].is_u64() {
        deconstruction(puzzle)
    } else {
        Err("this JSON holds no puzzle: it has no `grid`, `cells`, `puzzle` or `size`".into())
    }
}

/// At size 9, and with no cage or other rule, a puzzle in our own form is a classic one.
fn deconstruction(puzzle: &Value) -> Result<Record, String> {
    let size = &puzzle["size"];
    if *size != 9 {
        let kind = if puzzle.get("box").is_some() { "variant" } else { "deconstruction puzzle" };
        return Err(format!("this is a {kind} of size {size}x{size}{WHERE_VARIANTS_OPEN}"));
    }
    let mut rules = other_keys(puzzle, "title author source size boxes givens empty_cells");
    rules.retain(|&key| key != "box" || puzzle["box"] != json!([3, 3]));
    decline(&rules)?;
    let mut squares = [CellValue::Blank; 81];
    for (name, value) in entries(&puzzle["givens"]) {
        let cell = name.parse().ok().filter(|cell: &Cell| cell.is_within(9));
        let cell = cell.ok_or_else(|| format!("{name:.20?} is no cell of a 9x9 grid"))?;
        squares[cell.index(9)] = digit(value)?.map_or(CellValue::Blank, CellValue::Given);
    }
    let record = Record::from_squares(&squares)?;
    Ok(record.described(text(&puzzle["title"]), text(&puzzle["author"]), ""))
}
