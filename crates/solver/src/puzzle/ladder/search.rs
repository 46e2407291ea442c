//! The last resort: a move taken from the solution, which says that it was.

use super::board::Board;
use super::phrases::box_name;
use super::region::Region;
use super::state::{Change, State};
use super::technique::Telling;
use super::{Level, Step};
use crate::puzzle::game::Filling;

/// The name of such a step's technique.
pub const SEARCH: &str = "Search";

/// Gives away the box with the most places or, once all are drawn, the cell with the most values:
/// those are the likeliest to let reasoning go on.
pub fn reveal(board: &Board, state: &mut State, solution: &Filling) -> Option<Step> {
    let centres = board.geometry.boxes_of(solution)?;
    let open = (centres.into_iter().filter_map(|centre| board.place_around(centre)))
        .filter(|&(slot, _)| !state.is_drawn(slot));
    let (change, name, area) = match open.max_by_key(|&(slot, _)| state.places[slot].count_ones()) {
        Some((slot, place)) => {
            (Change::Slot(slot, place), box_name(board, slot), state.reach[slot])
        }
        None => {
            let cells = (board.all - state.written).iter();
            let cell = cells.max_by_key(|&cell| state.values[cell].count_ones())?;
            let value = solution[cell].map_or(0, |digit| digit.get());
            (Change::Cell(cell, 1 << value), board.cell(cell).to_string(), Region::only(cell))
        }
    };
    let telling = Telling {
        nudge:
            "No pattern or supposition that we know gives a step here. The next hint comes from \
                a search, and has no reason that a person could follow."
                .into(),
        pattern: format!("The computer searched through every possibility for {name}."),
        reason: "Only one of them can be finished.".into(),
        area,
        ..Telling::default()
    };
    Some(telling.step(SEARCH, Level::Hard, board, state, &[change]))
}
