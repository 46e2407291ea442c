//! Cells that a clue plainly needs a digit in, such as those at a dot, and
//! the circle of an arrow that has a digit on it.
//!
//! The board cannot note that a cell is filled, so every hint would have to find these afresh. A
//! hint takes them as seen, and gives the reason in the step that uses one.

use super::Clue;
use super::fillings::Fillings;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::State;
use crate::puzzle::ladder::values::EMPTY;

fn of_clue(board: &Board, state: &State, clue: &Clue) -> Region {
    if let Some(circle) = clue.circle() {
        let has_a_digit = clue.cells[1..].iter().any(|&cell| state.is_filled(cell));
        return if has_a_digit { Region::only(circle) } else { Region::NONE };
    }
    let mut alone = Fillings::of(board, state, clue);
    for spot in &mut alone.spots {
        (spot.values, spot.peers) = (board.digits | EMPTY, board.peers[spot.cell]);
    }
    let spots = alone.spots.iter().zip(alone.supported());
    spots.filter(|(_, values)| values & EMPTY == 0).map(|(spot, _)| spot.cell).collect()
}

/// Whether it can be read at a glance, wherever the boxes lie.
fn stands_alone(clue: &&Clue) -> bool {
    clue.is_surveyable() && !clue.reading.minds_borders()
}

pub fn cells(board: &Board, state: &State) -> Region {
    if board.geometry.has_fixed_boxes() {
        return Region::NONE;
    }
    board.clues.iter().filter(stands_alone).map(|clue| of_clue(board, state, clue)).collect()
}

/// A sentence for each clue that keeps some of these open cells from being empty.
pub fn reasons(board: &Board, state: &State, cells: Region) -> Vec<String> {
    let (mut rest, mut reasons) = (cells - state.written, Vec::new());
    for clue in board.clues.iter().filter(stands_alone) {
        if clue.range.meets(rest) {
            let filled = of_clue(board, state, clue) & rest;
            let reason = (!filled.is_empty()).then(|| clue.on_filling(board, filled));
            reasons.extend(reason.filter(|reason| !reasons.contains(reason)));
            rest = rest - filled;
        }
    }
    reasons
}
