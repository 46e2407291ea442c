//! A box cannot lie over an empty cell, over another box, or over a digit twice.

use super::about;
use crate::base::words::listed;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{agreeing, cells_in_words, places_left};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::{EMPTY, members};

pub const TECHNIQUE: Technique =
    Technique { name: "Blocked place", level: Level::Easy, sites: Sites::Slots, find, tell };

/// The cells that no place of the box may cover: empty ones, and those of other boxes.
fn obstacles(board: &Board, state: &State, slot: usize) -> [Region; 2] {
    let others = (0..board.slots.len()).filter(|&other| other != slot);
    let empty = state.holding(state.reach[slot] & state.written, EMPTY);
    [empty, others.map(|other| state.sure[other]).collect()]
}

/// The least digit that is written twice among the cells.
fn repeated(state: &State, cells: Region) -> Option<usize> {
    let (mut once, mut twice) = (0, 0);
    for cell in (cells & state.written).iter() {
        twice |= once & state.values[cell];
        once |= state.values[cell];
    }
    members(twice & !EMPTY).next()
}

fn find(board: &Board, state: &State, slot: usize) -> Vec<Change> {
    let [empty, taken] = obstacles(board, state, slot);
    let is_blocked = |cells: Region| cells.meets(empty | taken) || repeated(state, cells).is_some();
    state.keeping_places(slot, !board.slots[slot].those(state.places[slot], is_blocked))
}

fn tell(board: &Board, state: &State, slot: usize, _: &[Change]) -> Telling {
    let mut open: Vec<Region> =
        board.slots[slot].among(state.places[slot]).map(|(_, place)| place.cells).collect();
    // Of the obstacles, as few are named as will account for the places that go.
    let [empty, taken] = obstacles(board, state, slot).map(|obstacles| {
        let mut named = Region::NONE;
        let blocks = |open: &[Region], cell| open.iter().filter(|it| it.contains(cell)).count();
        while let Some(cell) = (obstacles.iter().filter(|&cell| blocks(&open, cell) > 0))
            .max_by_key(|&cell| blocks(&open, cell))
        {
            named.insert(cell);
            open.retain(|place| !place.contains(cell));
        }
        named
    });
    let (mut causes, mut clauses) = (empty | taken, Vec::new());
    for (cells, one, several) in
        [(empty, "is empty", "are empty"), (taken, "lies in another box", "lie in other boxes")]
    {
        let (names, why) =
            (cells_in_words(board, cells, "or"), agreeing(cells.len(), one, several));
        clauses.extend((!cells.is_empty()).then(|| format!("{names}, which {why}")));
    }
    let mut digits = 0;
    for place in open {
        if let Some(digit) = repeated(state, place) {
            digits |= 1 << digit;
            causes |= state.holding(place & state.written, 1 << digit);
        }
    }
    let twins = members(digits).map(|digit| format!("two {digit}s"));
    clauses.extend((digits != 0).then(|| listed(twins, "or")));
    let places = places_left(board, state, slot);
    let pattern = format!("{places}, but it cannot cover {}.", clauses.join(", nor "));
    Telling { pattern, causes, ..about(board, state, slot) }
}
