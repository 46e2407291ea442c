//! A line that has every digit has no room for another box.

use super::about;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::box_name;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};

pub const TECHNIQUE: Technique =
    Technique { name: "Full line", level: Level::Easy, sites: Sites::Houses, find, tell };

fn find(board: &Board, state: &State, house: usize) -> Vec<Change> {
    let line = &board.houses[house];
    let Some(room) = line.room(board).filter(|_| board.has_spare_slots()) else {
        return Vec::new();
    };
    let crossing: Vec<usize> = line.crossing(board, state).take(room).collect();
    let others =
        (0..board.slots.len()).filter(|slot| crossing.len() == room && !crossing.contains(slot));
    let keep_off = |slot: usize| {
        let over = board.slots[slot].those(state.places[slot], |place| place.meets(line.range));
        state.keeping_places(slot, !over)
    };
    others.map(keep_off).find(|changes| !changes.is_empty()).unwrap_or_default()
}

fn tell(board: &Board, state: &State, house: usize, changes: &[Change]) -> Telling {
    let (line, &[Change::Slot(slot, _)]) = (&board.houses[house], changes) else {
        unreachable!("it changes one slot");
    };
    let boxes: Region = line.crossing(board, state).map(|slot| state.sure[slot]).collect();
    Telling {
        reason: format!(
            "Three other boxes cross {}, and give it every digit, so {} must keep off it.",
            line.name(board),
            box_name(board, slot)
        ),
        causes: boxes & line.range,
        ..about(board, state, slot)
    }
}
