//! One clue taken by itself: a value that is in no way of filling it goes.

use super::Clue;
use super::fillings::Fillings;
use crate::base::words::listed;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{in_turn, narrowings};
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
    let (fillings, mut pattern) = (Fillings::of(board, state, clue), vec![clue.demand(board)]);
    if state.union(clue.range) & EMPTY != 0 {
        pattern.extend(clue.on_empties(board).map(String::from));
    }
    let mut causes = Region::NONE;
    if clue.cells.len() <= MOST_EXPLAINED {
        let (facts, blockers) = premises(board, state, clue, changes);
        pattern.extend((!facts.is_empty()).then(|| format!("Here {}.", in_turn(&facts))));
        causes = blockers;
    }
    let reason = match fillings.ways(MOST_WAYS_LISTED).as_deref() {
        _ if changes == [Change::Impossible] => "No way of filling it is left.".into(),
        Some([way]) => format!("Only {way} fits."),
        Some(ways @ [_, ..]) => format!("Only {} fit.", listed(ways, "and")),
        _ if relies_on_peers(&fillings) => {
            "Digits in one row, column or box must differ, too.".into()
        }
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

/// What the step needs to know of the clue's cells, as clauses, and the written digits that show it.
fn premises(
    board: &Board,
    state: &State,
    clue: &Clue,
    changes: &[Change],
) -> (Vec<String>, Region) {
    let any = board.digits | if board.geometry.has_fixed_boxes() { 0 } else { EMPTY };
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
    // Each value that has gone is given back, unless the step would then fail.
    let mut loose = Fillings::of(board, state, clue);
    for at in (0..clue.cells.len()).filter(|&at| !state.written.contains(clue.cells[at])) {
        for value in members(any & !loose.spots[at].values) {
            loose.spots[at].values |= 1 << value;
            let is_settling = |change: &Change| matches!(change, Change::Cell(cell, kept) if *cell == clue.cells[at] && kept.count_ones() <= 2);
            // A cell that the step pins down must not owe that to something unsaid.
            let is_unsaid =
                changes.iter().any(is_settling) && loose.supported()[at] >> value & 1 == 1;
            if is_unsaid || !still_follows(&loose) {
                loose.spots[at].values &= !(1 << value);
            }
        }
    }
    let known = |cell| -> Values {
        loose.spots.iter().filter(|spot| spot.cell == cell).fold(any, |all, spot| all & spot.values)
    };
    let cells = (clue.range & state.written).iter().chain((clue.range - state.written).iter());
    let facts = cells.map(|cell| (cell, any, known(cell))).filter(|&(_, any, known)| known != any);
    let blockers = |cell| state.blockers(board, cell, any & !known(cell));
    (narrowings(board, facts), (clue.range - state.written).iter().map(blockers).collect())
}
