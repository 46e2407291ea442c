//! Givens that were typed in and not yet played.

use super::{Item, Kind, address, id};
use crate::Grid;
use crate::base::words::counted;

const ROOT: &str = "play-draft";

pub const KIND: Kind = Kind {
    heading: "Half-typed puzzles",
    roots: &[ROOT],
    read,
    // It has no history to tell which came first.
    covers: |_, _, _| false,
    home: |key| key,
    folder: |_| None,
};

fn read(key: &str, text: &str) -> Result<Item, String> {
    let givens: Grid = text.parse().map_err(|_| "It is not a grid.")?;
    Ok(Item {
        title: format!("9×9 with {}", counted(givens.filled().len(), "clue", "clues")),
        marks: Vec::new(),
        detail: format!("First row {}", &givens.to_string()[..9]),
        address: address("play/#typing=", &id(key, ROOT)),
    })
}
