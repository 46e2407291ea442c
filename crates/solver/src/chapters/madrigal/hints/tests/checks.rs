//! What must be true of every hint, judged from the board and the published solution.

use crate::base::history::{Game, History};
use crate::chapters::madrigal::ArgumentStep;
use crate::chapters::madrigal::coached::{Coached, Stage};
use crate::chapters::madrigal::essay::centres::layouts;
use crate::chapters::madrigal::hints::{Ground, Hint, Reason, hint};
use crate::puzzle::MADRIGAL_CAGE;
use crate::puzzle::game::mistake::Says;
use crate::puzzle::game::testing::{SOLUTION, madrigal, with_digits};
use crate::puzzle::game::{Entry, Playable, Position};
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::tile::{Tile, box_around, is_in_box, obeying};
use crate::{Cell, Digit};
use std::sync::LazyLock;

/// What fits the status line of a phone.
const LONGEST_HINT: usize = 240;

static SOLVED: LazyLock<Position> = LazyLock::new(|| with_digits(&madrigal(), SOLUTION));
static TILES: LazyLock<Vec<Tile>> = LazyLock::new(|| obeying(NeighbourRules::ALL));

fn is_right(&(cell, says): &(Cell, Says)) -> bool {
    match says {
        Says::Entry(entry) => entry.digit() == SOLVED.digit(cell),
        Says::Frame => SOLVED.solved_boxes().unwrap().contains(&cell),
        Says::Digits(tile) => {
            tile.around(cell).iter().all(|&(at, digit)| SOLVED.digit(at) == Some(digit))
        }
    }
}

/// How many things are right and how many wrong, by the solution or by the nearest lone box.
fn tally(game: &Coached) -> (usize, usize) {
    let claims = game.claims();
    let agreeing = |tile: &Tile| {
        let agrees = |at: &Cell| game.position().digit(*at) == Some(tile.digits()[at.index(3)]);
        Cell::all(3).filter(agrees).count()
    };
    let right = match game.stage() {
        Stage::FindBox => TILES.iter().map(agreeing).max().unwrap(),
        _ => claims.iter().filter(|claim| is_right(claim)).count(),
    };
    (right, claims.len() - right)
}

/// Whether the premises of `reason` hold for something that was taken off the board, and those
/// that rest on other work still hold `after` it has gone.
fn holds(reason: Reason, (cell, says): (Cell, Says), after: &Position) -> bool {
    let digit = if let Says::Entry(entry) = says { entry.digit() } else { None };
    let is_among = |digits: &[u8]| digit.is_some_and(|digit| digits.contains(&digit.get()));
    let is_centre = says == Says::Frame || is_among(&[2]);
    let is_known = |at: Cell| after.is_centre(at) || after.digit(at) == Digit::new(2);
    let lies_in = |centre| digit.is_some() && is_known(centre) && is_in_box(cell, centre);
    let steps_to = |at: Cell| cell.row.abs_diff(at.row) + cell.column.abs_diff(at.column);
    let has = |tile: &Tile, centre, at, digit: Option<Digit>| {
        tile.around(centre).contains(&(at, digit.unwrap()))
    };
    let covers_cage = |centre| MADRIGAL_CAGE.iter().all(|&at| is_in_box(at, centre));
    let layouts = Vec::from_iter(layouts().iter().filter(|layout| layout.contains(&cell)).copied());
    let known = Vec::from_iter(after.cells().filter(|&at| is_known(at)));
    match reason {
        Reason::OnlyTwoInTheMiddle(centre) => lies_in(centre) && is_among(&[2]) != (cell == centre),
        Reason::FourOnAnEdge(centre) => lies_in(centre) && is_among(&[4]) && steps_to(centre) == 1,
        Reason::EdgeOrCorner(centre) => {
            lies_in(centre)
                && matches!(
                    (steps_to(centre), digit.unwrap().get()),
                    (1, 1 | 3 | 4 | 8) | (2, 5 | 6 | 7 | 9)
                )
        }
        Reason::OutOfOrder { centre, other } => {
            let has_both =
                |it| has(it, centre, cell, digit) && has(it, centre, other, after.digit(other));
            lies_in(centre) && is_in_box(other, centre) && !TILES.iter().any(has_both)
        }
        Reason::FixedByTheCage => known.iter().any(|&centre| {
            let makes_eleven = |tile: &&Tile| {
                let caged =
                    tile.around(centre).into_iter().filter(|it| MADRIGAL_CAGE.contains(&it.0));
                caged.map(|(_, digit)| digit.get()).sum::<u8>() == 11
            };
            lies_in(centre)
                && covers_cage(centre)
                && !TILES.iter().filter(makes_eleven).any(|tile| has(tile, centre, cell, digit))
        }),
        Reason::Unlike(model) => {
            let digits = box_around(model).map(|at| after.digit(at).unwrap());
            let differs = |&centre: &Cell| {
                lies_in(centre)
                    && centre.row % 2 == model.row % 2
                    && !has(&Tile::new(digits).unwrap(), centre, cell, digit)
            };
            let centres = SOLVED.solved_boxes().unwrap();
            centres.iter().all(|&at| is_known(at)) && centres.iter().any(differs)
        }
        Reason::EmptyBesideTwo(centre) => {
            says == Says::Entry(Entry::Empty)
                && after.digit(centre) == Digit::new(2)
                && is_in_box(cell, centre)
        }
        Reason::TwoOnTheRim => is_among(&[2]) && !after.geometry().is_inner(cell),
        Reason::Crowds(other) => {
            let apart = [cell.row.abs_diff(other.row), cell.column.abs_diff(other.column)];
            is_centre
                && is_known(other)
                && matches!(apart, [0, _] | [_, 0] | [1 | 2, 1 | 2])
                && other != cell
        }
        Reason::MissesTheCage => {
            is_centre && layouts.len() == 1 && !layouts[0].into_iter().any(covers_cage)
        }
        Reason::InNoLayout => is_centre && layouts.is_empty(),
        // It has no premise but that the thing is wrong, which is checked for every reason.
        Reason::DeadEnd => true,
    }
}

/// The next hint, once its words and its move have been checked.
pub fn checked_hint(history: &History<Coached>) -> Option<Hint> {
    let (hint, before) = (hint(history)?, history.now());
    let after = before.apply(&hint.play).unwrap();
    assert!(after != *before, "{hint:?}");
    for text in [&hint.question, &hint.answer] {
        assert!(text.chars().count() <= LONGEST_HINT, "{text}");
        assert!(!text.contains("solution") && !text.contains("search"), "{text}");
    }
    let says_mend = hint.question.starts_with("Mend the breaks");
    assert_eq!(says_mend, matches!(hint.ground, Ground::Break(_)), "{hint:?}");

    let (kept, mut taken) = (after.claims(), before.claims());
    taken.retain(|claim| !kept.contains(claim));
    let ((was_right, was_wrong), (right, wrong)) = (tally(before), tally(&after));
    match &hint.ground {
        Ground::Break(broken) => {
            let words = broken.to_string();
            assert!(before.breaks().contains(broken) && hint.question.contains(&words), "{hint:?}");
            assert!(after.breaks().iter().all(|left| left.to_string() != words), "{hint:?}");
            assert!(right == was_right && wrong < was_wrong, "{hint:?}");
        }
        Ground::Against(reason) => {
            assert!(before.breaks().is_empty() && hint.answer.ends_with(&reason.to_string()));
            assert!(right == was_right && wrong < was_wrong, "{hint:?}");
            // A copy goes with its frame.
            for &claim in taken.iter().filter(|claim| !matches!(claim.1, Says::Digits(_))) {
                assert!(holds(*reason, claim, after.position()), "{claim:?} {hint:?}");
            }
        }
        Ground::Mirror => {
            let is_flip = hint.answer.contains("top to bottom");
            let image = |Cell { row, column }| match is_flip {
                true => Cell::new(10 - row, column),
                false => Cell::new(row, 10 - column),
            };
            for claim @ (cell, says) in before.claims() {
                let reflected = (image(cell), says);
                if matches!(says, Says::Digits(_)) {
                    assert!(!is_right(&claim) || kept.contains(&claim), "{hint:?}");
                } else if is_right(&reflected) {
                    assert!(kept.contains(&reflected), "{hint:?}");
                } else if is_right(&claim) {
                    assert!(kept.contains(&claim) && hint.answer.contains("right already"));
                }
            }
            assert!(wrong < was_wrong, "{hint:?}");
        }
        Ground::Step(_) if before.is_placing_copies() => {
            assert!(wrong <= was_wrong && !taken.iter().any(is_right), "{hint:?}");
        }
        Ground::Step(step) => {
            assert_eq!((was_wrong, wrong, taken.len()), (0, 0, 0), "{hint:?}");
            let is_lit = !hint.asks_about.is_empty() && !hint.answers_with.is_empty();
            assert!(is_lit || *step > ArgumentStep::RestOfBox, "{hint:?}");
        }
        Ground::NextStage => assert_eq!((was_right, was_wrong), (9, 0)),
    }
    Some(hint)
}

/// Follows hints to the solution, checking each, and gives their grounds.
pub fn follow(mut history: History<Coached>) -> Vec<Ground> {
    let mut grounds = Vec::new();
    while let Some(hint) = checked_hint(&history) {
        assert!(history.play(hint.play));
        grounds.push(hint.ground);
        assert!(grounds.len() < 400, "the hints go round in circles");
    }
    assert_eq!(history.now().position().filling(), SOLVED.filling());
    grounds
}
