use super::*;
use crate::base::rng::Rng;
use crate::chapters::madrigal::coached::BoxEdit;
use crate::chapters::madrigal::coached::testing::{random_move, second_stage};
use crate::puzzle::game::mistake::Says;
use crate::puzzle::game::testing::{SOLUTION, cell, cells, madrigal, pick, with_digits, writing};
use crate::puzzle::game::{Edit, Entry, Position, first_mistake};
use crate::puzzle::tile::Reorientation;
use crate::{Digit, essay};
use std::collections::BTreeSet;

/// What fits the status line of a phone.
const LONGEST_HINT: usize = 240;

/// How many things on the board disagree with the published solution, or with the nearest box.
fn wrong_things(game: &Coached) -> usize {
    let position = game.position();
    let against = |solution: &Position, centres: &[Cell]| {
        let is_wrong = |&cell: &Cell| match position.entry(cell) {
            Entry::Blank => false,
            entry => entry.digit() != solution.digit(cell),
        };
        position.cells().filter(is_wrong).count()
            + position.centres().iter().filter(|centre| !centres.contains(centre)).count()
    };
    if game.stage() == Stage::FindBox {
        let boxes = essay::boxes::obeying(game.puzzle().rules.neighbours());
        let finished =
            boxes.iter().map(|tile| with_digits(Coached::guided().position(), &tile.to_string()));
        return finished.map(|it| against(&it, &it.centres())).min().unwrap();
    }
    let solution = with_digits(&madrigal(), SOLUTION);
    against(&solution, solution.solved_boxes().unwrap())
}

/// The grids that the argument has not ruled out after `step`, enough to show every digit that each
/// cell could still hold.
fn grids_open_after(step: ArgumentStep) -> Vec<Filling> {
    let plan = Plan::get();
    let is_fixed = |centre| match step {
        ArgumentStep::SevenAboveFour => centre == plan.cage_centre(),
        ArgumentStep::CompleteRows => plan.copies_the_cage_box(centre),
        step => step == ArgumentStep::HalfTurn,
    };
    let layouts = [plan.staircase, plan.mirror];
    let mut grids = Vec::new();
    for layout in &layouts[..if step < ArgumentStep::CageInBox { 2 } else { 1 }] {
        for &free in &plan.tiles {
            let boxes = layout.map(|at| (at, if is_fixed(at) { plan.tile_at(at) } else { free }));
            let grid = essay::placement::Placement(boxes.into());
            grids.push(madrigal().cells().map(|cell| grid.digit(cell)).collect());
        }
    }
    grids
}

/// Whether something that was taken off the board is still possible after `step`.
fn took_back_too_soon(before: &Coached, after: &Coached, step: ArgumentStep) -> bool {
    let (grids, kept) = (grids_open_after(step), after.claims());
    before.claims().into_iter().filter(|claim| !kept.contains(claim)).any(|(cell, says)| {
        let could_hold = |digit| grids.iter().any(|grid| grid[cell.index(11)] == digit);
        match says {
            Says::Entry(entry) => could_hold(entry.digit()),
            Says::Frame => could_hold(Digit::new(2)),
            Says::Digits(_) => false,
        }
    })
}

/// Follows hints to the end, checking each, and gives their grounds.
fn follow(mut history: History<Coached>) -> Vec<Ground> {
    let mut grounds = Vec::new();
    while let Some(hint) = hint(&history) {
        let before = history.now().clone();
        assert!(history.play(hint.play.clone()) && *history.now() != before, "{hint:?}");
        assert_eq!(hint.question.starts_with("Mend the breaks"), !before.breaks().is_empty());
        for text in [&hint.question, &hint.answer] {
            assert!(text.chars().count() <= LONGEST_HINT, "{text}");
            assert!(!text.contains("solution") && !text.contains("search"), "{text}");
        }
        match hint.ground {
            Ground::Against(step) if before.stage() != Stage::FindBox => {
                assert!(!took_back_too_soon(&before, history.now(), step), "{hint:?}");
            }
            Ground::Step(
                ArgumentStep::FourCorner | ArgumentStep::Centre | ArgumentStep::RestOfBox,
            ) => {
                assert!(!hint.asks_about.is_empty() && !hint.answers_with.is_empty(), "{hint:?}");
            }
            _ => {}
        }
        let (was, is) = (wrong_things(&before), wrong_things(history.now()));
        match hint.ground {
            Ground::Step(_) | Ground::NextStage if !before.is_placing_copies() => {
                assert_eq!((was, is), (0, 0), "{hint:?}");
            }
            // Lifting a copy can uncover another, and a lone box has eight right answers.
            Ground::Break | Ground::Against(_) if !before.is_guided() => assert!(is < was),
            _ => assert!(was > 0 || is == 0, "{hint:?}"),
        }
        grounds.push(hint.ground);
        assert!(grounds.len() < 400, "the hints go round in circles");
    }
    assert_eq!(history.now().position().filling(), with_digits(&madrigal(), SOLUTION).filling());
    grounds
}

/// A sound move that no hint would make next: a piece of the solution, in any order.
fn sound_move(game: &Coached, own: essay::boxes::Tile, rng: &mut Rng) -> Option<CoachedMove> {
    let solution = with_digits(&madrigal(), SOLUTION);
    let centre = pick(solution.solved_boxes()?, rng);
    let cell = pick(&game.position().cells().collect::<Vec<_>>(), rng);
    match game.stage() {
        Stage::FindBox => game.edit(&[cell], Edit::Digit(own.digits()[cell.index(3)])).ok(),
        Stage::PlaceCopies(_) if rng.below(3) == 0 => {
            game.edit_box(centre, BoxEdit::Reorient(pick(&Reorientation::ALL, rng))).ok()
        }
        Stage::PlaceCopies(_) => game.edit_box(centre, BoxEdit::Put).ok(),
        Stage::Whole if rng.below(8) == 0 => game.edit(&[centre], Edit::Frame).ok(),
        Stage::Whole => {
            game.edit(&[cell], solution.digit(cell).map_or(Edit::Empty, Edit::Digit)).ok()
        }
    }
}

#[test]
fn from_any_position_hints_are_sound_and_end_in_the_solution() {
    let mut rng = Rng::new(11);
    let mut steps_seen = BTreeSet::new();
    for round in 0..240 {
        let own = pick(&Plan::get().tiles, &mut rng);
        let (mut history, most) = match round % 3 {
            0 => (History::new(Coached::guided()), 10),
            1 => (second_stage(&own.to_string()), 40),
            _ => (History::new(Coached::hard()), 150),
        };
        let slips_in_ten = pick(&[0, 0, 1, 10], &mut rng);
        for _ in 0..rng.below(most) {
            let mv = if rng.below(10) < slips_in_ten {
                random_move(history.now(), &mut rng)
            } else {
                sound_move(history.now(), own, &mut rng)
            };
            mv.map(|mv| history.play(mv));
        }
        let now = history.now();
        assert_eq!(coaching(now).is_some(), now.is_guided() && !now.is_solved());
        for ground in follow(history) {
            if let Ground::Step(step) = ground {
                steps_seen.insert(step);
            }
        }
    }
    assert!(steps_seen.into_iter().eq(ArgumentStep::ALL));
}

#[test]
fn from_the_start_hints_give_the_steps_in_the_order_of_the_essay() {
    for start in [Coached::hard(), Coached::guided()] {
        let mut first_uses = Vec::new();
        for ground in follow(History::new(start)) {
            match ground {
                Ground::Step(step) if !first_uses.contains(&step) => first_uses.push(step),
                Ground::Step(_) | Ground::NextStage => {}
                Ground::Break | Ground::Against(_) => panic!("a hint was taken back"),
            }
        }
        assert_eq!(first_uses, ArgumentStep::ALL);
    }
}

#[test]
fn a_corner_that_only_later_steps_settle_is_not_given_early() {
    let mut history = History::new(Coached::guided());
    history.play(writing(history.now().position(), "3........").into());
    assert_eq!(hint(&history).unwrap().play, CoachedMove::Learn(ArgumentStep::FourCorner));
}

#[test]
fn a_full_grid_that_misses_only_the_cage_takes_a_hint_for_each_box_at_most() {
    let plan = Plan::get();
    for layout in [plan.mirror, plan.staircase] {
        let mut history = second_stage("168725493");
        let boxes = layout.map(|centre| (centre, Some(plan.tile_at(centre).mirrored())));
        history.play(history.now().replacing(&[], &boxes).unwrap());
        assert!(follow(history).len() <= 9);
    }
}

#[test]
fn a_copy_that_faces_the_wrong_way_is_a_mistake_until_it_is_turned() {
    let mut history = second_stage("168725493");
    let answers = madrigal_answers(history.now().stage());
    let mut play = |edit| {
        history.play(history.now().edit_box(Plan::get().cage_centre(), edit).unwrap());
        first_mistake(&history, &answers).map(|it| it.to_string())
    };
    assert_eq!(play(BoxEdit::Put), None);
    assert_eq!(play(BoxEdit::Put).unwrap(), "the way that the box around r10c8 faces");
    assert_eq!(play(BoxEdit::Reorient(Reorientation::Mirror)), None);
    assert_eq!(play(BoxEdit::Shift { down: 0, right: 1 }).unwrap(), "the box around r10c9");
}

#[test]
fn moves_are_numbered_from_the_last_restart() {
    let mut history = History::new(Coached::hard());
    let five = madrigal().edit(&cells("r6c6"), Edit::Digit(Digit::of(5))).unwrap();
    for mv in [five.clone(), Move::Restart { seconds: 0 }, five] {
        assert!(history.play(mv.into()));
    }
    assert_eq!(first_mistake(&history, &madrigal_answers(Stage::Whole)).unwrap().number(), 1);
}

#[test]
fn the_first_mistake_is_the_oldest_that_still_stands() {
    let mut history = History::new(Coached::hard());
    let answers = madrigal_answers(Stage::Whole);
    let mut play = |names, edit| {
        history.play(history.now().edit(&cells(names), edit).unwrap());
        first_mistake(&history, &answers).map(|it| (it.number(), it.to_string(), it.cells()))
    };
    assert_eq!(play("r1c3", Edit::Digit(Digit::of(8))), None);
    let five = Some((2, "the 5 in r6c6".to_owned(), vec![cell("r6c6")]));
    assert_eq!(play("r6c6", Edit::Digit(Digit::of(5))), five);
    assert_eq!(play("r1c1 r1c4 r1c5", Edit::Empty), five);
    assert_eq!(play("r6c6", Edit::Shade), five);
    let marks = Some((3, "the empty mark in r1c4 and 1 more".to_owned(), cells("r1c4 r1c5")));
    assert_eq!(play("r6c6", Edit::Erase), marks);
}
