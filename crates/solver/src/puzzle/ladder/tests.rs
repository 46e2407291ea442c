use super::board::Board;
use super::run::Run;
use super::state::State;
use super::technique::{EASY, MEDIUM, Use};
use super::*;
use crate::base::history::Game;
use crate::base::rng::Rng;
use crate::puzzle::deconstruct::Search;
use crate::puzzle::game::testing::{cell, cells};
use crate::puzzle::game::{Entry, Filling, Position, Square};
use crate::puzzle::rules::tests::random_rules;
use crate::puzzle::rules::{Content, Contents, EmptyCells, Rule};
use crate::puzzle::{Cage, Clue, Geometry, Puzzle};
use crate::{Cell, Digit, DigitSet};
use std::collections::BTreeSet;

fn geometry_of(seed: u64) -> Geometry {
    Geometry::OFFERED[[1, 3, 6, 1, 3, 0, 2, 5, 7, 4, 3, 6][seed as usize % 12]]
}

/// A solved grid, and a puzzle of rules and clues that are true of it. It may have other solutions.
fn truthful(seed: u64) -> (Puzzle, Filling) {
    let rng = &mut Rng::new(seed);
    let geometry = geometry_of(seed);
    let (size, mut puzzle) = (geometry.size, Puzzle::with_geometry(geometry));
    let any_cell = |rng: &mut Rng| Cell::at(rng.below(usize::from(size).pow(2)), size);
    if seed.is_multiple_of(7) && !geometry.has_fixed_boxes() {
        puzzle.rules.empty_cells = EmptyCells::Skip;
    }
    let truth = loop {
        let mut start = puzzle.clone();
        for _ in 0..3 {
            let digit = Digit::of(1 + rng.below(geometry.boxes) as u8);
            start.clues.insert(any_cell(rng), Clue::Given(digit));
        }
        let rule = random_rules(geometry, rng).into_iter().filter(Rule::is_everywhere);
        rule.skip(rng.below(9)).take(1).for_each(|rule| start.rules.add(rule));
        if let Some(truth) = Search::new(&start).unwrap().next() {
            puzzle.rules = start.rules;
            break truth.filling();
        }
    };
    let digit = |cell: Cell| truth[cell.index(size)];
    let contents = Contents::new(geometry, |at| digit(at).map_or(Content::Empty, Content::Digit));
    let mut rules: Vec<Rule> = (0..size).flat_map(|_| random_rules(geometry, rng)).collect();
    rng.shuffle(&mut rules);
    // Random totals are seldom true, and cages are what leftover sums need.
    rules.splice(
        ..0,
        (0..rng.below(2 * usize::from(size))).map(|_| {
            let first = any_cell(rng);
            let others = [(0, 1), (1, 0)].map(|(down, right)| first.offset(down, right, size));
            let cells = others.into_iter().flatten().take(1 + rng.below(2)).chain([first]);
            let sum = cells.clone().filter_map(digit).map(Digit::get).sum();
            Rule::Cage(Cage { cells: cells.collect(), sum: Some(sum) })
        }),
    );
    let most_rules = usize::from(size) * (1 + rng.below(4));
    for rule in rules {
        let mut with = puzzle.clone();
        with.rules.add(rule);
        let has_room = puzzle.rules.len() < most_rules;
        if has_room && with.check().is_ok() && with.breaks(&contents).is_empty() {
            puzzle = with;
        }
    }
    let share = rng.below(7);
    for cell in geometry.cells().filter(|_| rng.below(20) < share) {
        puzzle.clues.insert(cell, digit(cell).map_or(Clue::Empty, Clue::Given));
    }
    (puzzle, truth)
}

fn small_puzzles() -> impl Iterator<Item = (Puzzle, Filling)> {
    (0..240).filter(|&seed| geometry_of(seed).size <= 7).map(truthful)
}

fn assert_true(step: &Step, puzzle: &Puzzle, truth: &Filling) {
    let digit = |cell: Cell| truth[cell.index(puzzle.geometry.size)];
    let value = |cell| 1 << digit(cell).map_or(0, Digit::get);
    let centres = puzzle.geometry.boxes_of(truth).unwrap();
    let Outcome { entries, boxes, narrowed, excluded, is_impossible } = &step.outcome;
    let is_true = !is_impossible
        && entries.iter().all(|&(cell, entry)| digit(cell) == entry)
        && boxes.iter().all(|centre| centres.contains(centre))
        && narrowed.iter().all(|&(cell, _, kept)| kept & value(cell) != 0)
        && excluded.iter().all(|centre| !centres.contains(centre));
    assert!(is_true, "{step:#?} in {puzzle:?}");
}

fn assert_told(step: &Step) {
    for text in [&step.nudge, &step.pattern, &step.reason] {
        let is_sentence = text.starts_with(char::is_uppercase) && text.ends_with(['.', '?']);
        assert!(is_sentence && !text.contains("  ") && !text.contains(" ."), "{step:#?}");
    }
    assert!(!step.evidence.area.is_empty(), "{step:#?}");
    assert_eq!(step.level == Level::Hard, step.working.len() > 1, "{step:#?}");
    if let Some((last, before)) = step.working.split_last() {
        assert!(last.outcome.is_impossible, "{step:#?}");
        assert!(before.iter().all(|step| !step.outcome.is_impossible), "{step:#?}");
    }
}

/// Takes steps of any level in a random order, and the truth where there is none, so that every
/// technique meets states that the usual order would never show it.
#[test]
fn no_step_removes_a_true_candidate() {
    let (mut techniques, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..120 {
        let ((puzzle, truth), rng) = (truthful(seed), &mut Rng::new(seed));
        let board = Board::new(&puzzle);
        let mut run = Run::new(&board, State::start(&board));
        while !run.state.is_finished(&board) {
            let mut found = run.all(Level::Easy);
            if found.is_empty() || rng.below(3) == 0 {
                found.extend(run.all(Level::Medium));
            }
            let mut uses: Vec<Use> = found.into_iter().map(|(it, _)| it).collect();
            rng.shuffle(&mut uses);
            if uses.is_empty() {
                uses.extend(supposition::first(&board, &run.state));
            }
            if uses.is_empty() {
                let step = search::reveal(&board, &mut run.state, &truth).unwrap();
                assert_true(&step, &puzzle, &truth);
            }
            for it in uses {
                if let Some(step) = it.tell(&board, &mut run.state) {
                    assert_true(&step, &puzzle, &truth);
                    assert_told(&step);
                    techniques.insert(it.technique.name);
                    kinds.insert(step.technique);
                }
            }
            let mut cells = run.state.values.iter().zip(&truth);
            assert!(cells.all(|(values, digit)| values >> digit.map_or(0, Digit::get) & 1 == 1));
        }
    }
    for name in EASY.iter().chain(MEDIUM).map(|it| it.name).chain(["Supposition"]) {
        assert!(techniques.contains(name), "{name} was never tried");
    }
    for rule in random_rules(Geometry::OFFERED[6], &mut Rng::new(0)) {
        let name = phrases::capital(rule.kind().name().into());
        let only_makes_peers = matches!(rule, Rule::Distinct(_) | Rule::Knight | Rule::King);
        assert!(only_makes_peers || kinds.contains(&name), "no step used a {name}");
    }
}

#[test]
fn looking_only_near_changes_misses_nothing() {
    for seed in 0..120 {
        let (puzzle, _) = truthful(seed);
        let board = Board::new(&puzzle);
        let (mut plain, mut before) = (State::start(&board), None);
        while before.replace(plain.clone()).as_ref() != Some(&plain) {
            for technique in EASY.iter().chain(MEDIUM) {
                for site in technique.sites.near(&board, &plain, board.all) {
                    let changes = Use { technique, site }.find(&board, &plain);
                    assert!(plain.apply(&board, &changes));
                }
            }
        }
        let values = climb(&puzzle, Level::Medium).values;
        assert_eq!(values, plain.values[..values.len()], "seed {seed}");
    }
}

/// Makes the last step's move, and pencils in what the steps leave of a cell's digits.
fn after(position: &Position, steps: &[Step]) -> Position {
    let mut position = position.clone();
    let mut change = |cell, change: &dyn Fn(&mut Square)| {
        if let Some(mv) = position.changing([cell], |_, square| change(square)) {
            position = position.apply(&mv).unwrap();
        }
    };
    let Outcome { entries, boxes, narrowed, .. } = &steps.last().unwrap().outcome;
    for &(cell, _, kept) in narrowed {
        change(cell, &|square| square.centre_marks = DigitSet::from_bits(kept >> 1));
    }
    for &(cell, digit) in entries {
        change(cell, &|square| square.entry = digit.map_or(Entry::Empty, Entry::Digit));
    }
    boxes.iter().for_each(|&centre| change(centre, &|square| square.framed = true));
    position
}

/// Every hint from the start to the win, each of which is checked to be true.
pub(crate) fn hints_to_the_end(puzzle: &Puzzle, truth: &Filling) -> Vec<Vec<Step>> {
    let (mut position, mut hints) = (Position::new(puzzle.clone()), Vec::new());
    loop {
        let steps = match hint(&position, Some(truth)) {
            Hint::Steps(steps) => steps,
            Hint::Solved => break,
            other => panic!("{other:?} in {puzzle:?}"),
        };
        steps.iter().for_each(|step| assert_true(step, puzzle, truth));
        let next = after(&position, &steps);
        assert_ne!(next, position, "{steps:#?} leads nowhere");
        position = next;
        hints.push(steps);
    }
    assert_eq!(position.filling(), *truth);
    hints
}

#[test]
fn hints_alone_finish_a_puzzle_and_search_only_where_the_ladder_stalls() {
    let (mut searched, mut supposed) = (0, 0);
    for (puzzle, truth) in small_puzzles() {
        let steps = hints_to_the_end(&puzzle, &truth).concat();
        let has_searched = steps.iter().any(|step| step.technique == SEARCH);
        assert_eq!(has_searched, grade(&puzzle).stall.is_some(), "{puzzle:?}");
        steps.iter().filter(|step| step.technique != SEARCH).for_each(assert_told);
        searched += usize::from(has_searched);
        supposed += steps.iter().filter(|step| !step.working.is_empty()).count();
    }
    assert!(searched > 0 && supposed > 0, "{searched} searches and {supposed} suppositions");
}

#[test]
fn a_grade_is_the_lowest_level_that_finishes() {
    let mut levels = BTreeSet::new();
    for (mut puzzle, truth) in small_puzzles() {
        // Givens are added until the ladder finishes, which leaves many of them barely solvable.
        let level = loop {
            let Grade { level, stall, .. } = grade(&puzzle);
            let Some(stall) = stall else { break level };
            let (cell, _) = stall.into_iter().find(|(_, values)| values.count_ones() > 1).unwrap();
            let digit = truth[cell.index(puzzle.geometry.size)];
            puzzle.clues.insert(cell, digit.map_or(Clue::Empty, Clue::Given));
        };
        assert_eq!(Search::new(&puzzle).unwrap().take(2).count(), 1);
        for lower in [Level::Easy, Level::Medium] {
            assert_eq!(climb(&puzzle, lower).is_finished, level <= lower, "{puzzle:?}");
        }
        levels.insert(level);
    }
    assert_eq!(levels.len(), 3);
}

/// A 5×5 with these givens and one rule.
fn small(givens: &[(&str, u8)], rule: Rule) -> Position {
    let mut puzzle = Puzzle::with_geometry(Geometry::OFFERED[1]);
    puzzle.clues.extend(givens.iter().map(|&(at, it)| (cell(at), Clue::Given(Digit::of(it)))));
    puzzle.rules.add(rule);
    Position::new(puzzle)
}

fn cage(names: &str, sum: u8) -> Rule {
    Rule::Cage(Cage { cells: cells(names).into_iter().collect(), sum: Some(sum) })
}

#[test]
fn a_hint_goes_on_past_an_empty_cell() {
    // Once the corner has placed its box, the cage's empty cell is only a step to the next box.
    let mut position = small(&[("r2c4", 1), ("r5c1", 2), ("r2c5", 2)], cage("r1c4 r2c4", 1));
    for _ in 0..2 {
        let Hint::Steps(steps) = hint(&position, None) else { panic!("there is a hint") };
        assert_eq!(steps[steps.len() - 1].outcome.boxes.len(), 1, "{steps:#?}");
        position = after(&position, &steps);
    }
}

#[test]
fn a_sum_with_many_ways_is_explained_by_a_bound() {
    let mut puzzle = Puzzle::blank(11);
    puzzle.rules.add(cage("r3c3 r3c6 r3c9", 11));
    let path = grade(&puzzle).path;
    assert!(
        path[0].reason.starts_with("Without r3c3, the other cells make at least 3."),
        "{path:#?}"
    );
}

#[test]
fn pencil_marks_without_the_right_digit_are_pointed_out() {
    let (puzzle, truth) = truthful(1);
    let start = Position::new(puzzle);
    let is_open =
        |(cell, digit): &(Cell, &Option<Digit>)| digit.is_some() && !start.is_given(*cell);
    let (cell, digit) = start.cells().zip(&truth).find(is_open).unwrap();
    let wrong = start.geometry().shape.digits() - DigitSet::only(digit.unwrap());
    let mv = start.changing([cell], |_, square| square.centre_marks = wrong).unwrap();
    assert_eq!(hint(&start.apply(&mv).unwrap(), Some(&truth)), Hint::WrongMarks(cell));
}

#[test]
fn a_puzzle_with_no_solution_gets_no_step_and_a_path_that_fails() {
    let mut puzzle = Puzzle::with_geometry(Geometry::OFFERED[1]);
    puzzle.clues.insert(Cell::new(1, 1), Clue::Empty);
    assert!(matches!(hint(&Position::new(puzzle.clone()), None), Hint::NoStep(_)));
    let Grade { path, stall, .. } = grade(&puzzle);
    assert!(stall.is_some() && path.last().unwrap().outcome.is_impossible);
}
