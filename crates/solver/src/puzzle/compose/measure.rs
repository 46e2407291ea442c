//! The measure by which tries are compared. `docs/composer.md` states it.

use super::offer::Offer;
use super::{Kind, Request};
use crate::puzzle::Puzzle;
use crate::puzzle::ladder::{self, Climb, Level};

/// The less, the better. `None` if the puzzle is not what was asked for.
pub(super) fn cost(
    request: &Request,
    clues: &[Offer],
    puzzle: &Puzzle,
    climb: &Climb,
) -> Option<u32> {
    let count = |kind: Kind| clues.iter().filter(|clue| clue.kind == kind).count();
    // The ladder takes the easiest step, so a step of this level shows that the one below stalls.
    let is_of_level = climb.steps.iter().any(|step| step.level == request.level);
    if !is_of_level || count(request.kinds[0]) == 0 {
        return None;
    }
    let missing = request.kinds.iter().filter(|&&kind| count(kind) == 0).count();
    let cost = 2 * clues.len()
        + 2 * count(Kind::Given)
        + 6 * missing
        + ladder::opening(puzzle).saturating_sub(3)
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
    climb.steps.iter().filter(|step| step.level == Level::Hard).count()
}
