//! Techniques that ask where the boxes can lie.

pub mod blocked;
pub mod count;
pub mod crowded;
pub mod full_line;
pub mod lone_reach;
pub mod out_of_reach;
pub mod starved;

use super::board::Board;
use super::phrases::{box_name, places_left};
use super::state::State;
use super::technique::Telling;

/// The start of a step that takes places from one box.
pub fn about(board: &Board, state: &State, slot: usize) -> Telling {
    let mut nudge = format!("Where can {} lie?", box_name(board, slot));
    if !board.has_spare_slots() {
        nudge += &format!(" It always covers {}.", board.cell(board.slots[slot].anchor));
    }
    Telling {
        nudge,
        pattern: places_left(board, state, slot) + ".",
        area: state.reach[slot],
        slot: Some(slot),
        ..Telling::default()
    }
}
