//! A hunt for puzzles in one grid.

use super::{Item, Kind};
use crate::base::words::{counted, sentence};
use crate::chapters::seventeen::hunt::Progress;

pub const KIND: Kind = Kind {
    heading: "Hunts",
    roots: &["hunt", "hunt-before", "unreadable/hunt", "unreadable/hunt-before"],
    read,
    covers,
    home,
    folder: |_| None,
};

fn read(key: &str, text: &str) -> Result<Item, String> {
    let progress = Progress::read(text).map_err(sentence)?;
    let (grid, clues) = (progress.rest.grid.to_string(), progress.rest.clues);
    let found = counted(progress.puzzles.len(), "puzzle", "puzzles");
    Ok(Item {
        title: format!("{clues} clues in {}…", &grid[..18]),
        marks: Vec::from_iter(key.starts_with("hunt-before").then_some("Before starting over")),
        detail: match progress.is_finished() {
            true => format!("Finished, {found} found"),
            false => format!("{}% done, {found} found", (progress.rest.share_done() * 100.0) as u8),
        },
        address: Some(format!("seventeen/#figure=hunt&grid={grid}&clues={clues}")),
    })
}

fn covers(_key: &str, text: &str, other: &str) -> bool {
    let (Ok(hunt), Ok(other)) = (Progress::read(text), Progress::read(other)) else { return false };
    let target = |it: &Progress| (it.rest.grid, it.rest.clues);
    target(&hunt) == target(&other) && !other.is_ahead_of(&hunt)
}

/// There is one hunt for each number of clues and grid, however many were deleted.
fn home(key: &str) -> &str {
    let end = key.match_indices('/').nth(2).filter(|_| key.starts_with("hunt"));
    end.map_or(key, |(at, _)| &key[..at])
}
