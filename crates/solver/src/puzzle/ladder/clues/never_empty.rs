//! Cells that a clue plainly needs a digit in, such as those at a dot, or the circle of an arrow
//! that has a digit on it.
//!
//! The board cannot note that a cell is filled, so every hint would have to find these afresh. A
//! hint takes them as seen, and gives the reason in the step that uses one.

use super::Clue;
use super::fillings::Fillings;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::State;
use crate::puzzle::ladder::values::EMPTY;

/// If the clue is an arrow with a circle: a filled cell along it, for choice one that is written
/// or under a box.
fn digit_on_arrow(state: &State, clue: &Clue) -> Option<usize> {
    clue.circle()?;
    let plain = state.sure.into_iter().collect::<Region>() | state.written;
    let filled = clue.cells[1..].iter().copied().filter(|&cell| state.is_filled(cell));
    filled.max_by_key(|&cell| plain.contains(cell))
}

fn of_clue(board: &Board, state: &State, clue: &Clue) -> Region {
    if let Some(circle) = clue.circle() {
        return digit_on_arrow(state, clue).map_or(Region::NONE, |_| Region::only(circle));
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
    // An earlier step that filled a cell has given its own reason.
    let mut rest = (cells - state.written).filter(|cell| state.noted[cell] & EMPTY != 0);
    let mut reasons = Vec::new();
    for clue in board.clues.iter().filter(stands_alone) {
        if clue.range.meets(rest) {
            let filled = of_clue(board, state, clue) & rest;
            let reason = (!filled.is_empty()).then(|| match digit_on_arrow(state, clue) {
                Some(cell) => format!(
                    "An arrow runs through {}, which is filled, so its circle is not empty.",
                    board.cell(cell)
                ),
                None => clue.on_filling(board, filled),
            });
            reasons.extend(reason.filter(|reason| !reasons.contains(reason)));
            rest = rest - filled;
        }
    }
    reasons
}
