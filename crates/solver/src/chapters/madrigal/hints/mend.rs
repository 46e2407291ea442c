//! Hints for a position that has gone wrong. They take off only what is wrong.

use super::plan::Plan;
use super::{Ground, Hint, Reason, mirror};
use crate::base::history::{Game, History};
use crate::chapters::madrigal::coached::{Coached, CoachedMove};
use crate::puzzle::game::mistake::{Claim, Mistake, Says, claims};
use crate::puzzle::game::{Break, Entry, Filling, Playable};
use crate::{Cell, Digit};

pub fn hint(history: &History<Coached>, plan: &Plan) -> Option<Hint> {
    let (game, claims) = (history.now(), claims(history));
    let (answers, geometry) = (plan.answers(game.stage()), game.position().geometry());
    // A lone box has eight answers. Aim at one that keeps the most, then the 4, then the oldest.
    let kept = |answer: &&Filling| {
        let mut kept = (0, false, 0_u16);
        for claim in &claims {
            let fits = claim.fits(answer, geometry);
            let is_four = fits && claim.says == Says::Entry(Entry::Digit(Digit::of(4)));
            kept = (kept.0 + usize::from(fits), kept.1 || is_four, kept.2 << 1 | u16::from(fits));
        }
        kept
    };
    let answer = answers.iter().max_by_key(kept)?;
    let mut wrong = claims.clone();
    // A box in the wrong place is one mistake, whichever way it faces.
    wrong.retain(|claim| {
        !claim.fits(answer, geometry)
            && (!claim.fills_a_box() || plan.staircase.contains(&claim.cell))
    });
    // Once all nine are in place, the steps of the argument turn a copy that faces the wrong way.
    let misplaced = wrong.iter().find(|claim| !claim.fills_a_box());
    if wrong.is_empty() || (misplaced.is_none() && game.position().centres() == plan.staircase) {
        return None;
    }
    mirror::hint(game, &claims, answer)
        .or_else(|| game.breaks().iter().find_map(|broken| mend(game, broken, &wrong)))
        .or_else(|| take_back(game, *misplaced?, &wrong, answer))
}

/// Ends a break, and takes off no more than that needs. Older claims are spared first.
fn mend(game: &Coached, broken: &Break, wrong: &[Claim]) -> Option<Hint> {
    let cells = broken.cells();
    let may_cause = |claim: &Claim| {
        let reach = match (claim.says, broken) {
            (Says::Frame, Break::Boxless { .. }) => u8::MAX,
            (Says::Entry(Entry::Empty), Break::Boxless { .. }) => 2,
            (Says::Entry(_), _) => 0,
            _ => 1,
        };
        let Cell { row, column } = claim.cell;
        cells.iter().any(|at| at.row.abs_diff(row).max(at.column.abs_diff(column)) <= reach)
    };
    // Three of a digit in a row, less one, are still the same break.
    let is_what_is_left = |left: &Break| {
        left.label() == broken.label() && left.cells().iter().all(|cell| cells.contains(cell))
    };
    let ending = |taken: &[Claim]| {
        let play = taking_back(game, taken)?;
        (!game.apply(&play)?.breaks().iter().any(is_what_is_left)).then_some(play)
    };
    let mut taken = wrong.to_vec();
    taken.retain(may_cause);
    let mut play = ending(&taken)?;
    for spared in taken.clone() {
        let mut fewer = taken.clone();
        fewer.retain(|claim| *claim != spared);
        if let Some(smaller) = ending(&fewer) {
            (taken, play) = (fewer, smaller);
        }
    }
    let mistake = Mistake { first: taken.pop()?, others: taken };
    let question = format!("Mend the breaks first. {broken} What has to go?");
    let answer = format!("{broken} Take back {mistake}.");
    Some(Hint::new(Ground::Break(broken.clone()), question, answer, play).asking_about(cells))
}

/// Takes back `first`, and whatever else its move got wrong for the same reason.
fn take_back(game: &Coached, first: Claim, wrong: &[Claim], answer: &Filling) -> Option<Hint> {
    let (number, reason) = (first.number, Reason::against(game, first, answer));
    let mut taken = wrong.to_vec();
    taken.retain(|&claim| {
        claim.number == number
            && !claim.fills_a_box()
            && Reason::against(game, claim, answer) == reason
    });
    let play = taking_back(game, &taken)?;
    let mistake = Mistake { first: taken.remove(0), others: taken };
    let question =
        format!("This position cannot be completed. Look again at move {number}: {mistake}.");
    let answer = format!("Take back {mistake}. {reason}");
    Some(Hint::new(Ground::Against(reason), question, answer, play).asking_about(mistake.cells()))
}

/// The move that takes these off the board, and leaves all that came after them.
fn taking_back(game: &Coached, taken: &[Claim]) -> Option<CoachedMove> {
    game.changing(|cell, square, copy| {
        for claim in taken.iter().filter(|claim| claim.cell == cell) {
            match claim.says {
                Says::Entry(_) => square.entry = Entry::Blank,
                Says::Frame => (square.framed, *copy) = (false, None),
                Says::Digits(_) => *copy = None,
            }
        }
    })
}
