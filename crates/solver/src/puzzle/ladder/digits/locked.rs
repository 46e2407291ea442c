//! A digit that must be in one of a few cells leaves every cell that sees them all.

use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{cells_in_words, whichever};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::members;

pub const TECHNIQUE: Technique =
    Technique { name: "Locked digit", level: Level::Medium, sites: Sites::Houses, find, tell };

/// A digit, the cells that it is among, and the others that lose it.
fn locked(board: &Board, state: &State, house: usize) -> Option<(usize, Region, Region)> {
    let house = &board.houses[house];
    let cells = house.complete(board, state)?;
    members(house.missing(board, state)).find_map(|digit| {
        let spots = Some(state.holding(cells, 1 << digit)).filter(|spots| !spots.is_empty())?;
        let losers = state.holding(state.common_peers(board, spots) - state.written, 1 << digit);
        (!losers.is_empty()).then_some((digit, spots, losers))
    })
}

fn find(board: &Board, state: &State, house: usize) -> Vec<Change> {
    let losing = |(digit, _, losers): (usize, _, _)| state.keeping(losers, !(1 << digit));
    locked(board, state, house).map_or(Vec::new(), losing)
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (digit, spots, losers) = locked(board, state, site).unwrap_or_default();
    let house = &board.houses[site];
    let names = cells_in_words(board, spots, "or");
    Telling {
        nudge: format!("Where can the {digit} go in {}?", house.name(board)),
        pattern: house.why_complete(board, &format!(", and its {digit} can only be in {names}")),
        reason: whichever(board, digit, spots),
        area: house.complete(board, state).unwrap_or_default(),
        causes: spots,
        shown: spots | losers,
        ..Telling::default()
    }
}
