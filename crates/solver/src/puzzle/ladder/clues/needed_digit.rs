//! A digit that a clue cannot do without leaves every cell that sees all its cells there.

use super::fillings::Fillings;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{a_digit, cells_in_words, whichever};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::members;

pub const TECHNIQUE: Technique = Technique {
    name: "Digit that a clue needs",
    level: Level::Medium,
    sites: Sites::Clues,
    find,
    tell,
};

/// A digit, the cells that it is among, and the others that lose it.
fn needed(board: &Board, state: &State, clue: usize) -> Option<(usize, Region, Region)> {
    let clue = Some(&board.clues[clue]).filter(|clue| clue.is_surveyable())?;
    let open = clue.range - state.written;
    members(state.union(open) & board.digits).find_map(|digit| {
        let spots = state.holding(open, 1 << digit);
        let losers = state.holding(state.common_peers(board, spots) - state.written, 1 << digit);
        let can_do_without =
            || Fillings::of(board, state, clue).limited(spots, !(1 << digit)).is_possible();
        (!losers.is_empty() && !can_do_without()).then_some((digit, spots, losers))
    })
}

fn find(board: &Board, state: &State, clue: usize) -> Vec<Change> {
    let losing = |(digit, _, losers): (usize, _, _)| state.keeping(losers, !(1 << digit));
    needed(board, state, clue).map_or(Vec::new(), losing)
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (digit, spots, losers) = needed(board, state, site).unwrap_or_default();
    let clue = &board.clues[site];
    Telling {
        nudge: format!("Is there a digit that {} cannot do without?", clue.name(board)),
        pattern: format!(
            "{} Every way of filling it puts {} somewhere in {}.",
            clue.demand(board),
            a_digit(digit),
            cells_in_words(board, spots, "or"),
        ),
        reason: whichever(board, digit, spots),
        area: clue.range,
        causes: spots,
        shown: clue.range | losers,
        ..Telling::default()
    }
}
