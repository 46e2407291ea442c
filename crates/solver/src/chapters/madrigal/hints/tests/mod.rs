mod checks;

use super::*;
use crate::base::rng::Rng;
use crate::chapters::madrigal::coached::BoxEdit;
use crate::chapters::madrigal::coached::testing::{random_move, second_stage};
use crate::puzzle::game::testing::{SOLUTION, cell, cells, madrigal, pick, with_digits, writing};
use crate::puzzle::game::{Edit, Side, first_mistake};
use crate::puzzle::tile::Reorientation;
use crate::{Digit, essay};
use checks::{checked_hint, follow};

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

/// A piece of the solution's mirror image.
fn mirrored_move(game: &Coached, rng: &mut Rng) -> Option<CoachedMove> {
    let solution = with_digits(&madrigal(), SOLUTION);
    let image = |at: Cell| Cell::new(at.row, 10 - at.column);
    let (centre, cell) = (pick(solution.solved_boxes()?, rng), Cell::at(rng.below(121), 11));
    match game.stage() {
        Stage::FindBox => random_move(game, rng),
        Stage::PlaceCopies(_) => game.edit_box(image(centre), BoxEdit::Put).ok(),
        Stage::Whole if rng.below(8) == 0 => game.edit(&[image(centre)], Edit::Frame).ok(),
        Stage::Whole => {
            game.edit(&[image(cell)], solution.digit(cell).map_or(Edit::Empty, Edit::Digit)).ok()
        }
    }
}

#[test]
fn from_any_position_hints_are_true_and_end_in_the_solution() {
    let mut rng = Rng::new(11);
    let mut grounds = Vec::new();
    for round in 0..150 {
        let own = pick(&Plan::get().tiles, &mut rng);
        let (mut history, most) = match round % 3 {
            0 => (History::new(Coached::guided()), 10),
            1 => (second_stage(&own.to_string()), 40),
            _ => (History::new(Coached::hard()), pick(&[30, 60, 150], &mut rng)),
        };
        let (slips, mirrored) = pick(&[(0, 0), (1, 0), (5, 0), (10, 0), (1, 7)], &mut rng);
        for _ in 0..rng.below(most) {
            let mv = match rng.below(10) {
                roll if roll < slips => random_move(history.now(), &mut rng),
                roll if roll < slips + mirrored => mirrored_move(history.now(), &mut rng),
                _ => sound_move(history.now(), own, &mut rng),
            };
            if mv.is_some_and(|mv| history.play(mv)) && rng.below(4) == 0 {
                grounds.extend(checked_hint(&history).map(|hint| hint.ground));
            }
        }
        let now = history.now();
        assert_eq!(coaching(now).is_some(), now.is_guided() && !now.is_solved());
        grounds.extend(follow(history));
    }
    let count = |is_kind: fn(&Ground) -> bool| grounds.iter().filter(|it| is_kind(it)).count();
    let counts = [
        grounds.len(),
        count(|it| matches!(it, Ground::Break(_))),
        count(|it| matches!(it, Ground::Against(_))),
        count(|it| *it == Ground::Mirror),
    ];
    println!("positions, breaks, mistakes and mirrors: {counts:?}");
    assert!(counts.iter().zip([3000, 100, 100, 20]).all(|(&count, least)| count >= least));
    assert!(ArgumentStep::ALL.iter().all(|&step| grounds.contains(&Ground::Step(step))));
}

/// The game after each of these, such as `r1c1=4`, `r2c2=box` or `r3c3=empty`.
fn played(start: Coached, moves: &str) -> History<Coached> {
    let mut history = History::new(start);
    for (name, key) in moves.split(' ').map(|mv| mv.split_once('=').unwrap()) {
        let edit = match key {
            "box" => Edit::Frame,
            "empty" => Edit::Empty,
            digit => Edit::Digit(Digit::of(digit.parse().unwrap())),
        };
        assert!(history.play(history.now().edit(&cells(name), edit).unwrap()));
    }
    history
}

#[test]
fn a_hint_for_a_break_takes_off_the_wrong_part_of_it() {
    for (start, moves, taken) in [
        (Coached::hard(), "r1c1=4 r1c2=8 r2c2=box", "the 8 in r1c2"),
        (Coached::hard(), "r1c1=8 r1c3=8 r2c2=box", "the 8 in r1c1"),
        (Coached::hard(), "r1c1=8 r1c3=8 r1c9=8", "the 8 in r1c9 and 1 more"),
        (Coached::hard(), "r10c9=1 r10c8=box", "the 1 in r10c9"),
        (Coached::hard(), "r3c3=box r2c4=box r2c4=2", "the box around r3c3"),
        (Coached::guided(), "r1c2=5 r1c1=4", "the 5 in r1c2"),
    ] {
        let hint = checked_hint(&played(start, moves)).unwrap();
        assert!(matches!(hint.ground, Ground::Break(_)), "{hint:?}");
        assert!(hint.answer.ends_with(&format!("Take back {taken}.")), "{hint:?}");
    }
}

#[test]
fn the_reason_for_taking_back_comes_from_the_board() {
    let nine = Plan::get().staircase.map(|centre| format!("{centre}=box")).join(" ");
    let top = Plan::get().tile_at(cell("r2c4")).around(cell("r2c4"));
    let top = top.map(|(cell, digit)| format!("{cell}={digit}")).join(" ");
    for (moves, reason) in [
        ("r10c8=box r10c8=5", Reason::OnlyTwoInTheMiddle(cell("r10c8"))),
        ("r1c3=4", Reason::DeadEnd),
        ("r2c4=box r1c4=4", Reason::FourOnAnEdge(cell("r2c4"))),
        ("r2c4=2 r1c3=5", Reason::EdgeOrCorner(cell("r2c4"))),
        ("r2c4=2 r1c3=8 r3c5=1", Reason::OutOfOrder { centre: cell("r2c4"), other: cell("r1c3") }),
        ("r10c8=box r9c7=4", Reason::FixedByTheCage),
        (&format!("{nine} {top} r9c1=1"), Reason::Unlike(cell("r2c4"))),
        ("r6c6=2 r5c5=empty", Reason::EmptyBesideTwo(cell("r6c6"))),
        ("r1c1=2", Reason::TwoOnTheRim),
        ("r2c4=box r2c9=box", Reason::Crowds(cell("r2c4"))),
        ("r2c8=box", Reason::MissesTheCage),
        ("r2c2=box", Reason::InNoLayout),
    ] {
        let hint = checked_hint(&played(Coached::hard(), moves)).unwrap();
        assert_eq!(hint.ground, Ground::Against(reason), "{moves}");
    }
}

#[test]
fn one_hint_mirrors_the_mirror_image_whole_or_in_part() {
    let images: [fn(Cell) -> Cell; 2] =
        [|at| Cell::new(at.row, 10 - at.column), |at| Cell::new(10 - at.row, at.column)];
    for (image, length) in images.into_iter().flat_map(|it| [(it, 121), (it, 40), (it, 5)]) {
        let part = format!("{:.<121}", &SOLUTION[..length]);
        let digit = |at| char::from(part.as_bytes()[image(at).index(11)]);
        let mut history = History::new(Coached::hard());
        history.play(writing(&madrigal(), &String::from_iter(Cell::all(11).map(digit))).into());
        let hint = checked_hint(&history).unwrap();
        assert_eq!(hint.ground, Ground::Mirror);
        history.play(hint.play);
        assert_eq!(*history.now().position(), with_digits(&madrigal(), &part));
    }
}

#[test]
fn lines_drawn_with_the_pen_are_mirrored_with_the_work() {
    let drawn = |moves, name, side| {
        let mut history = played(Coached::hard(), moves);
        let sides = [(cell(name), Side::Top), (cell(name), side)];
        history.play(history.now().position().with_sides(&sides, true).unwrap().into());
        history
    };
    let mut history = drawn("r2c8=box r3c5=box", "r4c10", Side::Left);
    history.play(checked_hint(&history).unwrap().play);
    assert_eq!(history.now(), drawn("r2c4=box r3c7=box", "r4c2", Side::Right).now());
}

#[test]
fn from_the_start_hints_give_the_steps_in_the_order_of_the_essay() {
    for start in [Coached::hard(), Coached::guided()] {
        let mut first_uses = Vec::new();
        for ground in follow(History::new(start)) {
            match ground {
                Ground::Step(step) if !first_uses.contains(&step) => first_uses.push(step),
                Ground::Step(_) | Ground::NextStage => {}
                _ => panic!("a hint was taken back"),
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
