//! A puzzle that is being set.

use super::{Item, Kind, address, adopted, id};
use crate::base::words::counted;
use crate::puzzle::draft::Draft;
use crate::puzzle::reconcile::Save;

const ROOT: &str = "set/draft";

pub const KIND: Kind =
    Kind { heading: "Drafts", roots: &[ROOT], read, covers, home: |key| key, folder: |_| None };

fn read(key: &str, text: &str) -> Result<Item, String> {
    let draft = Draft::decode(text).map_err(|error| format!("It {error}."))?;
    let puzzle = draft.0.now();
    let clues = counted(puzzle.clues.len(), "clue", "clues");
    let cages = counted(puzzle.rules.cages().count(), "cage", "cages");
    Ok(Item {
        title: if puzzle.title.is_empty() { "Untitled" } else { &puzzle.title }.to_owned(),
        marks: Vec::new(),
        detail: format!("{0}×{0}, {clues}, {cages}", puzzle.geometry.size),
        address: address("set/#draft=", &id(key, ROOT)),
    })
}

/// Every version of the other must be there too, but for those that a save has outgrown.
fn covers(_key: &str, text: &str, other: &str) -> bool {
    let Ok(other) = Draft::decode(other) else { return false };
    adopted(&other, text).is_some_and(|draft| {
        let outgrown = other.versions().position(|it| it == draft.0.start()).unwrap_or(0);
        other.versions().skip(outgrown).all(|version| draft.versions().any(|it| it == version))
    })
}
