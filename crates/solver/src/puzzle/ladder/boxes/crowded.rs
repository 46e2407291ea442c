//! A box cannot lie where it would leave another box no place.

use super::about;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::board::NO_BOX;
use crate::puzzle::ladder::phrases::{box_name, if_it_lay};
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};

pub const TECHNIQUE: Technique =
    Technique { name: "No room for a box", level: Level::Medium, sites: Sites::Slots, find, tell };

/// Another box, and the places of this one that overlap all of its.
fn crowding(board: &Board, state: &State, slot: usize) -> Option<(usize, u16)> {
    (0..board.slots.len()).find_map(|other| {
        let theirs = state.places[other];
        let is_near = other != slot && state.reach[other].meets(state.reach[slot]);
        (is_near && theirs & NO_BOX == 0).then_some(())?;
        let crowds = |place| board.slots[other].among(theirs).all(|(_, it)| it.cells.meets(place));
        let gone = board.slots[slot].those(state.places[slot], crowds);
        (gone != 0).then_some((other, gone))
    })
}

fn find(board: &Board, state: &State, slot: usize) -> Vec<Change> {
    crowding(board, state, slot).map_or(Vec::new(), |(_, gone)| state.keeping_places(slot, !gone))
}

fn tell(board: &Board, state: &State, slot: usize, _: &[Change]) -> Telling {
    let (other, gone) = crowding(board, state, slot).unwrap_or_default();
    Telling {
        reason: format!(
            "{}, it would overlap {}, wherever that lay.",
            if_it_lay(board, slot, gone),
            box_name(board, other),
        ),
        causes: state.reach[other] & state.reach[slot],
        ..about(board, state, slot)
    }
}
