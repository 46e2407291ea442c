//! A game on any board.

use super::{Item, Kind, address, adopted};
use crate::base::words::{clock_text, counted};
use crate::chapters::madrigal::coached::Coached;
use crate::puzzle::game::{Playable, SavedGame};
use crate::puzzle::reconcile::Save;

type Saved = SavedGame<Coached>;

pub const KIND: Kind =
    Kind { heading: "Games", roots: &["game"], read, covers, home: |key| key, folder: |_| None };

fn read(key: &str, text: &str) -> Result<Item, String> {
    let record = Saved::decode(text).map_err(|error| format!("It {error}."))?;
    let name = key.strip_prefix("game/").unwrap_or(key);
    let last = name.rsplit('/').next().unwrap_or(name);
    let marks = [
        ("Guided", record.history.start().is_guided()),
        ("Hard", last.starts_with("hard")),
        ("Shared", last.starts_with("shared-")),
        ("From a setter", name.starts_with("set/")),
        ("From an embed", name.split('/').nth(1) == Some("embed")),
        ("Copy", last.contains('~')),
    ];
    Ok(Item {
        title: title(&record),
        marks: marks.into_iter().filter_map(|(mark, holds)| holds.then_some(mark)).collect(),
        detail: progress(&record),
        address: match name.strip_prefix("madrigal//") {
            Some(mode @ ("guided" | "hard")) => address("#mode=", mode),
            _ => address("play/#saved=", name),
        },
    })
}

/// Moves that can be redone are work too, and so are notes.
fn covers(_key: &str, text: &str, other: &str) -> bool {
    let Ok(mut other) = Saved::decode(other) else { return false };
    other.history.seek(usize::MAX);
    adopted(&other, text).is_some_and(|game| game.notes.contains(&other.notes))
}

pub fn title(record: &Saved) -> String {
    let start = record.history.start();
    let puzzle = start.position().puzzle();
    match puzzle.title.as_str() {
        "" if start.is_guided() => "Madrigal".into(),
        "" => {
            let clues = counted(puzzle.clues.len(), "clue", "clues");
            format!("{0}×{0} with {clues}", puzzle.geometry.size)
        }
        title => title.to_owned(),
    }
}

pub fn progress(record: &Saved) -> String {
    let (now, time) = (record.history.now(), clock_text(record.clock()));
    if now.is_solved() {
        return format!("Solved in {time}");
    }
    let digits = counted(now.position().filling().iter().flatten().count(), "digit", "digits");
    format!("{digits}, {}, {time}", counted(record.history.cursor(), "move", "moves"))
}
