use super::room::Room;
use super::*;
use crate::base::job::Job;
use crate::puzzle::Geometry;
use crate::puzzle::deconstruct::Search;
use crate::puzzle::ladder::{self, Level};
use crate::puzzle::rules::{Content, Contents};
use crate::{Cell, Digit};
use offer::Offer;
use std::collections::BTreeSet;

fn every_kind() -> Vec<Kind> {
    Kind::list(&Kind::names().collect::<Vec<_>>().join(",")).unwrap()
}

fn open_geometries() -> impl Iterator<Item = Geometry> {
    Geometry::OFFERED.into_iter().filter(|geometry| !geometry.has_fixed_boxes())
}

#[test]
fn an_answer_is_a_finished_grid_and_successive_families_share_no_layout() {
    for geometry in open_geometries() {
        let mut seen = Vec::new();
        for turn in 0..20 {
            let family = Family::in_turn(turn);
            let answer = Answer::random(geometry, Some(family), &mut Rng::new(turn as u64));
            let filling = answer.unwrap().filling();
            let layout = geometry.boxes_of(&filling).unwrap();
            let contents = Contents::new(geometry, |at| content(filling[at.index(geometry.size)]));
            assert_eq!(Puzzle::with_geometry(geometry).breaks(&contents), []);
            assert!(seen.iter().all(|(its, other)| (turn - its) % 3 == 0 || *other != layout));
            seen.push((turn, layout));
        }
    }
}

#[test]
fn every_family_of_the_smallest_grid_has_answers_of_its_own() {
    let geometry = open_geometries().next().unwrap();
    let filling = |turn: i64| {
        let answer = Answer::random(geometry, Some(Family::in_turn(turn)), &mut Rng::new(1));
        answer.unwrap().filling()
    };
    assert_eq!((0..543).map(filling).collect::<BTreeSet<_>>().len(), 543);
}

fn content(digit: Option<Digit>) -> Content {
    digit.map_or(Content::Empty, Content::Digit)
}

#[test]
fn a_clue_allows_just_the_values_that_do_not_break_its_rule() {
    let rng = &mut Rng::new(3);
    for geometry in open_geometries().take(3) {
        let answer = Answer::random(geometry, None, rng).unwrap();
        for kind in every_kind().into_iter().filter(|&kind| kind != Kind::Given) {
            let mut offers = offers::list(kind, &answer);
            rng.shuffle(&mut offers);
            for offer in offers.iter().take(12) {
                assert_eq!(offer::puzzle_of(geometry, &[*offer]).check(), Ok(()));
                assert!(is_unbroken(geometry, offer, offer.truth()), "{kind:?}");
                for _ in 0..12 {
                    let mut values = offer.truth().to_vec();
                    values[rng.below(offer.length)] = rng.below(geometry.boxes + 1) as u8;
                    let allows = |at: usize| offer.next(&values[..at]) >> values[at] & 1 == 1;
                    let is_allowed = (0..offer.length).all(allows);
                    let is_twin = kind == Kind::Xv && values[0] == values[1];
                    let holds = is_unbroken(geometry, offer, &values) && !is_twin;
                    assert_eq!(is_allowed, holds, "{kind:?} {:?} {values:?}", offer.truth());
                }
            }
        }
    }
}

fn is_unbroken(geometry: Geometry, offer: &Offer, values: &[u8]) -> bool {
    let contents = Contents::new(geometry, |cell| {
        let at = offer.cells().iter().position(|&it| it == cell);
        at.map_or(Content::Open, |at| content(Digit::new(values[at])))
    });
    let breaks = |clues: &[Offer]| offer::puzzle_of(geometry, clues).breaks(&contents).len();
    breaks(&[*offer]) == breaks(&[])
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    let line = |kind, names: &str| {
        let cells: Vec<Cell> = names.split(' ').map(|name| name.parse().unwrap()).collect();
        let padded = std::array::from_fn(|at| cells[at % cells.len()]);
        Offer { kind, top: 9, length: cells.len(), cells: padded, truth: [0; _] }
    };
    let room = Room::left_by(&[line(Kind::Thermo, "r1c1 r2c2 r2c3")]);
    assert!(!room.fits(&line(Kind::Thermo, "r1c2 r2c1 r3c1")));
    assert!(!room.fits(&line(Kind::Cage, "r2c3 r2c4")));
    assert!(!room.fits(&line(Kind::WhiteDot, "r2c2 r2c3")));
    assert!(room.fits(&line(Kind::WhiteDot, "r2c3 r2c4")));
    assert!(room.fits(&line(Kind::Thermo, "r2c1 r3c2 r3c3")));
}

#[track_caller]
fn assert_composes(size: u8, level: Level, kind: Kind) {
    let request = Request::new(size, level, &[kind]).unwrap();
    let composed = (0..200).find_map(|index| request.attempt(1, index));
    let Composed { puzzle, solution, .. } = composed.unwrap_or_else(|| panic!("{request:?}"));
    let solutions = Search::new(&puzzle).unwrap().take(2).map(|it| it.filling());
    assert_eq!(solutions.collect::<Vec<_>>(), [solution], "{request:?}");
    for tried in Level::ALL {
        assert_eq!(ladder::climb(&puzzle, tried).is_finished, tried >= level, "{request:?}");
    }
}

#[test]
fn every_kind_of_clue_gives_a_unique_puzzle_of_the_level_asked() {
    for kind in every_kind() {
        assert_composes(5, Level::Easy, kind);
        assert_composes(7, Level::Medium, kind);
    }
    assert_composes(7, Level::Hard, Kind::Cage);
}

#[test]
fn a_level_that_the_tries_do_not_reach_ends_a_batch_with_the_reason() {
    let request = Request::new(5, Level::Medium, &[Kind::Palindrome, Kind::Thermo]).unwrap();
    let failure = (0..20).find_map(|seed| request.best_of(seed, 1, 2).err()).unwrap();
    assert!(failure.to_string().starts_with("none of 2 tries gave a 5×5 puzzle"), "{failure}");
    assert!(Compose { request, seed: 0, count: 9 }.is_settled(&vec![Err(failure)]));
}

#[test]
fn every_size_gives_a_unique_puzzle() {
    open_geometries().for_each(|geometry| assert_composes(geometry.size, Level::Easy, Kind::Cage));
}

#[test]
fn the_cheapest_try_is_chosen_and_only_after_enough_of_them() {
    let chosen_after = |costs: &[Option<u32>]| {
        let mut best = Best::default();
        for (index, cost) in costs.iter().enumerate() {
            best.add(cost.map(|cost| (cost, index)), 3);
        }
        best.chosen().copied()
    };
    assert_eq!(chosen_after(&[Some(5), Some(4)]), None);
    assert_eq!(chosen_after(&[Some(5), Some(4), Some(4)]), Some(1));
    assert_eq!(chosen_after(&[None, None, None]), None);
    assert_eq!(chosen_after(&[None, None, None, Some(9)]), Some(3));
}

#[test]
fn kinds_are_read_by_any_of_their_names() {
    let read = Kind::list("Killer cages, dots,difference,givens");
    assert_eq!(read, Ok(vec![Kind::Cage, Kind::WhiteDot, Kind::BlackDot, Kind::Given]));
    assert_eq!(Kind::list("cage,"), Err(ComposeError::Kind(String::new())));
}
