//! Listing the small, tidy clues of one kind that are true of an answer.

use super::Kind;
use super::answer::Answer;
use super::offer::{LONGEST, Offer};
use crate::Cell;

/// Each cell's steps down and to the right from a shape's first cell.
type Stencil = &'static [(i8, i8)];

const PAIRS: [Stencil; 2] = [&[(0, 1)], &[(1, 0)]];
const SQUARE: Stencil = &[(0, 1), (1, 0), (1, 1)];
/// Every shape of two or three cells, and the square and the Ls of four.
const CAGES: [Stencil; 17] = [
    PAIRS[0],
    PAIRS[1],
    &[(0, 1), (0, 2)],
    &[(1, 0), (2, 0)],
    &[(0, 1), (1, 0)],
    &[(0, 1), (1, 1)],
    &[(1, 0), (1, 1)],
    &[(1, -1), (1, 0)],
    SQUARE,
    &[(0, 1), (0, 2), (1, 0)],
    &[(0, 1), (0, 2), (1, 2)],
    &[(1, 0), (1, 1), (1, 2)],
    &[(1, -2), (1, -1), (1, 0)],
    &[(0, 1), (1, 0), (2, 0)],
    &[(0, 1), (1, 1), (2, 1)],
    &[(1, 0), (2, 0), (2, 1)],
    &[(1, 0), (2, -1), (2, 0)],
];

pub(super) fn list(kind: Kind, answer: &Answer) -> Vec<Offer> {
    let (geometry, mut found) = (answer.geometry, Vec::new());
    let stencils: &[Stencil] = match kind {
        Kind::Given | Kind::Parity => &[&[]],
        Kind::WhiteDot | Kind::BlackDot | Kind::Xv => &PAIRS,
        Kind::Quadruple => &[SQUARE],
        Kind::Cage | Kind::Sum => &CAGES,
        _ => &[],
    };
    // A renban of five cells has too many orders to think through.
    let longest = if geometry.size < 7 || kind == Kind::Renban { 4 } else { LONGEST };
    for cell in geometry.cells() {
        let mut start =
            Offer { kind, top: geometry.top(), length: 1, cells: [cell; _], truth: [0; _] };
        start.truth[0] = answer.value(cell);
        found.extend(stencils.iter().filter_map(|stencil| stamp(start, stencil, answer)));
        if stencils.is_empty() {
            for length in 3..=longest {
                walk(Offer { length, ..start }, 1, answer, &mut found);
            }
        }
    }
    found.retain(is_worth_drawing);
    found
}

fn stamp(mut offer: Offer, stencil: Stencil, answer: &Answer) -> Option<Offer> {
    for &(down, right) in stencil {
        let cell = offer.cells[0].offset(down, right, answer.geometry.size)?;
        (offer.cells[offer.length], offer.truth[offer.length]) = (cell, answer.value(cell));
        offer.length += 1;
    }
    (0..offer.length).all(|at| holds_at(&offer, at)).then_some(offer)
}

fn holds_at(offer: &Offer, at: usize) -> bool {
    offer.next(&offer.truth[..at]) >> offer.truth[at] & 1 == 1
}

/// Goes on from a line's first cells in every way that neither zigzags nor turns back beside them.
fn walk(mut line: Offer, drawn: usize, answer: &Answer, found: &mut Vec<Offer>) {
    if drawn == line.length {
        return found.push(line);
    }
    let allowed = line.next(&line.truth[..drawn]);
    for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
        let Some(cell) = line.cells[drawn - 1].offset(down, right, answer.geometry.size) else {
            continue;
        };
        let is_apart = |it: &Cell| it.row.abs_diff(cell.row) + it.column.abs_diff(cell.column) > 1;
        let zigzags = down * right != 0
            && matches!(line.cells[..drawn], [.., it, _] if it.row == cell.row || it.column == cell.column);
        let is_tidy = !zigzags && line.cells[..drawn - 1].iter().all(is_apart);
        if allowed >> answer.value(cell) & 1 == 1 && is_tidy {
            (line.cells[drawn], line.truth[drawn]) = (cell, answer.value(cell));
            walk(line, drawn + 1, answer, found);
        }
    }
}

fn is_worth_drawing(offer: &Offer) -> bool {
    let digits = offer.truth().iter().filter(|&&value| value > 0).count();
    match offer.kind {
        Kind::Given => true,
        Kind::Xv => matches!(offer.total(), 5 | 10),
        Kind::Quadruple => digits >= 2,
        // These are the same from either end, and have been found from both.
        Kind::Whisper | Kind::Renban | Kind::Between | Kind::Palindrome
            if offer.cells[0] > offer.cells[offer.length - 1] =>
        {
            false
        }
        // A clue that is mostly empty cells is only some empty marks in disguise.
        _ => 2 * digits >= offer.length,
    }
}
