//! A cell with one value left takes it.

use crate::base::words::listed;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{agreeing, box_name, values_in_words};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::EMPTY;

pub const TECHNIQUE: Technique =
    Technique { name: "Naked single", level: Level::Easy, sites: Sites::Cells, find, tell };

fn find(_: &Board, state: &State, cell: usize) -> Vec<Change> {
    let values = state.values[cell];
    let is_single = values.count_ones() <= 1 && !state.written.contains(cell);
    Vec::from_iter(is_single.then_some(Change::Cell(cell, values)))
}

fn tell(board: &Board, state: &State, cell: usize, _: &[Change]) -> Telling {
    let (name, gone) = (board.cell(cell), board.digits & !state.values[cell]);
    let causes = state.blockers(board, cell, gone);
    let (seen, mut clauses) = (state.union(causes), Vec::new());
    if seen != 0 {
        let houses = shared_houses(board, state, cell, causes);
        let have = agreeing(houses.len(), "has", "have");
        let (houses, seen) = (listed(houses, "and"), values_in_words(seen, "and"));
        clauses.push(format!("Its {houses} already {have} {seen}."));
    }
    if gone != seen {
        let ruled_out = values_in_words(gone & !seen, "or");
        clauses.push(format!("We know that it is not {ruled_out}."));
    }
    let slot = state.owner(cell).filter(|&slot| state.sure[slot].contains(cell));
    let filled = match slot {
        _ if state.values[cell] & EMPTY != 0 => format!("Try each digit in {name}."),
        Some(slot) if state.is_drawn(slot) => format!("Try each digit in {name}."),
        Some(slot) => {
            format!(
                "Wherever {} lies, it covers {name}, which so holds a digit.",
                box_name(board, slot)
            )
        }
        None => format!("We know that {name} holds a digit."),
    };
    Telling {
        nudge: format!("What is left for {name}?"),
        pattern: format!("{filled} {}", clauses.join(" ")),
        reason: match state.values[cell] & !EMPTY {
            0 => "No digit fits.".into(),
            _ => "Only one digit is left.".into(),
        },
        area: Region::only(cell),
        causes,
        slot: slot.filter(|&slot| !state.is_drawn(slot)),
        ..Telling::default()
    }
}

/// What the cell shares with those that rule its digits out.
fn shared_houses(board: &Board, state: &State, cell: usize, peers: Region) -> Vec<&'static str> {
    let here = board.cell(cell);
    let shared = |peer: usize| match board.cell(peer) {
        _ if state.owner(cell).is_some_and(|slot| state.territory[slot].contains(peer)) => "box",
        there if there.row == here.row => "row",
        there if there.column == here.column => "column",
        _ => "clue",
    };
    let is_shared = |house: &&str| peers.iter().any(|peer| shared(peer) == *house);
    ["row", "column", "box", "clue"].into_iter().filter(is_shared).collect()
}
