//! Two or three filled cells of a house that share as many digits use them up.

use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{cells_in_words, values_in_words};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::find_in_subsets;

pub const TECHNIQUE: Technique = Technique {
    name: "Naked pair or triple",
    level: Level::Medium,
    sites: Sites::Houses,
    find,
    tell,
};

/// The subset, and the cells that lose its digits.
fn subset(board: &Board, state: &State, house: usize) -> Option<(Region, Region)> {
    let open = board.houses[house].members(state) - state.written;
    let is_small = |&cell: &usize| state.is_filled(cell) && state.values[cell].count_ones() <= 3;
    find_in_subsets(&Vec::from_iter(open.iter().filter(is_small)), |chosen| {
        let digits = chosen.iter().fold(0, |all, &cell| all | state.values[cell]);
        (digits.count_ones() as usize <= chosen.len()).then_some(())?;
        let cells: Region = chosen.iter().copied().collect();
        let losers = state.holding(open - cells, digits);
        (!losers.is_empty()).then_some((cells, losers))
    })
}

fn find(board: &Board, state: &State, house: usize) -> Vec<Change> {
    let losing = |(cells, losers)| state.keeping(losers, !state.union(cells));
    subset(board, state, house).map_or(Vec::new(), losing)
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (cells, losers) = subset(board, state, site).unwrap_or_default();
    let (house, digits) = (&board.houses[site], values_in_words(state.union(cells), "and"));
    let (name, kind) = (house.name(board), if cells.len() == 2 { "pair" } else { "triple" });
    Telling {
        name: Some(format!("Naked {kind}")),
        nudge: format!("Look for a {kind} of cells with the same few digits in {name}."),
        pattern: format!(
            "In {name}, {} can hold only {digits}.",
            cells_in_words(board, cells, "and")
        ),
        reason: "Between them they use those up.".into(),
        area: house.members(state),
        causes: cells,
        shown: cells | losers,
        ..Telling::default()
    }
}
