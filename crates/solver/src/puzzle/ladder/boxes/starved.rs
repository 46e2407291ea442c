//! A box cannot lie where one of its digits would have nowhere to go.

use super::about;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{a_digit, if_it_lay, places_left};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::members;

pub const TECHNIQUE: Technique = Technique {
    name: "No room for a digit",
    level: Level::Medium,
    sites: Sites::Slots,
    find,
    tell,
};

/// The least digit that rules out some places, with those places.
fn starving(board: &Board, state: &State, slot: usize) -> Option<(usize, u16)> {
    let places = board.slots[slot].among(state.places[slot]);
    let everywhere = places.fold(board.digits, |all, (_, place)| all & state.union(place.cells));
    let digit = members(board.digits & !everywhere).next()?;
    let lacks = |cells| state.union(cells) & 1 << digit == 0;
    Some((digit, board.slots[slot].those(state.places[slot], lacks)))
}

fn find(board: &Board, state: &State, slot: usize) -> Vec<Change> {
    starving(board, state, slot).map_or(Vec::new(), |(_, gone)| state.keeping_places(slot, !gone))
}

fn tell(board: &Board, state: &State, slot: usize, _: &[Change]) -> Telling {
    let (digit, gone) = starving(board, state, slot).unwrap_or_default();
    let cells: Region = board.slots[slot].among(gone).map(|(_, place)| place.cells).collect();
    let blockers = |cell| state.blockers(board, cell, 1 << digit);
    Telling {
        pattern: format!("{}, and it needs {}.", places_left(board, state, slot), a_digit(digit)),
        reason: format!("{}, none of its cells could be {digit}.", if_it_lay(board, slot, gone)),
        causes: (cells - state.written).iter().map(blockers).collect(),
        shown: state.holding(state.reach[slot], 1 << digit),
        ..about(board, state, slot)
    }
}
