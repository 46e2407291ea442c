//! The project's own form for a deconstruction puzzle, as `docs/setting.md` describes it.

use crate::base::words::{joined, listed};
use crate::puzzle::neighbours::{NeighbourRule, NeighbourRules};
use crate::puzzle::rules::Rule;
use crate::puzzle::{Cage, Clue, Puzzle, PuzzleError};
use crate::{Cell, CellError, Digit};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt;

/// The most bytes in a description. The largest puzzle takes a small fraction of this.
pub const LONGEST: usize = 1 << 20;

/// Why some text describes no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("this is longer than 1 MiB, which no puzzle is")]
    Long,
    #[error("a deconstruction puzzle is a JSON object, which starts with {{")]
    NotAnObject,
    #[error("this is not a puzzle in JSON: {0}")]
    Shape(#[from] serde_json::Error),
    #[error("the size is {0}, and must be from 9 to 14")]
    Size(Value),
    #[error("“boxes” is {0}, and must be 9")]
    Boxes(Value),
    #[error("the given at {0} is {1}, and must be a digit from 1 to 9")]
    Given(Cell, Value),
    #[error("the sum of cage {0} is {1}, and must be a whole number from 0 to 45")]
    Sum(usize, Value),
    #[error("{0} has two clues that disagree")]
    TwoClues(Cell),
    #[error("cage {0} lists {1} twice")]
    Repeat(usize, Cell),
    #[error("unknown rule “{0}”: the rules are {rules}", rules = listed(NeighbourRule::ALL.map(NeighbourRule::id), "and"))]
    Rule(String),
    #[error(transparent)]
    Cell(#[from] CellError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl JsonError {
    /// Whether the text has a key or a rule that this release does not know.
    pub(super) fn is_unknown(&self) -> bool {
        match self {
            Self::Shape(error) => error.to_string().starts_with("unknown field"),
            other => matches!(other, Self::Rule(_)),
        }
    }
}

/// Numbers are read as any value, so that a wrong one is refused by its name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    title: Option<String>,
    author: Option<String>,
    size: Value,
    boxes: Option<Value>,
    #[serde(default, deserialize_with = "entries")]
    givens: Vec<(String, Value)>,
    #[serde(default)]
    empty: Vec<String>,
    #[serde(default)]
    filled: Vec<String>,
    #[serde(default)]
    cages: Vec<CageDescription>,
    #[serde(default)]
    forbidden_neighbours: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage, with “cells” and perhaps “sum”")]
struct CageDescription {
    cells: Vec<String>,
    sum: Option<Value>,
}

/// Reads a puzzle, which then passes [`Puzzle::check`].
pub fn read(text: &str) -> Result<Puzzle, JsonError> {
    if text.len() > LONGEST {
        return Err(JsonError::Long);
    }
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    if !text.trim_start().starts_with('{') {
        return Err(JsonError::NotAnObject);
    }
    let description: Description = serde_json::from_str(text)?;
    let size = small(&description.size).ok_or(JsonError::Size(description.size))?;
    if let Some(boxes) = description.boxes.filter(|boxes| small(boxes) != Some(9)) {
        return Err(JsonError::Boxes(boxes));
    }
    let neighbours = description.forbidden_neighbours.into_iter().map(rule);
    let neighbours = neighbours.collect::<Result<_, _>>().map(Rule::Neighbours);
    let cages = description.cages.into_iter().zip(1..).map(|it| cage(it).map(Rule::Cage));
    let mut puzzle = Puzzle {
        title: description.title.unwrap_or_default(),
        author: description.author.unwrap_or_default(),
        rules: std::iter::once(neighbours).chain(cages).collect::<Result<_, _>>()?,
        ..Puzzle::blank(size)
    };
    for (names, clue) in [(description.filled, Clue::Filled), (description.empty, Clue::Empty)] {
        names.iter().try_for_each(|name| add_clue(&mut puzzle, name.parse()?, clue))?;
    }
    for (name, value) in description.givens {
        let cell = name.parse()?;
        let digit = small(&value).and_then(Digit::new).ok_or(JsonError::Given(cell, value))?;
        add_clue(&mut puzzle, cell, Clue::Given(digit))?;
    }
    puzzle.check()?;
    Ok(puzzle)
}

/// Writes a puzzle for people to read too: a line for each key, and for each cage.
pub fn write(puzzle: &Puzzle) -> String {
    let quoted = |text: &dyn fmt::Display| Value::from(text.to_string()).to_string();
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let givens = (puzzle.clues.keys())
        .filter_map(|&cell| Some(format!("{}: {}", quoted(&cell), puzzle.given(cell)?)));
    let mut lines = vec![
        format!(r#""title": {}"#, quoted(&puzzle.title)),
        format!(r#""author": {}"#, quoted(&puzzle.author)),
        format!(r#""size": {}"#, puzzle.geometry.size),
        r#""boxes": 9"#.to_owned(),
        format!(r#""givens": {{{}}}"#, joined(givens, ", ")),
    ];
    for (key, kind) in [("empty", Clue::Empty), ("filled", Clue::Filled)] {
        let cells = puzzle.clues.iter().filter(|&(_, &clue)| clue == kind);
        let cells: Vec<String> = cells.map(|(cell, _)| quoted(cell)).collect();
        lines.extend((!cells.is_empty()).then(|| format!(r#""{key}": {}"#, list(cells))));
    }
    let (mut cages, mut neighbours) = (Vec::new(), Vec::new());
    for rule in puzzle.rules.iter() {
        match rule {
            Rule::Cage(cage) => {
                let cells = list(cage.cells.iter().map(|cell| quoted(cell)).collect());
                let sum = cage.sum.map(|sum| format!(r#", "sum": {sum}"#)).unwrap_or_default();
                cages.push(format!("\n    {{\"cells\": {cells}{sum}}}"));
            }
            Rule::Neighbours(rules) => neighbours.extend(rules.iter().map(|it| quoted(&it.id()))),
        }
    }
    let closing = if cages.is_empty() { "" } else { "\n  " };
    lines.push(format!(r#""cages": [{}{closing}]"#, cages.join(",")));
    lines.push(format!(r#""forbidden_neighbours": {}"#, list(neighbours)));
    format!("{{\n  {}\n}}\n", lines.join(",\n  "))
}

/// What a Markdown fence holds, on the same lines, or else the whole text.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic))
}

/// A whole number below 256, whether written as `5`, `5.0` or `"5"`.
fn small(value: &Value) -> Option<u8> {
    let number = value.as_f64().filter(|&number| number == f64::from(number as u8));
    number.map(|number| number as u8).or_else(|| value.as_str()?.parse().ok())
}

fn rule(id: String) -> Result<NeighbourRule, JsonError> {
    NeighbourRules::ALL.iter().find(|rule| rule.id() == id).ok_or(JsonError::Rule(id))
}

fn cage((description, number): (CageDescription, usize)) -> Result<Cage, JsonError> {
    let mut cells = BTreeSet::new();
    for name in description.cells {
        let cell = name.parse()?;
        if !cells.insert(cell) {
            return Err(JsonError::Repeat(number, cell));
        }
    }
    let sum = description.sum.map(|sum| small(&sum).ok_or(JsonError::Sum(number, sum)));
    Ok(Cage { cells, sum: sum.transpose()? })
}

fn add_clue(puzzle: &mut Puzzle, cell: Cell, clue: Clue) -> Result<(), JsonError> {
    match (puzzle.clues.insert(cell, clue), clue) {
        (None, _) | (Some(Clue::Filled), Clue::Given(_)) => Ok(()),
        (Some(earlier), _) if earlier == clue => Ok(()),
        _ => Err(JsonError::TwoClues(cell)),
    }
}

/// Every entry of an object. A map would keep only the last of two givens for one cell.
fn entries<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, Value)>, D::Error> {
    struct Entries;

    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, Value)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(r#"givens like {"r1c1": 5}"#)
        }

        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    deserializer.deserialize_map(Entries)
}
