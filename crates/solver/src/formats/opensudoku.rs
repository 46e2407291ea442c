//! OpenSudoku's XML: collections of puzzles, and exports of games in progress.

use super::record::{CellValue, digits_in};
use super::{Error, Reading, Record, error};
use crate::{Digit, DigitSet};
use roxmltree::Document;

pub(super) fn read(text: &str) -> Vec<Reading> {
    // The declaration must come first, and a paste often has a blank line before it.
    let xml = text.trim_start();
    let mut line = 1 + line_breaks(&text[..text.len() - xml.len()]);
    let document = match Document::parse(xml) {
        Ok(document) => document,
        Err(error) => {
            let (place, cause) = (error.pos(), format!("the XML is damaged: {error}"));
            let line = line - 1 + u64::from(place.row);
            return vec![Err(Error { line, column: place.col as usize, cause })];
        }
    };
    let root = document.root_element();
    let field = |name| root.children().find(|child| child.has_tag_name(name))?.text();
    let (collection, author) = (field("name"), field("author").unwrap_or_default());
    let mut counted_to = 0;
    let games = root.descendants().filter(|node| node.has_tag_name("game"));
    let readings = games.map(|game| {
        let start = game.range().start;
        line += line_breaks(&xml[counted_to..start]);
        counted_to = start;
        let title = game.parent().and_then(|folder| folder.attribute("name")).or(collection);
        let record = game.attribute("data").ok_or("the game has no data".into()).and_then(cells);
        let record = record.map_err(|cause| Error::at(line, cause))?;
        Ok(record.described(title.unwrap_or_default(), author, "").on_line(line))
    });
    readings.collect()
}

fn line_breaks(text: &str) -> u64 {
    text.matches('\n').count() as u64
}

/// 81 digits, or a version and then `value|notes|editable|` for each cell.
fn cells(data: &str) -> Result<Record, String> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return Record::from_cells(data.trim());
    };
    let (version, cells) = versioned.trim().split_once(char::is_whitespace).unwrap_or_default();
    let marks = |notes: &str| match version {
        "1" => digits_in(notes),
        _ => DigitSet::from_bits(notes.parse().unwrap_or(0)),
    };
    let square = |&[value, notes, editable]: &[&str; 3]| {
        let number = value.parse().ok().filter(|&number| number <= 9);
        Ok(match Digit::new(number.ok_or_else(|| error::stray(value))?) {
            Some(digit) if editable == "0" => CellValue::Given(digit),
            Some(digit) => CellValue::Placed(digit),
            None => CellValue::Marks(marks(notes)),
        })
    };
    let fields: Vec<&str> = cells.trim().split('|').collect();
    let squares: Result<Vec<_>, String> = fields.as_chunks().0.iter().map(square).collect();
    Record::from_squares(&squares?)
}
