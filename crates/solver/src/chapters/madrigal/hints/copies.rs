//! The last three steps, which settle the way round of each box.

use super::Hint;
use super::plan::Plan;
use crate::Cell;
use crate::chapters::madrigal::coached::{Coached, CoachedMove};
use crate::chapters::madrigal::{ArgumentStep, BOXES};
use crate::puzzle::game::{Entry, Playable};
use crate::puzzle::tile::box_around;

/// Whether the box around `centre` is complete, and the right way round.
pub fn is_settled(game: &Coached, plan: &Plan, centre: Cell) -> bool {
    let digits = plan.tile_at(centre).around(centre);
    digits.into_iter().all(|(cell, digit)| game.position().digit(cell) == Some(digit))
}

/// The next box to fill, once all nine centres are known.
pub fn hint(game: &Coached, plan: &Plan) -> Option<Hint> {
    let settled = |centre| is_settled(game, plan, centre);
    let hint = |step, question: &str, answer: &str, centre: Cell| {
        // The argument may reach a copy that faces the wrong way only by way of another box.
        let is_wrong = |&at: &Cell| game.copy_at(at).is_some() && !settled(at);
        let question = match plan.staircase.into_iter().rfind(is_wrong) {
            Some(wrong) if !is_wrong(&centre) => {
                format!(
                    "The box around {wrong} faces the wrong way. To see why, start here. {question}"
                )
            }
            _ => question.into(),
        };
        let hint = Hint::step(step, question, answer, filling(game, plan, centre)?);
        Some(hint.answering_with(box_around(centre)))
    };
    if !settled(plan.cage_centre()) {
        let hint = hint(
            ArgumentStep::SevenAboveFour,
            "The cage is an edge of its box, above a corner. Which edge and corner make 11?",
            "The edges are 5, 6, 7 and 9, and the corners 1, 3, 4 and 8. Only 7 above 4 makes 11, \
             and that fixes the whole box.",
            plan.cage_centre(),
        );
        return Some(hint?.asking_about(plan.cage.clone()));
    }
    // The cage's own kind first, from the bottom up.
    let pairs = (0..BOXES - 2).rev().map(|upper| [upper, upper + 2].map(|at| plan.staircase[at]));
    let unlike = pairs.filter(|&[upper, lower]| settled(upper) != settled(lower));
    if let Some([upper, lower]) = unlike.min_by_key(|pair| !plan.copies_the_cage_box(pair[0])) {
        let (model, centre) = if settled(lower) { (lower, upper) } else { (upper, lower) };
        let question = format!(
            "Rows and columns 3 to 9 each cross three boxes, and so hold all nine digits. What does \
             the box around {model} say of the one around {centre}?"
        );
        let answer = format!(
            "Boxes two rows apart have the same digits in their top rows. Boxes two columns apart \
             do in their left columns, and so, link by link, do those four or six apart. So the box \
             around {centre} copies the one around {model}."
        );
        let hint = hint(ArgumentStep::CompleteRows, &question, &answer, centre)?;
        return Some(hint.asking_about([model, centre].into_iter().flat_map(box_around)));
    }
    let centre = plan.staircase[BOXES - 2];
    let hint = hint(
        ArgumentStep::HalfTurn,
        "What may stand in r9c4, beside the 4? And which way up does that box then fit?",
        "Only 7 or 9 may touch 4, and row 9 has its 9, so r9c4 is 7. One way up, that box puts 6 under 3 and 8 under 9. \
         The other way it is the half turn of the cage's box.",
        centre,
    );
    Some(hint?.asking_about(
        [-2, -1].into_iter().filter_map(|by| centre.offset(0, by, game.position().size())),
    ))
}

fn filling(game: &Coached, plan: &Plan, centre: Cell) -> Option<CoachedMove> {
    let tile = plan.tile_at(centre);
    if game.is_placing_copies() {
        return game.replacing(&[], &[(centre, Some(tile))]);
    }
    let writing = game.position().changing(box_around(centre), |cell, square| {
        let (row, column) = (cell.row + 1 - centre.row, cell.column + 1 - centre.column);
        square.entry = Entry::Digit(tile.at(row.into(), column.into()));
        square.framed |= cell == centre;
    });
    writing.map(Into::into)
}
