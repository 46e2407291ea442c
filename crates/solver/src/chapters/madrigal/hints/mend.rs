//! Hints for a position that has gone wrong.

use super::plan::Plan;
use super::{Ground, Hint, copies};
use crate::base::history::History;
use crate::chapters::madrigal::coached::{Coached, CoachedMove, Stage};
use crate::chapters::madrigal::{ArgumentStep, BOXES};
use crate::puzzle::game::mistake::{Claim, Mistake, Says, claims, first_among};
use crate::puzzle::game::{Break, Entry, Filling, Playable};
use crate::puzzle::tile::{CENTRE, box_around, is_in_box};
use crate::{Cell, Digit};

const MEND_FIRST: &str = "Mend the breaks first.";

pub fn hint(history: &History<Coached>, plan: &Plan) -> Option<Hint> {
    let game = history.now();
    let answers = plan.answers(game.stage());
    let breaks = game.breaks();
    // A copy that faces the wrong way is turned by a later step, and not taken back.
    let mut claims = claims(history);
    claims.retain(|claim| !claim.fills_a_box());
    let hint = mirror_layout(game, plan)
        .or_else(|| breaks.iter().find_map(|broken| mend(game, &claims, broken, &answers)))
        .or_else(|| {
            take_back(game, &first_among(&claims, &answers, game.position().geometry())?, plan)
        })
        .or_else(|| turn_or_empty(game, breaks.first()?, plan))?;
    let needs_telling = !breaks.is_empty() && !hint.question.starts_with(MEND_FIRST);
    let question =
        if needs_telling { format!("{MEND_FIRST} {}", hint.question) } else { hint.question };
    Some(Hint { question, ..hint })
}

/// Takes off the newest of the entries and boxes in a break that is not bound to be right.
fn mend(game: &Coached, claims: &[Claim], broken: &Break, answers: &[Filling]) -> Option<Hint> {
    let cells = broken.cells();
    let is_doubtful = |claim: &Claim| {
        let is_entry = matches!(claim.says, Says::Entry(_));
        cells.iter().any(|&at| at == claim.cell || (!is_entry && is_in_box(at, claim.cell)))
            && !answers.iter().all(|answer| claim.fits(answer, game.position().geometry()))
    };
    let first = claims.iter().copied().rfind(is_doubtful)?;
    let mistake = Mistake { first, others: Vec::new() };
    let question = format!("{MEND_FIRST} {broken} What has to go?");
    let answer = format!("{broken} Take back move {}: {mistake}.", mistake.number());
    let hint = Hint::new(Ground::Break, question, answer, taking_back(game, &mistake)?);
    Some(hint.asking_about(cells))
}

/// The move that takes the mistake off the board, and leaves all that came after it.
fn taking_back(game: &Coached, mistake: &Mistake) -> Option<CoachedMove> {
    game.changing(|cell, square, copy| {
        for claim in mistake.claims().filter(|claim| claim.cell == cell) {
            match claim.says {
                Says::Entry(_) => square.entry = Entry::Blank,
                Says::Frame => (square.framed, *copy) = (false, None),
                Says::Digits(_) => *copy = None,
            }
        }
    })
}

fn take_back(game: &Coached, mistake: &Mistake, plan: &Plan) -> Option<Hint> {
    let step = match game.stage() {
        Stage::FindBox => step_in_one_box(game, mistake.first),
        _ => mistake.claims().map(|&claim| step_on_the_grid(claim, plan)).max()?,
    };
    let number = mistake.number();
    let question =
        format!("This position cannot be completed. Look again at move {number}: {mistake}.");
    let answer = format!("Take back move {number}: {mistake}. {}", step.finding());
    let hint = Hint::new(Ground::Against(step), question, answer, taking_back(game, mistake)?);
    Some(hint.asking_about(mistake.cells()))
}

/// The earliest step that a wrong digit in the lone box runs against.
fn step_in_one_box(game: &Coached, claim: Claim) -> ArgumentStep {
    let digit = match claim.says {
        Says::Entry(Entry::Digit(digit)) => Some(digit.get()),
        _ => None,
    };
    let place = claim.cell.index(3);
    let is_corner = place.is_multiple_of(2) && place != CENTRE;
    let touches_four = game.position().cells().any(|cell| {
        game.position().digit(cell) == Digit::new(4)
            && cell.row.abs_diff(claim.cell.row) + cell.column.abs_diff(claim.cell.column) == 1
    });
    match digit {
        Some(4) if !is_corner => ArgumentStep::FourCorner,
        Some(7 | 9) if game.position().filling().contains(&Digit::new(4)) && !touches_four => {
            ArgumentStep::FourCorner
        }
        _ if digit == Some(2) || place == CENTRE => ArgumentStep::Centre,
        _ => ArgumentStep::RestOfBox,
    }
}

/// The step that, with those before it, rules out a wrong claim.
fn step_on_the_grid(claim: Claim, plan: &Plan) -> ArgumentStep {
    let cell = claim.cell;
    let is_on_rim = [cell.row, cell.column].iter().any(|&line| line == 0 || line > BOXES as u8);
    let mirror_box = plan.mirror.into_iter().find(|&centre| is_in_box(cell, centre));
    let suits_the_mirror = match claim.says {
        Says::Entry(Entry::Empty) => mirror_box.is_none(),
        Says::Entry(entry) if entry.digit() != Digit::new(2) => {
            match plan.box_at(cell).filter(|&centre| centre != cell) {
                Some(centre) if centre == plan.cage_centre() => {
                    return ArgumentStep::SevenAboveFour;
                }
                Some(centre) if plan.copies_the_cage_box(centre) => {
                    return ArgumentStep::CompleteRows;
                }
                Some(_) => return ArgumentStep::HalfTurn,
                None => mirror_box.is_some_and(|centre| centre != cell),
            }
        }
        _ if is_on_rim => return ArgumentStep::InnerLines,
        _ => mirror_box == Some(cell),
    };
    // The thirds leave two staircases, and only the cage tells them apart.
    if suits_the_mirror { ArgumentStep::CageInBox } else { ArgumentStep::Thirds }
}

/// Nine copies on the wrong staircase go over to the right one in a single move.
fn mirror_layout(game: &Coached, plan: &Plan) -> Option<Hint> {
    if !game.is_placing_copies() || game.position().centres() != plan.mirror {
        return None;
    }
    let reflected =
        |(&from, to): (&Cell, Cell)| (to, game.copy_at(from).map(|copy| copy.mirrored()));
    let put: Vec<_> = plan.mirror.iter().zip(plan.staircase).map(reflected).collect();
    let hint = Hint::step(
        ArgumentStep::CageInBox,
        "Nine boxes fit, but what is in the cage?",
        "Nothing, and it needs two digits to make 11. The mirror image of your layout fits just as \
         well, and puts the cage inside a box.",
        game.replacing(&plan.mirror, &put)?,
    );
    Some(hint.asking_about(plan.cage.clone()).answering_with(plan.cage.clone()))
}

/// A break between copies that are in the right places: one of them is the wrong way round.
fn turn_or_empty(game: &Coached, broken: &Break, plan: &Plan) -> Option<Hint> {
    if game.position().centres().len() == BOXES {
        return copies::hint(game, plan);
    }
    let cells = broken.cells();
    let centre = cells
        .iter()
        .filter_map(|&cell| game.position().box_at(cell))
        .find(|&centre| game.copy_at(centre).is_some_and(|copy| copy != plan.tile_at(centre)))?;
    let hint = Hint::new(
        Ground::Break,
        format!("{MEND_FIRST} {broken} Can you tell yet which way the boxes face?"),
        format!("{broken} Leave the box around {centre} as a frame until all nine are down."),
        game.replacing(&[], &[(centre, None)])?,
    );
    Some(hint.asking_about(cells).answering_with(box_around(centre)))
}
