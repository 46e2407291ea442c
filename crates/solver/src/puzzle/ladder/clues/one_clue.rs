//! One clue taken by itself: a value that is in no way of filling it goes.

use super::fillings::{Fillings, Spot};
use super::{Clue, bounds};
use crate::base::words::listed;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{in_turn, lists_what_is_kept, narrowings};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::{EMPTY, Values, members};

pub const TECHNIQUE: Technique =
    Technique { name: "One clue", level: Level::Easy, sites: Sites::Clues, find, tell };

/// Past this many cells, the drawing alone says what a step relies on.
const MOST_EXPLAINED: usize = 6;
/// More candidates than this in a cell hide the clue, and tell nothing.
const MOST_SHOWN: u32 = 7;
/// More framed cells than this are clutter.
const MOST_CAUSES: usize = 6;
const MOST_WAYS_LISTED: usize = 3;
/// More characters than this about its cells are too much to hold in the head.
const LONGEST_FACTS: usize = 56;

const DRAWN: &str = "The small digits show what its cells can still be.";

fn find(board: &Board, state: &State, clue: usize) -> Vec<Change> {
    Fillings::of(board, state, &board.clues[clue]).changes()
}

fn tell(board: &Board, state: &State, clue: usize, changes: &[Change]) -> Telling {
    let clue = &board.clues[clue];
    let (mut fillings, mut pattern) = (Fillings::of(board, state, clue), vec![clue.demand(board)]);
    let changing =
        |cell| changes.iter().any(|it| matches!(*it, Change::Cell(same, _) if same == cell));
    let at_stake = clue.range.filter(|cell| changing(cell) || state.written.contains(cell));
    if state.union(at_stake) & EMPTY != 0 {
        pattern.extend(clue.on_empties(board).map(String::from));
    }
    let (mut causes, mut shown) = (Region::NONE, clue.range);
    if clue.cells.len() <= MOST_EXPLAINED {
        loosen(board, state, &mut fillings, changes);
        let known = known(board, clue, &fillings);
        let facts =
            narrowings(board, known.iter().map(|&(cell, values)| (cell, any_value(board), values)));
        let open = known.iter().filter(|(cell, _)| !state.written.contains(*cell));
        causes = open
            .clone()
            .map(|&(cell, values)| state.blockers(board, cell, board.digits & !values))
            .collect();
        shown = open.filter(|(_, values)| board.digits & !values != 0).map(|it| it.0).collect();
        pattern.extend(match facts.len() {
            0 => None,
            _ if facts.concat().len() <= LONGEST_FACTS => {
                Some(format!("Here {}.", in_turn(&facts)))
            }
            _ => Some(DRAWN.into()),
        });
    } else if clue.range.iter().any(|cell| state.values[cell].count_ones() <= MOST_SHOWN) {
        pattern.push(DRAWN.into());
    }
    let filled = clue.range.filter(|cell| {
        let only_filled = Change::Cell(cell, state.values[cell] & !EMPTY);
        changes.contains(&only_filled) && !only_filled.is_move()
    });
    let is_about_filling = filled.len() == changes.len();
    let reason = match fillings.ways(MOST_WAYS_LISTED).as_deref() {
        _ if changes == [Change::Impossible] => "No way of filling it is left.".into(),
        _ if is_about_filling => clue.on_filling(board, filled),
        Some([way]) => format!("Only {way} fits."),
        Some(ways @ [_, ..]) => format!("Only {} fit.", listed(ways, "and")),
        _ => {
            let repeats = || relies_on_peers(&fillings).then(|| clue.on_repeats(board).into());
            bounds::reason(board, state, clue, &fillings, changes)
                .or_else(repeats)
                .unwrap_or_default()
        }
    };
    Telling {
        name: Some(clue.title(board)),
        nudge: format!("Look at {}.", clue.name(board)),
        reason,
        area: clue.range,
        causes: if causes.len() > MOST_CAUSES { Region::NONE } else { causes },
        shown: shown.filter(|cell| {
            state.values[cell].count_ones() <= MOST_SHOWN || pattern.contains(&DRAWN.into())
        }),
        pattern: pattern.join(" "),
        ..Telling::default()
    }
}

fn relies_on_peers(fillings: &Fillings) -> bool {
    let mut apart = fillings.clone();
    apart.spots.iter_mut().for_each(|spot| spot.peers = Region::NONE);
    apart.supported() != fillings.supported()
}

/// Every value that a cell has before anything is known of it.
fn any_value(board: &Board) -> Values {
    board.digits | if board.geometry.has_fixed_boxes() { 0 } else { EMPTY }
}

/// Gives back each value that has gone from an open cell, unless the changes would then not follow.
fn loosen(board: &Board, state: &State, loose: &mut Fillings, changes: &[Change]) {
    let still_follows = |fillings: &Fillings| {
        let supported = fillings.supported();
        let values = |cell| {
            let spots = fillings.spots.iter().zip(&supported).filter(|(spot, _)| spot.cell == cell);
            spots.fold(state.values[cell], |all, (_, values)| all & values)
        };
        changes.iter().all(|&change| match change {
            Change::Cell(cell, kept) => values(cell) & !kept == 0,
            _ => supported.contains(&0),
        })
    };
    for at in 0..loose.spots.len() {
        let Spot { cell, values, .. } = loose.spots[at];
        // A cell that the step pins down must not owe that to something unsaid.
        let is_pinned = changes.iter().any(|&change| match change {
            Change::Cell(changed, kept) => changed == cell && lists_what_is_kept(values, kept),
            _ => false,
        });
        for value in members(any_value(board) & !values).filter(|_| !state.written.contains(cell)) {
            loose.spots[at].values |= 1 << value;
            if (is_pinned && loose.supported()[at] >> value & 1 == 1) || !still_follows(loose) {
                loose.spots[at].values &= !(1 << value);
            }
        }
    }
}

/// The cells of which `loose` takes something as known, with their values.
fn known(board: &Board, clue: &Clue, loose: &Fillings) -> Vec<(usize, Values)> {
    let values = |cell| {
        let spots = loose.spots.iter().filter(|spot| spot.cell == cell);
        spots.fold(any_value(board), |all, spot| all & spot.values)
    };
    let mut known: Vec<_> = clue.range.iter().map(|cell| (cell, values(cell))).collect();
    known.retain(|&(_, values)| values != any_value(board));
    known.sort_by_key(|(_, values)| values.count_ones() > 1);
    known
}
