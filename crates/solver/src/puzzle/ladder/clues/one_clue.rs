//! One clue taken by itself: a value that is in no way of filling it goes.

use super::Clue;
use super::fillings::{Fillings, Spot};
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
const MOST_WAYS_LISTED: usize = 3;

fn find(board: &Board, state: &State, clue: usize) -> Vec<Change> {
    Fillings::of(board, state, &board.clues[clue]).changes()
}

fn tell(board: &Board, state: &State, clue: usize, changes: &[Change]) -> Telling {
    let clue = &board.clues[clue];
    let (mut fillings, mut pattern) = (Fillings::of(board, state, clue), vec![clue.demand(board)]);
    if state.union(clue.range) & EMPTY != 0 {
        pattern.extend(clue.on_empties(board).map(String::from));
    }
    let mut causes = Region::NONE;
    if clue.cells.len() <= MOST_EXPLAINED {
        loosen(board, state, &mut fillings, changes);
        let (facts, blockers) = premises(board, state, clue, &fillings);
        pattern.extend((!facts.is_empty()).then(|| format!("Here {}.", in_turn(&facts))));
        causes = blockers;
    } else if clue.range.iter().any(|cell| state.values[cell] | EMPTY != board.digits | EMPTY) {
        pattern.push("The drawing shows what its cells can still be.".into());
    }
    let reason = match fillings.ways(MOST_WAYS_LISTED).as_deref() {
        _ if changes == [Change::Impossible] => "No way of filling it is left.".into(),
        Some([way]) => format!("Only {way} fits."),
        Some(ways @ [_, ..]) => format!("Only {} fit.", listed(ways, "and")),
        _ if relies_on_peers(&fillings) => clue.on_repeats(board).into(),
        _ => String::new(),
    };
    Telling {
        name: Some(clue.title(board)),
        nudge: format!("Look at {}.", clue.name(board)),
        pattern: pattern.join(" "),
        reason,
        area: clue.range,
        causes,
        shown: clue.range,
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

/// What `loose` takes as known of the clue's cells, as clauses, and the written digits that show it.
fn premises(board: &Board, state: &State, clue: &Clue, loose: &Fillings) -> (Vec<String>, Region) {
    let any = any_value(board);
    let known = |cell| -> Values {
        loose.spots.iter().filter(|spot| spot.cell == cell).fold(any, |all, spot| all & spot.values)
    };
    let cells = (clue.range & state.written).iter().chain((clue.range - state.written).iter());
    let facts = cells.map(|cell| (cell, any, known(cell))).filter(|&(_, any, known)| known != any);
    let blockers = |cell| state.blockers(board, cell, any & !known(cell));
    (narrowings(board, facts), (clue.range - state.written).iter().map(blockers).collect())
}
