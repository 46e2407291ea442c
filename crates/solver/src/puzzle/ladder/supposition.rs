//! Suppose that a box lay there, or that a cell held that, and follow it to a contradiction.

use super::board::{Board, NO_BOX};
use super::chain::{Goal, effort, explore, shortest, told};
use super::phrases::{box_name, span, values_in_words};
use super::region::Region;
use super::run::Run;
use super::state::{Change, State};
use super::technique::{Sites, Technique, Telling, Use};
use super::values::{EMPTY, members};
use super::{Evidence, Level, Outcome, Step};
use crate::base::words::counted;

/// One that can be followed in the head: three rounds of easy steps.
const SHORT: Technique = Technique {
    name: "Supposition",
    level: Level::Hard,
    sites: Sites::Whole,
    find: find::<false>,
    tell: tell::<false>,
};

/// Any number of easy and medium steps.
const LONG: Technique =
    Technique { name: "Long supposition", find: find::<true>, tell: tell::<true>, ..SHORT };

/// The [work](Board::spend) after which a scan for long suppositions gives up: about a quarter of a second.
const MOST_WORK: u64 = 20_000_000;
/// So many that fail are compared, for the shortest.
const MOST_COMPARED: usize = 12;
/// Of a longer working, the middle is shown as one step.
const MOST_TOLD: usize = 10;

/// A site is a cell and a value or, from here up, a slot and a place.
const SLOT_SITES: usize = 1 << 12;

fn supposed(site: usize) -> Change {
    let (subject, choice) = (site % SLOT_SITES / 16, 1 << (site % 16));
    if site < SLOT_SITES { Change::Cell(subject, choice) } else { Change::Slot(subject, choice) }
}

/// What is worth supposing: those with the fewest alternatives first, and boxes before cells.
fn sites(board: &Board, state: &State, is_long: bool) -> Vec<usize> {
    // To cross one value off many is no progress that a player would thank us for.
    let most_values = if is_long { 5 } else { 2 };
    let slots = (0..board.slots.len()).map(|at| (SLOT_SITES + 16 * at, state.places[at]));
    let cells = (board.all - state.written).iter().map(|at| (16 * at, state.values[at]));
    let mut open: Vec<(usize, u16)> = slots
        .chain(cells.filter(|(_, values)| values.count_ones() <= most_values))
        .filter(|(_, choices)| choices.count_ones() > 1)
        .collect();
    open.sort_by_key(|(_, choices)| choices.count_ones());
    open.into_iter().flat_map(|(site, choices)| members(choices).map(move |it| site + it)).collect()
}

/// The first short supposition that fails.
pub fn first(board: &Board, state: &State) -> Option<Use> {
    let mut all =
        sites(board, state, false).into_iter().map(|site| Use { technique: &SHORT, site });
    all.find(|it| !it.find(board, state).is_empty())
}

/// The supposition that is easiest to follow, and for choice one that makes a move.
pub fn best(board: &Board, state: &State) -> Option<Use> {
    [(&SHORT, false), (&LONG, true)].into_iter().find_map(|(technique, is_long)| {
        let limit = board.work() + MOST_WORK;
        let sites = sites(board, state, is_long).into_iter().take_while(|_| board.work() < limit);
        let costs = sites.filter_map(|site| {
            let (start, trail, ends) = follow(board, state, site, is_long)?;
            let chain = shortest(board, &start, &trail, &ends, Goal::Contradiction);
            let detour = if denial(state, site).iter().any(|it| it.is_move()) { 0 } else { 3 };
            Some((effort(&chain) + detour, site))
        });
        let (_, site) = costs.take(MOST_COMPARED).min_by_key(|&(cost, _)| cost)?;
        Some(Use { technique, site })
    })
}

/// If the supposition fails: the state that it makes, the steps from there, and those that fail.
fn follow(
    board: &Board,
    state: &State,
    site: usize,
    is_long: bool,
) -> Option<(State, Vec<Use>, Vec<Use>)> {
    let mut start = state.clone();
    start.changed = Region::NONE;
    start.apply(board, &[supposed(site)]).then_some(())?;
    let (level, rounds) = if is_long { (Level::Medium, usize::MAX) } else { (Level::Easy, 3) };
    let (mut run, mut trail) = (Run::new(board, start.clone()), Vec::new());
    let ends = explore(&mut run, Goal::Contradiction, level, rounds, &mut trail);
    (!ends.is_empty()).then_some((start, trail, ends))
}

fn denial(state: &State, site: usize) -> Vec<Change> {
    match supposed(site) {
        Change::Cell(cell, value) => state.keeping(Region::only(cell), !value),
        Change::Slot(slot, place) => state.keeping_places(slot, !place),
        Change::Impossible => Vec::new(),
    }
}

fn find<const IS_LONG: bool>(board: &Board, state: &State, site: usize) -> Vec<Change> {
    follow(board, state, site, IS_LONG).map_or(Vec::new(), |_| denial(state, site))
}

fn tell<const IS_LONG: bool>(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let (start, trail, ends) = follow(board, state, site, IS_LONG).expect("it was found");
    let chain = shortest(board, &start, &trail, &ends, Goal::Contradiction);
    let steps = told(board, start, &chain, |it| Goal::Contradiction.is_met(it));
    let subject = || match supposed(site) {
        Change::Slot(slot, _) => Telling {
            nudge: box_name(board, slot),
            area: state.reach[slot],
            slot: Some(slot),
            ..Telling::default()
        },
        _ => {
            let cell = Region::only(site / 16);
            let nudge = board.cell(site / 16).to_string();
            Telling { nudge, area: cell, shown: cell, ..Telling::default() }
        }
    };
    let what = in_words(board, site);
    let mut opening = Telling { pattern: format!("Suppose that {what}."), ..subject() }.step(
        "Suppose",
        Level::Hard,
        board,
        &mut state.clone(),
        &[supposed(site)],
    );
    opening.reason = "What would follow?".into();
    Telling {
        nudge: format!(
            "No pattern gives a step here, so we tried a supposition about {}.",
            subject().nudge
        ),
        pattern: format!(
            "Supposing that {what} leads to a contradiction in {}.",
            counted(steps.len(), "step", "steps")
        ),
        reason: "The supposition has failed.".into(),
        working: [opening].into_iter().chain(abridged(steps)).collect(),
        ..subject()
    }
}

fn in_words(board: &Board, site: usize) -> String {
    match supposed(site) {
        Change::Slot(slot, NO_BOX) => {
            format!("no box covers {}", board.cell(board.slots[slot].anchor))
        }
        Change::Slot(slot, _) => {
            let place = board.slots[slot].places[site % 16].cells;
            format!("{} lies {}", box_name(board, slot), span(board, place))
        }
        _ => {
            format!("{} is {}", board.cell(site / 16), values_in_words(EMPTY << (site % 16), "or"))
        }
    }
}

fn abridged(mut steps: Vec<Step>) -> Vec<Step> {
    if steps.len() > MOST_TOLD {
        let middle: Vec<Step> = steps.drain(MOST_TOLD / 2..steps.len() - 3).collect();
        let mut outcome = Outcome::default();
        for step in &middle {
            outcome.entries.extend(&step.outcome.entries);
            outcome.boxes.extend(&step.outcome.boxes);
        }
        let summary = Step {
            technique: "Further steps".into(),
            level: middle.iter().map(|step| step.level).max().unwrap_or_default(),
            nudge: String::new(),
            pattern: format!("{} more steps of the same kinds follow.", middle.len()),
            reason: "What they would settle is drawn.".into(),
            evidence: Evidence::default(),
            outcome,
            working: Vec::new(),
        };
        steps.insert(MOST_TOLD / 2, summary);
    }
    steps
}
