//! The measure by which tries are compared. `docs/composer.md` states it.

use super::offer::Offer;
use super::{Kind, Request};
use crate::puzzle::ladder::{Climb, Level};

/// There are so few puzzles with fewer clues that dates would repeat them.
const FEWEST_CLUES: usize = 4;

/// The less, the better. `None` if the puzzle is not what was asked for.
pub(super) fn cost(request: &Request, clues: &[Offer], climb: &Climb) -> Option<u32> {
    let count = |kind: Kind| clues.iter().filter(|clue| clue.kind == kind).count();
    // The ladder takes the easiest step, so a step of this level shows that the one below stalls.
    let is_of_level = steps_at(climb, request.level) > 0;
    if !is_of_level || clues.len() < FEWEST_CLUES || count(request.kinds[0]) < 2 {
        return None;
    }
    let missing_kinds = request.kinds.iter().filter(|&&kind| count(kind) == 0).count();
    let pencil_steps = climb.steps.iter().filter(|step| !step.is_move).count();
    let wanted_medium: usize = if request.level == Level::Easy { 0 } else { 3 };
    let cost = 2 * clues.len()
        + 2 * count(Kind::Given)
        + 6 * missing_kinds
        + 4 * climb.opening().saturating_sub(2)
        + pencil_steps / 4
        + 3 * wanted_medium.saturating_sub(steps_at(climb, Level::Medium))
        + 5usize.saturating_sub(10 * layout_steps(climb) / climb.steps.len())
        + 20 * usize::from(!has_lasting_layout(climb));
    Some(cost as u32)
}

/// How many steps it takes to place every box.
fn layout_steps(climb: &Climb) -> usize {
    1 + climb.steps.iter().take_while(|step| step.open_boxes > 0).count()
}

/// Whether a box is still to be placed after the first fifth of the steps.
pub fn has_lasting_layout(climb: &Climb) -> bool {
    layout_steps(climb) > climb.steps.len().div_ceil(5)
}

pub fn suppositions(climb: &Climb) -> usize {
    steps_at(climb, Level::Hard)
}

pub(super) fn steps_at(climb: &Climb, level: Level) -> usize {
    climb.steps.iter().filter(|step| step.level == level).count()
}
