use super::survey::AgreementJob;
use super::*;
use crate::base::job::Job;
use crate::classic::techniques::{Improper, units_around};
use crate::classic::units::Unit;
use crate::{CellSet, Digit, DigitSet, Grid, Solver};
use std::collections::BTreeSet;

/// The rules as the riddle states them, checked with no help from the fixpoint.
fn follows(fact: Fact, Reason { rule, premises }: &Reason, givens: &Grid) -> bool {
    let Fact { cells, digit, has } = fact;
    let splits = |c: Fact, a: Fact| {
        !a.cells.intersects(cells) && c == Fact::has(a.cells | cells, digit) && a.digit == digit
    };
    let counted = |count| {
        let digits: DigitSet = premises.iter().map(|premise| premise.digit).collect();
        let opposite = premises.iter().all(|each| each.cells == cells && each.has != has);
        opposite && digits.len() == count && !digits.contains(digit)
    };
    let in_units = premises.iter().all(|each| units_around(each.cells).next().is_some());
    in_units
        && match (rule, &premises[..]) {
            (Rule::Given, []) => {
                has && cells.len() == 1 && cells.iter().all(|cell| givens.get(cell) == Some(digit))
            }
            (Rule::Unit, []) => has && Unit::all().any(|unit| unit.cells() == cells),
            (Rule::Grow, &[a]) => has && a == Fact::has(a.cells & cells, digit),
            (Rule::Shrink, &[c]) => !has && c == Fact::lacks(c.cells | cells, digit),
            (Rule::Once, &[c, a]) => !has && a.has && splits(c, a),
            (Rule::Elsewhere, &[c, a]) => has && !a.has && splits(c, a),
            (Rule::Full, _) => !has && counted(cells.len()),
            (Rule::Needed, _) => has && counted(9 - cells.len()),
            _ => false,
        }
}

/// Premises are always of an earlier round, so following them ends at a given or a unit.
#[test]
fn every_fact_follows_by_its_rule_from_earlier_facts() {
    for givens in [samples::riddle(), samples::ring(), Grid::EMPTY] {
        let fixpoint = Fixpoint::new(&givens);
        for (fact, _, round) in fixpoint.facts() {
            let reason = fixpoint.reason(fact).unwrap();
            assert!(follows(fact, &reason, &givens), "{fact:?} {reason:?}");
            assert!(reason.premises.iter().all(|&each| fixpoint.round_of(each).unwrap() < round));
        }
    }
}

#[test]
fn a_proof_holds_each_premise_once_and_after_its_use() {
    let question = Question { cells: Notation::read("I4").unwrap().0, digit: Digit::of(4) };
    let job = ExplainJob { givens: samples::riddle(), question };
    let proof = job.proof(&mut Solver::new()).unwrap();
    assert_eq!(proof[0].fact, Fact::has(question.cells, question.digit));
    let mut proved = BTreeSet::new();
    for line in proof.iter().rev() {
        assert!(line.reason.premises.iter().all(|premise| proved.contains(premise)));
        assert!(proved.insert(line.fact));
    }
}

#[test]
fn a_question_may_be_open_or_unanswerable() {
    let ask = |givens, names| {
        let question = Question { cells: Notation::read(names).unwrap().0, digit: Digit::of(1) };
        ExplainJob { givens, question }.proof(&mut Solver::new())
    };
    assert_eq!(ask(samples::x_wing(), "r1c1"), Ok(Vec::new()));
    assert_eq!(ask(samples::x_wing(), "r1c1 r4c4"), Err(Unanswerable::NotInOneUnit));
    let clashing = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_eq!(ask(clashing, "r1c1"), Err(Unanswerable::NoSolution));
    assert_eq!(Reasonableness::of(&mut Solver::new(), &clashing), Err(Improper::NoSolution));
}

#[test]
fn the_literal_rules_matching_and_subsets_leave_the_same_candidates() {
    let found = AgreementJob { seed: 2, count: 60 }.run_here();
    assert_eq!(found.agreed, 60);
    assert!((1..60).contains(&found.stuck));
}

#[test]
fn the_replay_ends_at_the_fixpoint_and_shows_all_six_rules() {
    let givens = samples::riddle();
    let Rounds { rounds, examples } = RoundsJob { givens }.run_here().unwrap().unwrap();
    let last = rounds.last().unwrap();
    assert_eq!(last.candidates, Fixpoint::new(&givens).candidates());
    assert_eq!((rounds[0].facts, u64::from(last.facts)), (27 * 9 + 25, 9 * set_count(3)));
    assert!(examples.iter().map(|line| line.reason.rule).eq(Rule::SIX));
}

#[test]
fn dealt_puzzles_of_every_size_are_solved_to_valid_grids() {
    for box_size in BOX_SIZES {
        let dealt = DealJob { seed: 1, box_size }.run_here().unwrap();
        let (puzzle, solution) = (dealt.puzzle(), dealt.passes.last().unwrap());
        let (side, width) = (puzzle.side(), puzzle.box_size());
        let mut seen = BTreeSet::new();
        for cell in 0..side * side {
            let (row, column, digit) = (cell / side, cell % side, solution.digit(cell).unwrap());
            assert!(puzzle.digit(cell).is_none_or(|given| given == digit));
            let units = [row, side + column, 2 * side + row / width * width + column / width];
            assert!(units.into_iter().all(|unit| seen.insert((unit, digit))));
        }
        assert!(
            (0..side * side).filter(|&cell| puzzle.digit(cell).is_none()).count() > side * side / 2
        );
    }
    assert_eq!(Board::new(6, &[]), None);
    assert_eq!(Board::new(2, &[5; 16]), None);
}

#[test]
fn each_rung_has_a_step_where_the_lower_ones_stall_on_its_sample() {
    let lacking = Rung::ALL.into_iter().filter(|&rung| {
        SceneJob::for_rung(rung).is_some_and(|job| job.run_here().unwrap().step.is_none())
    });
    assert_eq!(lacking.collect::<Vec<_>>(), []);
}

#[test]
fn the_search_finds_the_first_unreasonable_puzzle_of_the_survey() {
    for seed in 0..4 {
        let StallReport { tried, found } = StallJob { seed, rung: None }.run_here();
        assert_eq!(
            Reasonableness::of(&mut Solver::new(), &found.unwrap()),
            Ok(Reasonableness::Stuck)
        );
        assert_eq!(SurveyJob { seed, count: tried }.run_here().up_to(Rung::Subsets), tried - 1);
    }
}

#[test]
fn cells_are_read_in_either_notation_and_named_in_the_same() {
    let (cells, notation) = Notation::read(" g7,G9H7\u{a0}r1c9 ").unwrap();
    assert_eq!(cells, CellSet::from_iter([24, 6, 25, 8]));
    assert_eq!(notation.list(cells), "G7 G9 H7 I9");
    assert_eq!(notation.describe(Unit::Row(0).cells() - cells), "row 9 without G9 I9");
    for bad in ["", "J1", "A0", "A10", "r1", "r10c1", "é"] {
        assert!(Notation::read(bad).is_err(), "{bad}");
    }
}

#[test]
fn the_sample_unit_has_candidates_that_no_filling_uses() {
    let UnitGraph { cells, fillings, .. } = UnitJob.run_here().flatten().unwrap();
    assert!(cells.iter().any(|cell| cell.kept != cell.candidates));
    for (at, cell) in cells.iter().enumerate() {
        assert_eq!(cell.kept, fillings.iter().map(|filling| filling[at]).collect());
    }
}
