use super::ladder::LADDER;
use super::*;
use crate::base::job::Job;
use crate::base::rng::Rng;
use crate::classic::generate::random_minimal;
use crate::{CellSet, Digit, DigitSet, Grid, Solutions, Solver, shared_data};
use std::collections::BTreeSet;

fn solution_of(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = Solver::new().solve(puzzle) else { panic!("{puzzle}") };
    solution
}

fn assert_sound(step: &Step, candidates: &Candidates, solution: &Grid) {
    let is_true = |each: &Candidate| solution.get(each.cell) == Some(each.digit);
    let is_open = |each: &Candidate| candidates.of(each.cell).contains(each.digit);
    let sound = match &step.effect {
        Effect::Place(placed) => is_true(placed) && is_open(placed),
        Effect::Remove(removed) => removed.iter().all(|each| !is_true(each) && is_open(each)),
    };
    assert!(sound, "{}: {step:?}", candidates.grid());
    assert!(step.evidence.candidates.iter().all(|(each, _)| is_open(each)), "{step:?}");
    assert!(step.evidence.links.iter().all(|link| link.from.is_rival_of(link.to)), "{step:?}");
    assert_ne!(step.evidence, Evidence::default());
    for sentence in [&step.nudge, &step.pattern, &step.conclusion] {
        assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with(['.', '?']));
    }
}

fn assert_path_is_sound(puzzle: &Grid) {
    let (solution, mut candidates) = (solution_of(puzzle), Candidates::new(puzzle));
    for step in path(&mut Solver::new(), puzzle).unwrap() {
        assert_sound(&step, &candidates, &solution);
        candidates.apply(&step);
    }
    assert_eq!(candidates.grid(), &solution);
}

fn assert_corpus_is_sound(name: &str, every: usize, count: usize) {
    let Some(text) = shared_data::text(&format!("corpus/{name}")) else { return };
    for line in text.lines().step_by(every).take(count) {
        assert_path_is_sound(&line[..81].parse().unwrap());
    }
}

#[test]
fn every_path_of_the_rated_puzzles_is_sound_and_ends_solved() {
    assert_corpus_is_sound("rated.tsv", 1, usize::MAX);
}

#[test]
fn every_path_of_5000_seventeen_clue_puzzles_is_sound_and_ends_solved() {
    assert_corpus_is_sound("seventeen.txt", 9, 5000);
}

#[test]
fn paths_of_the_hardest_puzzles_are_sound_and_end_solved() {
    assert_corpus_is_sound("top1465.txt", 30, usize::MAX);
    assert_corpus_is_sound("hard11.txt", 5000, 2);
}

#[test]
#[ignore = "takes about half a minute"]
fn every_path_of_top1465_is_sound_and_ends_solved() {
    assert_corpus_is_sound("top1465.txt", 1, usize::MAX);
}

/// On a path the easy techniques hide the hard ones, so here each is tried wherever singles end.
#[test]
fn every_technique_finds_steps_and_all_are_sound() {
    let (mut solver, mut used) = (Solver::new(), BTreeSet::new());
    for seed in 0..120 {
        let puzzle = random_minimal(&mut solver, &mut Rng::new(seed));
        let (solution, mut candidates) = (solution_of(&puzzle), Candidates::new(&puzzle));
        for step in path(&mut solver, &puzzle).unwrap() {
            let steps = LADDER.iter().filter(|_| step.rating > Level::Easy.ceiling());
            for other in steps.filter_map(|technique| technique.find(&candidates)) {
                assert_sound(&other, &candidates, &solution);
                used.insert(other.technique);
            }
            candidates.apply(&step);
            used.insert(step.technique);
        }
    }
    let unused: Vec<_> =
        LADDER.iter().map(|each| each.name).filter(|&name| !used.contains(name)).collect();
    assert!(unused.is_empty(), "{unused:?}");
    assert!(LADDER.is_sorted_by_key(|technique| technique.rating));
}

/// Ranks about their mean, with ties sharing theirs.
fn centred_ranks(values: &[u8]) -> Vec<f64> {
    let rank = |value| values.iter().map(|other| u8::cmp(value, other) as i32).sum::<i32>();
    values.iter().map(|value| f64::from(rank(value))).collect()
}

#[test]
fn grades_agree_with_sukaku_explainer() {
    let Some(text) = shared_data::text("corpus/rated.tsv") else { return };
    let (puzzles, theirs): (Vec<Grid>, Vec<u8>) = text
        .lines()
        .map(|line| {
            (
                line[..81].parse::<Grid>().unwrap(),
                line[82..].replace('.', "").parse::<u8>().unwrap(),
            )
        })
        .unzip();
    let mut solver = Solver::new();
    let ours: Vec<u8> =
        puzzles.iter().map(|puzzle| grade(&mut solver, puzzle).unwrap().rating.tenths()).collect();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred_ranks(&ours), centred_ranks(&theirs));
    let spearman = dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt();
    let within = |gap| ours.iter().zip(&theirs).filter(|(a, b)| a.abs_diff(**b) <= gap).count();
    println!("Spearman {spearman:.4}; {} within 0.3; {} equal", within(3), within(0));
    assert!(spearman >= 0.95 && within(3) * 100 >= 85 * theirs.len());
}

const PUZZLE: &str =
    ".....3.9..4..5.2....6...4....1....8.3..6.....2...78..57..4.....8...95..7....1....";

fn request(givens: Grid) -> HintJob {
    HintJob { givens, digits: Grid::EMPTY, marks: vec![DigitSet::EMPTY; 81] }
}

/// Follows hints as a player would, writing marks only in the cells that a hint touches.
fn follow_hints(mut job: HintJob) -> (Hint, Vec<Step>) {
    let mut steps = Vec::new();
    loop {
        let hint = job.run_here().unwrap();
        let Hint::Step { step, mut candidates } = hint else { return (hint, steps) };
        match &step.effect {
            Effect::Place(placed) => job.digits.set(placed.cell, Some(placed.digit)),
            Effect::Remove(removed) => removed.iter().for_each(|each| {
                candidates[each.cell].remove(each.digit);
                job.marks[each.cell] = candidates[each.cell];
            }),
        }
        steps.push(*step);
    }
}

#[test]
fn hints_build_on_the_players_marks_and_retrace_the_path() {
    let puzzle = PUZZLE.parse().unwrap();
    let (end, steps) = follow_hints(request(puzzle));
    assert_eq!(end, Hint::Solved);
    assert_eq!(steps, path(&mut Solver::new(), &puzzle).unwrap());
    let x_wing = steps.iter().find(|step| step.technique == "X-Wing").unwrap();
    assert_eq!(x_wing.pattern, "In rows 6 and 8, 4 can only be in columns 3 and 8.");
}

#[test]
fn a_wrong_digit_is_named_before_wrong_marks() {
    let mut job = request(PUZZLE.parse().unwrap());
    job.digits.set(0, Digit::new(1));
    job.digits.set(1, Digit::new(8));
    job.marks[2] = DigitSet::only(Digit::of(2));
    let blamed = |job: &HintJob| match job.run_here() {
        Some(Hint::Mistake { cells, message, .. }) => (cells, message),
        other => panic!("{other:?}"),
    };
    assert_eq!(blamed(&job).0, CellSet::only(0));
    job.digits.set(0, None);
    assert_eq!(blamed(&job).0, CellSet::only(2));
    assert!(blamed(&job).1.starts_with("Your marks in r1c3 leave out"));
}

#[test]
fn an_improper_puzzle_gets_no_grade_and_no_appeal_to_uniqueness() {
    let mut solver = Solver::new();
    for seed in 0..8 {
        let puzzle = random_minimal(&mut solver, &mut Rng::new(seed));
        let loose = puzzle.keeping(puzzle.filled().iter().skip(1).collect());
        assert_eq!(grade(&mut solver, &loose), Err(Improper::ManySolutions));
        let (end, steps) = follow_hints(request(loose));
        assert!(matches!(end, Hint::NoStep(_)), "{end:?}");
        let mut candidates = Candidates::new(&loose);
        steps.iter().for_each(|step| candidates.apply(step));
        let mut kept = 0;
        solver.for_each_within(&candidates.choices(), |_| {
            kept += 1;
            std::ops::ControlFlow::Continue(())
        });
        assert_eq!(kept, solver.count(&loose, u64::MAX));
    }
    assert!(matches!(request(Grid::EMPTY).run_here(), Some(Hint::NoStep(_))));
    let clashing = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_eq!(grade(&mut solver, &clashing), Err(Improper::NoSolution));
    assert!(matches!(request(clashing).run_here(), Some(Hint::NoStep(_))));
}
