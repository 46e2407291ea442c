//! A box cannot lie where the cells that it fills and leaves empty would break a clue.

use super::fillings::Fillings;
use crate::base::words::joined;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::boxes::about;
use crate::puzzle::ladder::phrases::{box_name, cells_in_words};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::EMPTY;

pub const TECHNIQUE: Technique =
    Technique { name: "Box on a clue", level: Level::Medium, sites: Sites::Clues, find, tell };

/// The cells of the clue that are not yet known to be so, but that a box there would fill, and those
/// that it would leave empty.
fn effect(state: &State, slot: usize, place: Region, clue: Region) -> [Region; 2] {
    let left = (state.territory[slot] & clue) - place;
    [state.holding(clue & place, EMPTY), state.holding(left, !EMPTY)]
}

/// A box, and those of its places that break the clue.
fn breaking(board: &Board, state: &State, clue: usize) -> Option<(usize, u16)> {
    let clue = Some(&board.clues[clue]).filter(|clue| clue.is_surveyable())?;
    let is_near = |&slot: &usize| !state.is_drawn(slot) && state.reach[slot].meets(clue.range);
    (0..board.slots.len()).filter(is_near).find_map(|slot| {
        let gone = board.slots[slot].those(state.places[slot], |place| {
            let [filled, empty] = effect(state, slot, place, clue.range);
            !(filled | empty).is_empty()
                && !(Fillings::of(board, state, clue).limited(filled, !EMPTY))
                    .limited(empty, EMPTY)
                    .is_possible()
        });
        (gone != 0).then_some((slot, gone))
    })
}

fn find(board: &Board, state: &State, clue: usize) -> Vec<Change> {
    breaking(board, state, clue)
        .map_or(Vec::new(), |(slot, gone)| state.keeping_places(slot, !gone))
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (slot, gone) = breaking(board, state, site).unwrap_or_default();
    let (clue, start) = (&board.clues[site], about(board, state, slot));
    let places = board.slots[slot].among(gone);
    let mut all: Vec<_> = places.map(|(_, it)| effect(state, slot, it.cells, clue.range)).collect();
    all.sort_by_key(|[filled, empty]| filled.len() + empty.len());
    // A place that does all that another does, and more, needs no words of its own.
    let mut effects: Vec<[Region; 2]> = Vec::new();
    for [filled, empty] in all {
        if !effects.iter().any(|less| ((less[0] - filled) | (less[1] - empty)).is_empty()) {
            effects.push([filled, empty]);
        }
    }
    let in_words = |&[filled, empty]: &[Region; 2]| {
        let words = |cells: Region, before, after| {
            let names = cells_in_words(board, cells, "and");
            (!cells.is_empty()).then(|| format!("{before} {names}{after}"))
        };
        let clauses = [words(filled, "fill", ""), words(empty, "leave", " empty")];
        joined(clauses.into_iter().flatten(), " and ")
    };
    let reason = match effects.len() {
        ..=2 => format!(
            "The clue would be broken if the box were to {}.",
            joined(effects.iter().map(in_words), ", or ")
        ),
        _ => format!(
            "Each place fills some of the clue’s cells and leaves others empty. In {} of the \
             places, that breaks the clue.",
            gone.count_ones()
        ),
    };
    Telling {
        nudge: format!("How can {} lie over {}?", box_name(board, slot), clue.name(board)),
        pattern: format!("{} {}", clue.demand(board), start.pattern),
        reason,
        causes: clue.range,
        shown: clue.range,
        ..start
    }
}
