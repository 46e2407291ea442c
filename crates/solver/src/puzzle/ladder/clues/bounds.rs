//! Why a cell of a cage or an arrow is not too large or too small, from what the rest can make.

use super::Clue;
use super::fillings::Fillings;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::values::members;

/// The reason for the changes, if such bounds account for all of them.
pub fn reason(
    board: &Board,
    state: &State,
    clue: &Clue,
    fillings: &Fillings,
    changes: &[Change],
) -> Option<String> {
    let all = changes.iter().map(|&change| for_one(board, state, clue, fillings, change));
    match &all.collect::<Option<Vec<_>>>()?[..] {
        [] => None,
        [only] => Some(only.clone()),
        [first, ..] => Some(format!("{first} Work out the other cells in the same way.")),
    }
}

fn for_one(
    board: &Board,
    state: &State,
    clue: &Clue,
    fillings: &Fillings,
    change: Change,
) -> Option<String> {
    let Change::Cell(cell, kept) = change else { return None };
    let lost = || members(state.values[cell] & !kept).map(|value| value as u32);
    let (lowest, highest) = (lost().next()?, lost().last()?);
    let circle = clue.circle();
    let (least, most) = fillings.sums(|other| other != cell && Some(other) != circle)?;
    let (at_least, at_most) = (format!("at least {least}"), format!("at most {most}"));
    if circle == Some(cell) {
        let bound = (highest < least).then_some(at_least).or((lowest > most).then_some(at_most))?;
        return Some(format!("The cells along the arrow make {bound}."));
    }
    let (floor, ceiling) = match clue.reading.total() {
        Some(total) => (total, total),
        None => circle.and_then(|circle| fillings.sums(|other| other == circle))?,
    };
    let (rest, limit) = if least + lowest > ceiling {
        (at_least, format!("at most {ceiling}"))
    } else {
        (most + highest < floor).then(|| (at_most, format!("at least {floor}")))?
    };
    let name = board.cell(cell);
    Some(match circle {
        Some(_) => format!("The circle is {limit}, and without {name} the arrow makes {rest}."),
        None => format!("Without {name}, the other cells make {rest}."),
    })
}
