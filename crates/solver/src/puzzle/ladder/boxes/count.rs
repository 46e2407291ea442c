//! On a board with spare anchors, just so many of them have a box.

use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::board::NO_BOX;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};

pub const TECHNIQUE: Technique =
    Technique { name: "Counting the boxes", level: Level::Easy, sites: Sites::Whole, find, tell };

/// The slots that must have a box, and those that may.
fn tally(board: &Board, state: &State) -> [Vec<usize>; 2] {
    let slots = |test: fn(u16) -> bool| {
        (0..board.slots.len()).filter(|&slot| test(state.places[slot])).collect()
    };
    [slots(|places| places & NO_BOX == 0), slots(|places| places != NO_BOX)]
}

fn find(board: &Board, state: &State, _: usize) -> Vec<Change> {
    if !board.has_spare_slots() {
        return Vec::new();
    }
    let ([must, may], boxes) = (tally(board, state), board.geometry.boxes);
    let kept = match (must.len(), may.len()) {
        (must, may) if must > boxes || may < boxes => return vec![Change::Impossible],
        (must, _) if must == boxes => NO_BOX,
        (_, may) if may == boxes => !NO_BOX,
        _ => return Vec::new(),
    };
    let undecided = may.into_iter().filter(|slot| !must.contains(slot));
    undecided.flat_map(|slot| state.keeping_places(slot, kept)).collect()
}

fn tell(board: &Board, state: &State, _: usize, _: &[Change]) -> Telling {
    let ([must, may], boxes) = (tally(board, state), board.geometry.boxes);
    let (slots, reason) = if must.len() >= boxes {
        let count = must.len();
        (must, format!("We know of {count} anchors with a box, and there are only {boxes} boxes."))
    } else {
        let count = may.len();
        (may, format!("Only {count} anchors can still have a box, and there are {boxes} boxes."))
    };
    let anchors: Region = board.slots.iter().map(|slot| slot.anchor).collect();
    Telling {
        nudge: "Count the boxes.".into(),
        pattern: "Every box covers exactly one anchor: a cell where every third row meets every \
                  third column."
            .into(),
        reason,
        area: anchors,
        causes: slots.into_iter().map(|slot| board.slots[slot].anchor).collect(),
        ..Telling::default()
    }
}
