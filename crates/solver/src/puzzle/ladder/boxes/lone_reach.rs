//! A box must cover each filled cell that no other box can reach.

use super::about;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::clues::never_empty;
use crate::puzzle::ladder::phrases::{agreeing, box_name, cells_in_words};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};

pub const TECHNIQUE: Technique =
    Technique { name: "Only box in reach", level: Level::Easy, sites: Sites::Slots, find, tell };

/// The filled cells of its territory that it is not yet known to cover.
fn owed(state: &State, slot: usize) -> Region {
    (state.territory[slot] - state.sure[slot]).filter(|cell| state.is_filled(cell))
}

fn covering(board: &Board, state: &State, slot: usize, cells: Region) -> u16 {
    board.slots[slot].those(state.places[slot], |place| (cells - place).is_empty())
}

fn find(board: &Board, state: &State, slot: usize) -> Vec<Change> {
    match owed(state, slot) & state.reach[slot] {
        Region::NONE => Vec::new(),
        owed => state.keeping_places(slot, covering(board, state, slot, owed)),
    }
}

fn tell(board: &Board, state: &State, slot: usize, _: &[Change]) -> Telling {
    let mut causes = owed(state, slot) & state.reach[slot];
    let kept = covering(board, state, slot, causes);
    // Only those are named that make a difference, and written ones for choice.
    for cell in (causes - state.written).iter().chain((causes & state.written).iter()) {
        let rest = causes - Region::only(cell);
        if !rest.is_empty() && covering(board, state, slot, rest) == kept {
            causes = rest;
        }
    }
    let count = causes.len();
    let mut pattern = never_empty::reasons(board, state, causes);
    pattern.push(format!(
        "Only {} can reach {}, which {}.",
        box_name(board, slot),
        cells_in_words(board, causes, "and"),
        match (causes - state.written).is_empty() {
            true => agreeing(count, "holds a digit", "hold digits"),
            false => agreeing(count, "must hold a digit", "must hold digits"),
        },
    ));
    let reason = format!("The box must cover {}.", agreeing(count, "that cell", "those cells"));
    Telling { pattern: pattern.join(" "), reason, causes, ..about(board, state, slot) }
}
