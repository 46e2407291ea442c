//! A digit with one cell left, in a box or in a line that holds every digit, goes there.

use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::a_digit;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::members;

pub const TECHNIQUE: Technique =
    Technique { name: "Hidden single", level: Level::Easy, sites: Sites::Houses, find, tell };

/// A digit that the house lacks, with its one cell or with none.
fn cornered(board: &Board, state: &State, house: usize) -> Option<(usize, Region)> {
    let house = &board.houses[house];
    let cells = house.complete(board, state)?;
    let (mut once, mut twice) = (0, 0);
    for cell in cells.iter() {
        twice |= once & state.values[cell];
        once |= state.values[cell];
    }
    let missing = house.missing(board, state);
    let digit = members(missing & !once).chain(members(missing & !twice)).next()?;
    Some((digit, state.holding(cells, 1 << digit)))
}

fn find(board: &Board, state: &State, house: usize) -> Vec<Change> {
    let Some((digit, cells)) = cornered(board, state, house) else { return Vec::new() };
    let Some(cell) = cells.iter().next() else { return vec![Change::Impossible] };
    let is_new = !state.written.contains(cell);
    let mut changes = Vec::from_iter(is_new.then_some(Change::Cell(cell, 1 << digit)));
    if let Some(slot) = board.houses[house].slot() {
        let covering = board.slots[slot].those(state.places[slot], |place| place.contains(cell));
        changes.extend(state.keeping_places(slot, covering));
    }
    changes
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (digit, spot) = cornered(board, state, site).unwrap_or_default();
    let house = &board.houses[site];
    let area = house.complete(board, state).unwrap_or_default();
    let slot = house.slot().filter(|&slot| !state.is_drawn(slot));
    let others = area - spot - state.written;
    let blockers = |cell| state.blockers(board, cell, 1 << digit);
    let scope = if slot.is_some() { "that it can reach" } else { "in it" };
    let pattern = house.why_complete(board, &format!(", and needs {}", a_digit(digit)));
    let reason = match spot.iter().next() {
        None => format!("But no cell {scope} can be {digit}."),
        Some(_) if others.is_empty() => format!("Every other cell {scope} is settled."),
        Some(_) => format!("Only one cell {scope} can be {digit}."),
    };
    Telling {
        nudge: format!("Where can the {digit} go in {}?", house.name(board)),
        pattern,
        reason,
        area,
        causes: others.iter().map(blockers).collect(),
        // Where no written digit shows why a cell cannot have it, its candidates do.
        shown: others.filter(|cell| blockers(cell).is_empty()),
        ..Telling::default()
    }
}
