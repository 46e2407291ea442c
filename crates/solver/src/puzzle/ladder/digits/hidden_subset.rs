//! Two or three digits of a house that share as many cells fill them.

use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{cells_in_words, values_in_words};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::{Values, find_in_subsets, members, set_of};

pub const TECHNIQUE: Technique = Technique {
    name: "Hidden pair or triple",
    level: Level::Medium,
    sites: Sites::Houses,
    find,
    tell,
};

fn subset(board: &Board, state: &State, house: usize) -> Option<(Values, Region)> {
    let house = &board.houses[house];
    let cells = house.complete(board, state)?;
    let is_rare = |&digit: &usize| state.holding(cells, 1 << digit).len() <= 3;
    let rare = Vec::from_iter(members(house.missing(board, state)).filter(is_rare));
    find_in_subsets(&rare, |chosen| {
        let digits = set_of(chosen.iter().copied());
        let spots = state.holding(cells, digits);
        let is_new = spots.len() <= chosen.len() && state.union(spots) & !digits != 0;
        is_new.then_some((digits, spots))
    })
}

fn find(board: &Board, state: &State, house: usize) -> Vec<Change> {
    subset(board, state, house).map_or(Vec::new(), |(digits, spots)| state.keeping(spots, digits))
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (digits, spots) = subset(board, state, site).unwrap_or_default();
    let house = &board.houses[site];
    let kind = if digits.count_ones() == 2 { "pair" } else { "triple" };
    let (digits, names) = (values_in_words(digits, "and"), cells_in_words(board, spots, "and"));
    Telling {
        name: Some(format!("Hidden {kind}")),
        nudge: format!("Where can {digits} go in {}?", house.name(board)),
        pattern: house.why_complete(board, &format!(", and its {digits} can only be in {names}")),
        reason: "That leaves no room there for anything else.".into(),
        area: house.complete(board, state).unwrap_or_default(),
        causes: spots,
        shown: spots,
        ..Telling::default()
    }
}
