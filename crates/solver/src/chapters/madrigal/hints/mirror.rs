//! The natural wrong turn: work on the staircase that misses the cage.

use super::{Ground, Hint};
use crate::Cell;
use crate::chapters::madrigal::coached::{Coached, Stage};
use crate::puzzle::MADRIGAL_CAGE;
use crate::puzzle::game::mistake::{Claim, Says};
use crate::puzzle::game::{Entry, Filling, Playable, Side, Square};
use crate::puzzle::tile::Reorientation;

/// Reflects the board, if that puts right most of what is wrong, and more than one thing.
pub fn hint(game: &Coached, claims: &[Claim], answer: &Filling) -> Option<Hint> {
    (game.stage() != Stage::FindBox).then_some(())?;
    let position = game.position();
    let last = position.size() - 1;
    let across = |way, Cell { row, column }| match way {
        Reorientation::Flip => Cell::new(last - row, column),
        _ => Cell::new(row, last - column),
    };
    let image = |way: Reorientation, claim: Claim| {
        let says = match claim.says {
            Says::Digits(tile) => Says::Digits(way.of(tile)),
            says => says,
        };
        Claim { cell: across(way, claim.cell), says, ..claim }
    };
    let fits = |claim: Claim| claim.fits(answer, position.geometry());
    let fitting = |way| claims.iter().filter(|&&claim| fits(image(way, claim))).count();
    let (way, name, swapped) = if fitting(Reorientation::Flip) > fitting(Reorientation::Mirror) {
        (Reorientation::Flip, "top to bottom", Side::Top.bit() | Side::Bottom.bit())
    } else {
        (Reorientation::Mirror, "left to right", Side::Left.bit() | Side::Right.bit())
    };

    let (mut wrong, mut mended) = (0, Vec::new());
    let (mut after, mut staying) = (Vec::new(), Vec::<Claim>::new());
    for &claim in claims {
        let (is_right, reflected) = (fits(claim), image(way, claim));
        if !is_right && !claim.fills_a_box() {
            wrong += 1;
            mended.extend(fits(reflected).then_some(claim.cell));
        }
        // A copy is never older than its frame, and stays if that does.
        let is_held = claim.fills_a_box()
            && staying.iter().any(|held| held.cell == claim.cell && held.says == Says::Frame);
        if is_held || (is_right && !fits(reflected)) {
            staying.push(claim);
        } else {
            after.push(reflected);
        }
    }
    (mended.len() > 1 && 2 * mended.len() > wrong).then_some(())?;

    let play = game.changing(|cell, square, copy| {
        let marks = position.square(across(way, cell));
        let has_just_one = (marks.sides & swapped).count_ones() == 1;
        let sides = if has_just_one { marks.sides ^ swapped } else { marks.sides };
        (*square, *copy) = (Square { entry: Entry::Blank, framed: false, sides, ..marks }, None);
        for claim in after.iter().chain(&staying).filter(|claim| claim.cell == cell) {
            match claim.says {
                Says::Entry(entry) => square.entry = entry,
                Says::Frame => square.framed = true,
                Says::Digits(tile) => *copy = Some(tile),
            }
        }
    })?;
    let question = "The lit work fits a layout of nine boxes. But what would that put in the cage?";
    let but = if staying.is_empty() { "" } else { ", but for what is right already" };
    let answer = format!(
        "Nothing, and the cage needs two digits to make 11. The mirror image of that layout fits \
         as well, and puts the cage inside a box. So mirror your work, {name}{but}."
    );
    let hint = Hint::new(Ground::Mirror, question.into(), answer, play);
    Some(hint.asking_about(mended).answering_with(MADRIGAL_CAGE))
}
