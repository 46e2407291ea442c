//! A cell that no box can reach is empty.

use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::cells_in_words;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::EMPTY;

pub const TECHNIQUE: Technique =
    Technique { name: "Out of reach", level: Level::Easy, sites: Sites::Whole, find, tell };

fn unreached(board: &Board, state: &State) -> Region {
    let cells = state.unreached(board);
    let filled = cells.filter(|cell| state.is_filled(cell));
    // One that is filled shows a failure by itself.
    filled.iter().next().map_or(cells - state.written, Region::only)
}

fn find(board: &Board, state: &State, _: usize) -> Vec<Change> {
    let cells = unreached(board, state);
    cells.iter().map(|cell| Change::Cell(cell, state.values[cell] & EMPTY)).collect()
}

fn tell(board: &Board, state: &State, _: usize, changes: &[Change]) -> Telling {
    let area = unreached(board, state);
    let names = cells_in_words(board, area, "or");
    let reason = match changes {
        [Change::Cell(_, 0)] => "Yet it has to hold a digit.".into(),
        _ => "A cell outside the boxes has no digit.".into(),
    };
    Telling {
        nudge: "Is there a cell that no box can reach?".into(),
        pattern: format!("None of the boxes can still cover {names}."),
        reason,
        area,
        ..Telling::default()
    }
}
