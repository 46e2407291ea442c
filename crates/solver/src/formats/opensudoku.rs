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
            return vec![Err(Error::new(line, place.col as usize, cause))];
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
        let data = game.attribute("cells_data").or(game.attribute("data"));
        let record = data.ok_or("the game has no `cells_data` or `data`".into()).and_then(cells);
        let record = record.map_err(|cause| Error::at(line, cause))?;
        Ok(record.described(title.unwrap_or_default(), author, "").on_line(line))
    });
    readings.collect()
}

fn line_breaks(text: &str) -> u64 {
    text.matches('\n').count() as u64
}

/// 81 digits, or a version and then each cell's fields: its value, its notes (two sets from version
/// 4), its colour (from version 5), and whether it is editable.
fn cells(data: &str) -> Result<Record, String> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return Record::from_cells(data.trim());
    };
    let versioned = versioned.trim();
    let (version, cells) = versioned.split_once(char::is_whitespace).unwrap_or((versioned, ""));
    let (width, sets) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            let advice = "export the puzzles as plain digits";
            return Err(format!("OpenSudoku's version {version:.9} is not supported: {advice}"));
        }
    };
    let marks = |notes: &&str| match version {
        "1" => digits_in(notes),
        _ => DigitSet::from_bits(notes.parse().unwrap_or(0)),
    };
    let square = |fields: &[&str]| {
        let number = fields[0].parse().ok().filter(|&number| number <= 9);
        let digit = Digit::new(number.ok_or_else(|| error::stray(fields[0]))?);
        match (digit, fields.get(width - 1).copied()) {
            (Some(digit), Some("0")) => Ok(CellValue::Given(digit)),
            (Some(digit), Some("1")) => Ok(CellValue::Placed(digit)),
            (None, Some("0" | "1" | "")) => {
                let sets = fields[1..=sets].iter().map(marks);
                Ok(CellValue::Marks(sets.fold(DigitSet::EMPTY, |all, set| all | set)))
            }
            _ => Err(format!("a cell lacks the {width} fields of version {version}: export anew")),
        }
    };
    let mut fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    // Some releases write a second bar after the notes, which the app itself passes over.
    if fields.len() > 81 * width {
        fields.retain(|field| !field.is_empty());
    }
    Record::from_squares(&fields.chunks(width).map(square).collect::<Result<Vec<_>, String>>()?)
}
