//! A cell with one value left takes it.

use crate::base::words::listed;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::clues::never_empty;
use crate::puzzle::ladder::phrases::{box_name, values_in_words};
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
    let (name, noted) = (board.cell(cell), state.noted[cell] & board.digits);
    let slot = state.owner(cell).filter(|&slot| state.sure[slot].contains(cell));
    let mut pattern = vec![match slot {
        _ if !state.is_filled(cell) => format!("Could {name} hold a digit?"),
        Some(slot) if !state.is_drawn(slot) => {
            format!("Wherever {} lies, it covers {name}.", box_name(board, slot))
        }
        _ => format!("The cell {name} needs a digit."),
    }];
    if slot.is_none() {
        pattern.extend(never_empty::reasons(board, state, Region::only(cell)));
    }
    if noted != board.digits {
        pattern.push(format!("Its digit could only be {}.", values_in_words(noted, "or")));
    }
    let causes = state.blockers(board, cell, noted & !state.values[cell]);
    if !causes.is_empty() {
        let houses = shared_houses(board, state, cell, causes);
        let have = if matches!(houses[..], ["row" | "column" | "box"]) { "has" } else { "have" };
        let seen = match state.union(causes) {
            seen if seen == board.digits => "every digit".into(),
            seen => values_in_words(seen, "and"),
        };
        let houses = listed(houses, "and");
        pattern.push(format!("Its {houses} already {have} {seen}."));
    }
    Telling {
        nudge: format!("What is left for {name}?"),
        pattern: pattern.join(" "),
        reason: match state.values[cell] & !EMPTY {
            0 => "No digit fits.".into(),
            _ => "Only one digit is left.".into(),
        },
        area: Region::only(cell),
        causes,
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
        _ => "surroundings",
    };
    let is_shared = |house: &&str| peers.iter().any(|peer| shared(peer) == *house);
    ["row", "column", "box", "surroundings"].into_iter().filter(is_shared).collect()
}
