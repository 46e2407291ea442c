//! A puzzle as a link to SudokuPad, which takes the JSON of f-puzzles.

use crate::Cell;
use crate::formats::lz;
use crate::puzzle::deconstruct::Solution;
use crate::puzzle::rules::Rule;
use crate::puzzle::{Clue, Puzzle, rules_in_words};
use serde_json::{Value, json};

/// The link that opens `puzzle`. With its only `solution`, SudokuPad can check a player's answer.
pub fn sudokupad_link(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let payload = lz::pack(&payload(puzzle, solution).to_string());
    format!("https://sudokupad.app/fpuzzles{payload}")
}

fn payload(puzzle: &Puzzle, solution: Option<&Solution>) -> Value {
    let size = puzzle.geometry.size;
    let name = |cell: &Cell| cell.to_string().to_uppercase();
    let square = |cell| {
        // Without a null region, SudokuPad would draw regions of its own.
        let mut square =
            if puzzle.geometry.has_fixed_boxes() { json!({}) } else { json!({"region": null}) };
        if let Some(digit) = puzzle.given(cell) {
            (square["value"], square["given"]) = (digit.get().into(), true.into());
        }
        square
    };
    let row = |row| (0..size).map(|column| square(Cell::new(row, column))).collect::<Value>();
    let mut payload = json!({
        "size": size,
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": rules_in_words(puzzle).join("\n"),
        "grid": (0..size).map(row).collect::<Value>(),
    });

    let mut cages = Vec::new();
    for rule in puzzle.rules.iter() {
        match rule {
            Rule::Cage(cage) => {
                let mut entry = json!({"cells": cage.cells.iter().map(name).collect::<Value>()});
                if let Some(sum) = cage.sum {
                    entry["value"] = sum.to_string().into();
                }
                cages.push(entry);
            }
            // SudokuPad enforces none of these, so the words are all that a player has.
            Rule::Neighbours(_) => {}
        }
    }
    let marks = |kind: Clue, look: Value| -> Vec<Value> {
        let cells = puzzle.clues.iter().filter(|&(_, &clue)| clue == kind);
        let mark = |(cell, _)| {
            let mut mark = look.clone();
            mark["cells"] = json!([name(cell)]);
            mark
        };
        cells.filter(|_| !puzzle.geometry.has_fixed_boxes()).map(mark).collect()
    };
    let hatching = json!({"value": "▨", "fontC": "#808080", "size": 1});
    let ring = json!({"baseC": "#FFFFFF", "outlineC": "#808080", "width": 0.8, "height": 0.8});
    for (key, entries) in [
        ("killercage", cages),
        ("text", marks(Clue::Empty, hatching)),
        ("circle", marks(Clue::Filled, ring)),
    ] {
        if !entries.is_empty() {
            payload[key] = entries.into();
        }
    }

    if let Some(solution) = solution {
        // The entries are joined into one string, so an empty cell must be one character too.
        let entry = |cell| solution.get(cell).map_or(json!("."), |digit| json!(digit.get()));
        payload["solution"] = Cell::all(size).map(entry).collect();
    }
    payload
}
