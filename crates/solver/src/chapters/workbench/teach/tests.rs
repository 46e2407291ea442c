use super::*;
use crate::Digit;
use crate::base::history::Game;
use crate::base::job::Job;
use crate::chapters::daily::course;
use crate::chapters::workbench::Judge;
use crate::puzzle::deconstruct::Verdict;
use crate::puzzle::game::testing::{cell, cells, edited};
use crate::puzzle::game::{Edit, Pencil, Side};
use crate::puzzle::ladder::{Evidence, Outcome, Step};
use crate::puzzle::rules::Rule;
use crate::puzzle::{Cage, Clue, Geometry, Puzzle};

const FIVE_BY_FIVE: Geometry = Geometry::OFFERED[1];

/// The corners place the four boxes, and the cage starts the digits.
fn corners() -> Puzzle {
    let mut puzzle = Puzzle::with_geometry(FIVE_BY_FIVE);
    let givens = [1, 4, 4, 1].map(|digit| Clue::Given(Digit::of(digit)));
    puzzle.clues.extend(cells("r1c1 r1c5 r5c1 r5c5").into_iter().zip(givens));
    puzzle
        .rules
        .add(Rule::Cage(Cage { cells: cells("r1c2 r2c2").into_iter().collect(), sum: Some(6) }));
    puzzle
}

pub(super) fn begun(puzzle: Puzzle) -> (History<Coached>, Filling) {
    let Verdict::One(solution) = Judge::new(&puzzle).unwrap().run_here() else {
        panic!("it has one solution");
    };
    (History::new(Position::new(puzzle).into()), solution.filling())
}

/// Presses Hint to the end of one hint, and gives what it said.
pub(super) fn follow(history: &mut History<Coached>, solution: Option<&Filling>) -> Vec<String> {
    let presses = Teach::new(history, solution.cloned()).answer();
    let before = history.cursor();
    for mv in presses.iter().filter_map(Press::play) {
        assert!(history.play(mv), "{presses:?}");
    }
    assert!(history.cursor() > before, "{presses:?}");
    presses.into_iter().map(|press| press.text).collect()
}

fn make(history: &mut History<Coached>, at: Cell, edit: Edit) {
    assert!(history.play(history.now().edit(&[at], edit).unwrap()));
}

/// A cell that the player is to fill, with a digit that does not go there.
fn wrong_digit(history: &History<Coached>, solution: &Filling) -> (Cell, Digit) {
    let position = history.now().position();
    let mut open = position.cells().filter(|&at| !position.is_given(at));
    open.find_map(|at| Some((at, Digit::of(solution[at.index(position.size())]?.get() % 4 + 1))))
        .unwrap()
}

#[test]
fn presses_alone_finish_a_puzzle_with_or_without_its_solution() {
    for puzzle in (0..4).filter_map(course::puzzle).chain([corners()]) {
        let (start, solution) = begun(puzzle);
        for known in [Some(&solution), None] {
            let mut history = start.clone();
            while !history.now().is_solved() {
                follow(&mut history, known);
                assert_eq!(first_mistake(&history, std::slice::from_ref(&solution)), None);
            }
            assert_eq!(Teach::new(&history, None).answer(), []);
        }
    }
}

#[test]
fn a_mistake_is_taken_off_first_and_the_rest_of_its_cell_stays() {
    let (mut history, solution) = begun(corners());
    let (at, digit) = wrong_digit(&history, &solution);
    make(&mut history, at, Edit::ShadeWith(Digit::of(9)));
    make(&mut history, at, Edit::Side(Side::Top));
    let before = history.now().clone();
    make(&mut history, at, Edit::Digit(digit));
    let said = follow(&mut history, Some(&solution));
    assert!(said[0].contains("mistake") && !said[0].contains(&at.to_string()));
    assert!(said[1].contains(&format!("move 3, the {digit} in {at}")));
    assert_eq!(*history.now(), before);
}

#[test]
fn marks_that_lack_the_digit_are_rubbed_out() {
    let (mut history, solution) = begun(corners());
    let (at, digit) = wrong_digit(&history, &solution);
    make(&mut history, at, Edit::Mark(Pencil::Centre, digit));
    assert!(follow(&mut history, Some(&solution))[1].contains(&at.to_string()));
    assert_eq!(history.now(), history.start());
}

#[test]
fn without_a_solution_a_broken_rule_comes_first() {
    let blank = Position::new(Puzzle::with_geometry(FIVE_BY_FIVE));
    let mut history = History::new(Coached::from(blank));
    for at in cells("r1c1 r1c5") {
        make(&mut history, at, Edit::Digit(Digit::of(2)));
    }
    let presses = Teach::new(&history, None).answer();
    assert_eq!((presses.len(), &presses[0].lit), (1, &cells("r1c1 r1c5")));
}

#[test]
fn madrigal_keeps_its_argument_in_both_modes() {
    for start in [Coached::guided(), Coached::hard()] {
        let mut history = History::new(start);
        for _ in 0..6 {
            let hint = hints::hint(&history).unwrap();
            let after = history.now().apply(&hint.play).unwrap();
            assert_eq!(follow(&mut history, None), [hint.question, hint.answer]);
            assert_eq!(*history.now(), after);
        }
    }
}

#[test]
fn the_first_hint_explains_a_cell_s_name_and_its_move() {
    let mut presses = Teach::new(&begun(corners()).0, None).answer();
    Glosses::default().add(&mut presses);
    let said: String = presses.into_iter().map(|press| press.text).collect();
    assert!(said.contains("(r2c2 is row 2, column 2.)") && said.ends_with("now on the board."));
}

#[test]
fn each_sign_is_explained_once() {
    let ((mut history, solution), mut glosses) =
        (begun(course::puzzle(4).unwrap()), Glosses::default());
    let mut said = String::new();
    while !history.now().is_solved() {
        let mut presses = Teach::new(&history, None).answer();
        glosses.add(&mut presses);
        said.extend(presses.into_iter().map(|press| press.text));
        follow(&mut history, Some(&solution));
    }
    for words in [" is row ", "Orange frames", "now on the board"] {
        assert_eq!(said.matches(words).count(), 1, "{words}");
    }
}

fn step(name: &str, outcome: Outcome) -> Step {
    Step {
        nudge: format!("Nudge {name}."),
        pattern: format!("Pattern {name}."),
        reason: format!("Reason {name}."),
        evidence: Evidence { area: cells("r1c1 r1c2"), ..Evidence::default() },
        outcome,
        ..Step::default()
    }
}

fn entering(name: &str, digit: u8) -> Outcome {
    Outcome { entries: vec![(cell(name), Digit::new(digit))], ..Outcome::default() }
}

#[test]
fn a_supposition_is_drawn_as_ghosts_and_never_played() {
    let start = Position::new(Puzzle::blank(11));
    let filling = Outcome { narrowed: vec![(cell("r1c2"), 0x3ff, 0x3fe)], ..Outcome::default() };
    let failing = Outcome { is_impossible: true, ..Outcome::default() };
    let working = vec![step("if", entering("r5c5", 2)), step("then", failing)];
    let steps = [step("a", filling), Step { working, ..step("b", entering("r1c1", 3)) }];
    let presses = steps::presses(&start, &steps);
    assert_eq!(
        Vec::from_iter(presses.iter().map(|press| &press.text)),
        [
            "Nudge b. This hint has 2 steps, and starts at the blue cells.",
            "Step 1 of 2. Pattern a. Reason a.",
            "Step 2 of 2. Pattern b.",
            "What if, 1 of 2. Pattern if. Reason if.",
            "What if, 2 of 2. Pattern then. Reason then.",
            "Step 2 of 2. Reason b."
        ]
    );
    assert!(presses[1..].iter().all(|press| press.picture.filled == cells("r1c2")));
    assert!(presses[4].picture.is_impossible);
    assert_eq!(presses[4].picture.ghosts, [(cell("r5c5"), 2)]);
    assert_eq!(presses[5].picture.ghosts, []);
    let written = start.edit(&cells("r1c1"), Edit::Digit(Digit::of(3))).unwrap();
    assert_eq!(Vec::from_iter(presses.iter().filter_map(Press::play)), [written.into()]);
}

#[test]
fn many_digits_are_written_as_marks_only_when_they_are_all_that_a_hint_finds() {
    let start = Position::new(Puzzle::blank(11));
    let narrowing = |name, kept| {
        step(name, Outcome { narrowed: vec![(cell(name), 0x3ff, kept)], ..Outcome::default() })
    };
    let steps = [narrowing("r1c1", 0b111), narrowing("r2c2", 0x1ff), narrowing("r3c3", 0x1ff)];
    let moves = steps::presses(&start, &steps).into_iter().filter_map(|press| press.play());
    let end = moves.fold(Coached::from(start), |game, mv| game.apply(&mv).unwrap());
    let marks = |at| end.position().square(at).centre_marks.len();
    assert_eq!(Vec::from_iter(cells("r1c1 r2c2 r3c3").into_iter().map(marks)), [2, 0, 8]);
}

#[test]
fn a_digit_rubs_itself_out_of_the_marks_that_see_it() {
    let [one, two] = [1, 2].map(|digit| Edit::Mark(Pencil::Centre, Digit::of(digit)));
    let blank = Position::new(Puzzle::blank(11));
    let start = edited(&edited(&blank, "r1c9 r5c5", one), "r1c9 r5c5", two);
    let mv = steps::presses(&start, &[step("a", entering("r1c1", 1))])[2].play().unwrap();
    let end = Coached::from(start).apply(&mv).unwrap();
    let marks = |name| end.position().square(cell(name)).centre_marks.len();
    assert_eq!((marks("r1c9"), marks("r5c5")), (1, 2));
}

#[test]
fn a_cell_that_could_hold_almost_anything_shows_only_what_it_lacks() {
    let all = [0x3ff, 0x3fe, 0x3fb, 0b111];
    let mut step = step("a", Outcome::default());
    step.evidence.candidates = cells("r1c1 r1c2 r1c3 r1c4").into_iter().zip(all).collect();
    step.outcome.narrowed = vec![(cell("r1c4"), 0b111, 0b110)];
    let picture = Picture::conclusion(&step);
    assert_eq!(picture.filled, cells("r1c2"));
    assert_eq!(picture.values, [(cell("r1c3"), 0b100, 0b100), (cell("r1c4"), 0b111, 1)]);
}
