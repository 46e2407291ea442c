//! Any puzzles in any format. Variants are picked out of the text, and the reader of classic
//! sudoku takes the rest.

mod extent;
#[cfg(test)]
mod tests;

use super::foreign;
use super::json::{self, JsonError};
use crate::Solver;
use crate::formats::error::WHERE_VARIANTS_OPEN;
use crate::formats::one_line::opens_iss;
use crate::formats::{Error, Record, read_all};
use crate::puzzle::Puzzle;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// If it is a classic sudoku, with any progress and rules in words.
    pub record: Option<Record>,
}

type Reading = Result<Opened, Error>;

impl Opened {
    fn of(puzzle: Puzzle) -> Self {
        let named = |givens| Record::from(givens).described(&puzzle.title, &puzzle.author, "");
        Self { record: puzzle.as_classic().map(named), puzzle, line: 1 }
    }

    fn classic(record: Record) -> Self {
        let (title, author) = (record.title.clone(), record.author.clone());
        let puzzle = Puzzle { title, author, ..Puzzle::classic(&record.givens) };
        Self { puzzle, line: record.line, record: Some(record) }
    }
}

/// Every puzzle of the text in order, with an error in the place of each that cannot be read. A
/// text with no puzzle gives one error, so the list is never empty.
pub fn read(text: &str) -> Vec<Result<Opened, Error>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut found, mut others) = (Vec::new(), String::new());
    let (mut rest, mut lines_before) = (text.as_str(), 0);
    while !rest.is_empty() {
        let (length, readings) = next_part(rest);
        let (part, lines) = (&rest[..length], rest[..length].matches('\n').count());
        if readings.is_empty() {
            others.push_str(part);
        } else {
            others.extend(std::iter::repeat_n('\n', lines));
            found.extend(readings.into_iter().map(|reading| lowered(reading, lines_before)));
        }
        (rest, lines_before) = (&rest[length..], lines_before + lines as u64);
    }
    let mut classics = classic(&others);
    // Prose and fences around a variant are no puzzle, and no fault.
    if !found.is_empty() && matches!(&classics[..], [Err(error)] if is_no_puzzle(error)) {
        classics.clear();
    }
    found.extend(classics);
    found.sort_by_key(|reading| reading.as_ref().map_or_else(|it| it.line, |it| it.line));
    for error in found.iter_mut().filter_map(|reading| reading.as_mut().err()) {
        if *error == Error::no_puzzle() {
            error.cause = NO_PUZZLE.into();
        }
        error.cause = error.cause.replace(WHERE_VARIANTS_OPEN, "");
    }
    found
}

const NO_PUZZLE: &str = "no puzzle found: give 81 cells on a line, a grid of 9 rows, or a link; \
    or a variant as JSON, or as the text of Interactive Sudoku Solver";

/// Whether the reader of classic sudoku found nothing, or only a link to some other site.
fn is_no_puzzle(error: &Error) -> bool {
    error.cause.starts_with("no puzzle found")
}

/// The length of the part that starts the text, and its puzzles, unless all are classic ones.
fn next_part(text: &str) -> (usize, Vec<Reading>) {
    let line = text.split_inclusive('\n').next().unwrap_or(text);
    if let Some(length) = extent::of_json(text) {
        (length, objects(&text[..length]))
    } else if opens_iss(line) {
        let length = extent::of_iss(text);
        (length, Vec::from_iter(foreign::read(&text[..length]).map(opened)))
    } else if line.contains(char::is_alphabetic) && !line.trim_start().starts_with('#') {
        (line.len(), links(line))
    } else {
        (line.len(), Vec::new())
    }
}

fn classic(text: &str) -> Vec<Reading> {
    read_all(text).into_iter().map(|reading| reading.map(Opened::classic)).collect()
}

fn opened(puzzle: Result<Puzzle, String>) -> Reading {
    puzzle.map(Opened::of).map_err(|cause| Error::at(1, cause))
}

fn lowered(reading: Reading, lines: u64) -> Reading {
    let it = reading.map_err(|error| Error { line: error.line + lines, ..error })?;
    let line = it.line + lines;
    Ok(Opened { line, record: it.record.map(|record| record.on_line(line)), ..it })
}

fn links(line: &str) -> Vec<Reading> {
    let words: Vec<&str> = line.split_whitespace().filter(|word| word.contains('/')).collect();
    if words.len() > 1 {
        let variants: Vec<_> = words.iter().map(|word| another_programs(word)).collect();
        if variants.iter().flatten().any(Result::is_ok) {
            let each = words.iter().zip(variants).flat_map(|(word, variant)| match variant {
                Some(reading) => vec![reading],
                None => classic(word).into_iter().filter(Result::is_ok).collect(),
            });
            return each.collect();
        }
    }
    let alone = || another_programs(words.first().filter(|&&word| word != line.trim())?);
    Vec::from_iter(another_programs(line.trim()).or_else(alone))
}

/// A link or an object of f-puzzles or SudokuPad, unless it is a classic sudoku.
fn another_programs(text: &str) -> Option<Reading> {
    let variant = foreign::read(text)?;
    let is_unchecked = variant.as_ref().is_ok_and(|puzzle| puzzle.unchecked.is_some());
    // Where the givens alone have one solution, the setter's words can add nothing.
    let is_classic = |reading: &Result<Record, Error>| {
        reading.as_ref().is_ok_and(|it| !is_unchecked || Solver::new().is_proper(&it.givens))
    };
    let classics = read_all(text);
    let at_sudokupad = classics.iter().find_map(|it| it.as_ref().err()?.at_sudokupad.clone());
    (!classics.iter().all(is_classic))
        .then(|| opened(variant).map_err(|error| Error { at_sudokupad, ..error }))
}

/// The puzzles of JSON objects that stand in a row or in a list.
fn objects(text: &str) -> Vec<Reading> {
    let objects = extent::objects(text);
    let variants: Vec<_> = objects.iter().map(|&(_, text)| object(text)).collect();
    if variants.iter().all(Option::is_none) {
        return Vec::new();
    }
    let each = objects.into_iter().zip(variants).flat_map(|((lines, text), variant)| {
        let readings = variant.map_or_else(|| classic(text), |reading| vec![reading]);
        readings.into_iter().map(move |reading| lowered(reading, lines))
    });
    each.collect()
}

fn object(text: &str) -> Option<Reading> {
    if text.len() > json::LONGEST {
        return another_programs(text);
    }
    let Ok(tree) = serde_json::from_str::<Value>(text) else {
        return (text.contains("\"size\"") && !text.contains("\"grid\"")).then(|| ours(text));
    };
    // Data sets keep a puzzle under this key, beside its name and its solution.
    if tree["puzzle"].is_object() && tree["puzzle"].get("size").is_some() {
        let reading = object(&tree["puzzle"].to_string())?;
        return Some(reading.map_err(|error| Error::at(1, error.cause)));
    }
    if tree["grid"].is_array() || tree["cells"].is_array() {
        return another_programs(text);
    }
    let is_marked = tree["givens"].is_object() || tree["rules"][0].get("type").is_some();
    let is_ours =
        is_marked || tree.get("size").is_some() && !read_all(text).iter().any(Result::is_ok);
    is_ours.then(|| ours(text))
}

fn ours(text: &str) -> Reading {
    json::read(text).map(Opened::of).map_err(|error| {
        let cause = error.to_string();
        let JsonError::Shape(shape) = error else { return Error::at(1, cause) };
        let (line, column) = (shape.line(), shape.column());
        let cause = cause.trim_end_matches(&format!(" at line {line} column {column}"));
        let before = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let column = before.char_indices().take_while(|&(at, _)| at < column).count();
        Error::new(line.max(1) as u64, column.max(1), cause)
    })
}
