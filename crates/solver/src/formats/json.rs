//! JSON: the puzzles of f-puzzles and SudokuPad, our own deconstruction form, and what `--json` prints.

use super::lines::Line;
use super::record::CellValue;
use super::{Error, Reading, Record, error};
use crate::classic::units::Unit;
use crate::{Cell, CellSet, Digit, DigitSet};
use serde_json::Value;

/// The keys of f-puzzles, and then of SudokuPad, that state no rule.
const FPUZZLES_KEYS: &str = "size title author ruleset solution grid disabledlogic \
    truecandidatesoptions highlightConflicts successMessage";
const SUDOKUPAD_KEYS: &str = "id cellSize cells regions cages metadata metaData settings duration \
    title author rules solution";

pub(super) fn opens(first_line: &str) -> bool {
    let inside = first_line.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
}

/// Whether the line is one whole object, as each that `--json` prints is.
pub(super) fn fills(line: &Line) -> bool {
    opens(line.text.trim_start()) && serde_json::from_str::<Value>(&line.text).is_ok()
}

/// Reads a line of an input that has an object on each.
pub(super) fn read_line(line: &Line) -> impl Iterator<Item = Reading> {
    let text = if line.is_comment() { "" } else { &line.text };
    read(text).into_iter().map(|reading| match reading {
        Ok(record) => Ok(record.on_line(line.number)),
        Err(error) => Err(Error { line: line.number, ..error }),
    })
}

/// Reads one object, or several in a row.
pub(super) fn read(text: &str) -> Vec<Reading> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let (mut found, mut line, mut counted_to) = (Vec::new(), 1, 0);
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[counted_to..start].matches('\n').count() as u64;
        counted_to = start;
        match values.next() {
            None => return found,
            Some(Ok(value)) => {
                let reading = record(&value).map_err(|cause| Error::at(line, cause));
                found.push(reading.map(|record| record.on_line(line)));
            }
            Some(Err(error)) => {
                let (line, column) = (error.line().max(1) as u64, error.column().max(1));
                // The message ends with a place of its own, which is wrong for a lone line.
                let message = error.to_string();
                let what = message.split(" at line ").next().unwrap_or_default();
                let cause = format!("the JSON is damaged: {what}");
                found.push(Err(Error { line, column, cause }));
                return found;
            }
        }
    }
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

fn fpuzzles(puzzle: &Value) -> Result<Record, String> {
    let cells = cells(&puzzle["grid"])?;
    let mut rules = other_keys(puzzle, FPUZZLES_KEYS);
    let moves_box = |(index, cell): (usize, &&Value)| {
        let usual = Unit::through(index)[2].index() - Unit::Box(0).index();
        cell.get("region").is_some_and(|region| *region != usual)
    };
    rules.extend(cells.iter().enumerate().any(moves_box).then_some("irregular regions"));
    for (key, name) in [("givenPencilMarks", "given pencil marks"), ("c", "shaded cells")] {
        let is_drawn = |cell: &&Value| is_set(&cell[key]) && cell[key] != "#FFFFFF";
        rules.extend(cells.iter().any(is_drawn).then_some(name));
    }
    decline(&rules)?;
    let marks = ["centerPencilMarks", "cornerPencilMarks"];
    let record = squares(&cells, |cell| cell["given"] == true, marks)?;
    Ok(record.described(text(&puzzle["title"]), text(&puzzle["author"]), text(&puzzle["ruleset"])))
}

fn sudokupad(puzzle: &Value) -> Result<Record, String> {
    let cells = cells(&puzzle["cells"])?;
    let metadata = puzzle.get("metadata").unwrap_or(&puzzle["metaData"]);
    let (regions, cages) = (items(&puzzle["regions"]), items(&puzzle["cages"]));
    let mut rules = other_keys(puzzle, SUDOKUPAD_KEYS);
    rules.extend(entries(metadata).filter(|(_, value)| **value == true).map(|(key, _)| key));

    let is_box = |region| matches!(unit_of(region), Some(Unit::Box(_)));
    let has_usual_boxes = regions.is_empty() || regions.len() == 9 && regions.iter().all(is_box);
    rules.extend((!has_usual_boxes).then_some("irregular regions"));
    // Converters add a hidden cage for each row and column.
    let is_rule = |cage: &Value| {
        is_set(&cage["cells"]) && (is_set(&cage["value"]) || unit_of(&cage["cells"]).is_none())
    };
    rules.extend(cages.iter().any(is_rule).then_some("cages"));
    let caged_notes = || cages.iter().filter_map(|cage| text(&cage["value"]).split_once(':'));
    rules.extend(caged_notes().filter(|(_, value)| value.trim() == "true").map(|(key, _)| key));
    decline(&rules)?;

    let note = |key: &str| {
        let caged = || caged_notes().find(|(name, _)| *name == key).map(|(_, value)| value);
        metadata[key].as_str().or(puzzle[key].as_str()).or_else(caged).unwrap_or_default()
    };
    let record = squares(&cells, |_| true, ["centremarks", "pencilMarks"])?;
    Ok(record.described(note("title"), note("author"), note("rules")))
}

/// At size 9, and with no cage or neighbour rule, a deconstruction puzzle is a classic one.
fn deconstruction(puzzle: &Value) -> Result<Record, String> {
    let size = &puzzle["size"];
    if *size != 9 {
        let advice = "open it on the setter's page, or with `madrigal deconstruct`";
        return Err(format!("this is a deconstruction puzzle of size {size}x{size}: {advice}"));
    }
    decline(&other_keys(puzzle, "title author size boxes givens"))?;
    let mut squares = [CellValue::Blank; 81];
    for (name, value) in entries(&puzzle["givens"]) {
        let cell = name.parse().ok().filter(|cell: &Cell| cell.is_within(9));
        let cell = cell.ok_or_else(|| format!("{name:.20?} is no cell of a 9x9 grid"))?;
        squares[cell.index(9)] = digit(value)?.map_or(CellValue::Blank, CellValue::Given);
    }
    let record = Record::from_squares(&squares)?;
    Ok(record.described(text(&puzzle["title"]), text(&puzzle["author"]), ""))
}

/// The 81 cells of nine rows.
fn cells(rows: &Value) -> Result<Vec<&Value>, String> {
    let rows = items(rows);
    let width = rows.iter().map(|row| items(row).len()).max().unwrap_or(0);
    if (rows.len(), width) != (9, 9) {
        return Err(error::wrong_size(rows.len(), width));
    }
    Ok(rows.iter().flat_map(items).collect())
}

fn squares(
    cells: &[&Value],
    is_given: fn(&Value) -> bool,
    mark_keys: [&str; 2],
) -> Result<Record, String> {
    let square = |&cell: &&Value| {
        if !cell.is_object() {
            return Ok(digit(cell)?.map_or(CellValue::Blank, CellValue::Given));
        }
        let marks = mark_keys.iter().flat_map(|key| items(&cell[key]));
        let marks: DigitSet = marks.filter_map(|mark| digit(mark).ok()?).collect();
        Ok(match digit(&cell["value"])? {
            Some(digit) if is_given(cell) => CellValue::Given(digit),
            Some(digit) => CellValue::Placed(digit),
            None => CellValue::Marks(marks),
        })
    };
    Record::from_squares(&cells.iter().map(square).collect::<Result<Vec<_>, String>>()?)
}

/// A cell's value, which may be a number or a string.
fn digit(value: &Value) -> Result<Option<Digit>, String> {
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match written.as_str() {
        "null" | "" | "0" | "." => Ok(None),
        other => {
            other.parse().ok().and_then(Digit::new).map(Some).ok_or_else(|| error::stray(other))
        }
    }
}

/// The row, column or box whose cells are exactly these `[row, column]` pairs.
fn unit_of(cells: &Value) -> Option<Unit> {
    let place = |number: &Value| number.as_u64().filter(|&number| number < 9);
    let index = |cell: &Value| Some((place(&cell[0])? * 9 + place(&cell[1])?) as usize);
    let cells: CellSet = items(cells).iter().map(index).collect::<Option<_>>()?;
    Unit::all().find(|unit| unit.cells() == cells)
}

fn decline(rules: &[&str]) -> Result<(), String> {
    if rules.is_empty() { Ok(()) } else { Err(error::unsupported(rules)) }
}

/// The keys that are set, other than those in the space-separated list.
fn other_keys<'a>(object: &'a Value, known: &str) -> Vec<&'a str> {
    let is_known = |key| known.split(' ').any(|known| known == key);
    entries(object)
        .filter(|&(key, value)| is_set(value) && !is_known(key))
        .map(|(key, _)| key)
        .collect()
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(entries) => !entries.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
