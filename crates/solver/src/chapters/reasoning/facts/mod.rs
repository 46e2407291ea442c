//! This chapter's rows of the fact table.

mod stalls;

use super::sets::Sets;
use super::survey::AgreementJob;
use super::{
    Fact, Fixpoint, Notation, Reason, Rule, Rung, SurveyJob, Tally, ring, samples, set_count,
};
use crate::base::words::{grouped, joined, percent};
use crate::chapters::claim::{FactList, Pace, Source, facts};
use crate::classic::techniques::{Candidates, Step};
use crate::{Cell, CellSet, Digit, Grid, Solutions, Solver};

const THE_RIDDLE: &str = "Using your Head is Permitted";
const RIDDLE: Source = Source::Published(THE_RIDDLE);
const CORRECTED: Source = Source::Corrected(THE_RIDDLE);
const OURS: Source = Source::Derived;

pub(crate) fn list(table: &mut impl FactList) {
    list_sample(table);
    list_stalls(table);
    list_surveys(table);
}

fn list_sample(table: &mut impl FactList) {
    facts! { table;
        OURS "riddle-sets": "Non-empty sets of cells within one unit",
            "13,419" => grouped(Sets::new().records().count());
        OURS "riddle-sets-25": "The same on a 25×25 board",
            "2,516,574,575" => grouped(set_count(5));
        RIDDLE "riddle-board": "Clues on the riddle's board",
            "25" => grouped(samples::riddle().filled().len());
        RIDDLE "riddle-solution": "What the six rules leave on that board",
            "876315492532489617149276385425967831718543926963128754384752169651894273297631548"
            => joined(Fixpoint::new(&samples::riddle()).candidates(), "");
        OURS "riddle-board-level": "The subsets that it needs, once locked candidates stall",
            "pairs" => largest_subset();
        OURS "riddle-notation": "The riddle's names for cells",
            "I4 = r6c9; C8 = r2c3" => {
                let named = |name| format!("{name} = {}", Notation::RowColumn.list(cells(name)));
                joined(["I4", "C8"].map(named), "; ")
            };
        OURS "riddle-readings": "Ways to read those names that fit its four answers",
            "2 of 8" => readings();
        RIDDLE "explain-1": "I4 has 4, since it lacks the other eight",
            "holds, by rule 6" => check_answer(0);
        RIDDLE "explain-2": "I4 lacks 2, since I7 I9 has it",
            "holds, by rule 3" => check_answer(1);
        RIDDLE "explain-3":
            "G7 G9 H7 I7 I9 has 2, since their box without H9 has it and G8 H8 I8 lacks it",
            "holds, by rule 4" => check_answer(2);
        RIDDLE "explain-4": "G8 H8 I8 lacks 2, since C8 has it",
            "holds, by rule 3" => check_answer(3);
    }
}

fn list_stalls(table: &mut impl FactList) {
    facts! { table;
        OURS "stuck-x-wing": "A stall that an X-Wing breaks",
            "22 clues; 48 cells fixed, 80 candidates left; X-Wing: remove 4 from r5c8, r9c3 and r9c8; solved"
            => stall(samples::x_wing(), |candidates| Rung::Jellyfish.step(candidates));
        OURS "stuck-x-wing-solution": "That puzzle's solution",
            stalls::X_WING_SOLUTION => solution(samples::x_wing());
        OURS "stuck-x-wing-candidates": "Its candidates at the stall",
            stalls::X_WING_CANDIDATES => candidates(samples::x_wing());
        OURS "stuck-swordfish": "A stall that needs a Swordfish",
            "25 clues; 41 cells fixed, 112 candidates left; Swordfish: remove 8 from r1c1, r1c7, r7c2, r7c7, r9c1, r9c2 and r9c7; solved"
            => stall(samples::swordfish(), |candidates| Rung::Jellyfish.step(candidates));
        OURS "stuck-swordfish-solution": "That puzzle's solution",
            stalls::SWORDFISH_SOLUTION => solution(samples::swordfish());
        OURS "stuck-swordfish-candidates": "Its candidates at the stall",
            stalls::SWORDFISH_CANDIDATES => candidates(samples::swordfish());
        OURS "stuck-beyond": "A stall that no fish breaks",
            "21 clues; 53 cells fixed, 67 candidates left; no step" =>
                stall(samples::beyond(), |candidates| Rung::Jellyfish.step(candidates));
        OURS "stuck-beyond-solution": "That puzzle's solution",
            stalls::BEYOND_SOLUTION => solution(samples::beyond());
        OURS "stuck-beyond-candidates": "Its candidates at the stall",
            stalls::BEYOND_CANDIDATES => candidates(samples::beyond());
        OURS "stuck-ring": "A stall that no fish breaks, and rule 5 on a rectangle does",
            "24 clues; 53 cells fixed, 64 candidates left; Rule 5 outside a unit: remove 3 from r7c8; 8 from r7c2 and r8c2; solved"
            => stall(samples::ring(), |candidates| {
                Rung::Jellyfish.step(candidates).or_else(|| ring(candidates))
            });
        OURS "stuck-ring-solution": "That puzzle's solution",
            stalls::RING_SOLUTION => solution(samples::ring());
        OURS "stuck-ring-candidates": "Its candidates at the stall",
            stalls::RING_CANDIDATES => candidates(samples::ring());
        CORRECTED "outside-inequalities": "Counting a digit in sets outside one unit adds nothing",
            "false" =>
                Rung::XWing.step(&Rung::Subsets.stall(&samples::x_wing())).is_none().to_string();
        CORRECTED "outside-rules": "The six rules gain nothing from sets outside one unit",
            "false" => ring(&Rung::Subsets.stall(&samples::ring())).is_none().to_string();
    }
}

fn list_surveys(table: &mut impl FactList) {
    facts! { table, AgreementJob { seed: 1, count: 1000 }, Pace::Long, |found|
        OURS "riddle-equivalence":
            "Random minimal puzzles (seed 1) on which the six rules, matching and the players' subsets leave the same candidates",
            "1,000 of 1,000" => format!("{} of {}", grouped(found.agreed), grouped(found.tried));
        OURS "riddle-equivalence-stuck": "Those that are not reasonable",
            "378" => grouped(found.stuck);
    }
    facts! { table, SurveyJob { seed: 1, count: 20_000 }, Pace::Long, |tally|
        OURS "riddle-survey":
            "20,000 random minimal puzzles (seed 1), by the first level that solves them",
            "singles 8,291; locked candidates 2,431; subsets 1,339; X-Wing 41; Swordfish 9; Jellyfish 0; beyond 7,889"
            => by_level(tally);
        OURS "riddle-survey-size": "The puzzles surveyed",
            "20,000" => grouped(tally.total());
        OURS "riddle-survey-singles": "The share that singles solve",
            "41.5%" => share(tally, Rung::NakedSingles);
        OURS "riddle-survey-reasonable": "The share that is reasonable",
            "60.3%" => share(tally, Rung::Subsets);
        OURS "riddle-survey-fish": "Further puzzles that fish solve",
            "50" => grouped(tally.up_to(Rung::Jellyfish) - tally.up_to(Rung::Subsets));
        OURS "riddle-survey-nishio": "The share solved with Nishio too",
            "68.7%" => share(tally, Rung::Nishio);
    }
}

fn share(tally: &Tally, rung: Rung) -> String {
    percent(tally.up_to(rung), tally.total(), 1)
}

fn by_level(tally: &Tally) -> String {
    let levels = [
        ("singles", tally.up_to(Rung::NakedSingles)),
        ("locked candidates", tally.at(Rung::LockedCandidates)),
        ("subsets", tally.at(Rung::Subsets)),
        ("X-Wing", tally.at(Rung::XWing)),
        ("Swordfish", tally.at(Rung::Swordfish)),
        ("Jellyfish", tally.at(Rung::Jellyfish)),
        ("beyond", tally.total() - tally.up_to(Rung::Jellyfish)),
    ];
    joined(levels.map(|(level, count)| format!("{level} {}", grouped(count))), "; ")
}

/// Where the literal rules stall, and whether they finish after one step by `rescue`.
fn stall(puzzle: Grid, rescue: fn(&Candidates) -> Option<Step>) -> String {
    let literal = Fixpoint::new(&puzzle).candidates();
    let open: Vec<usize> = literal.iter().map(|each| each.len()).filter(|&len| len > 1).collect();
    let mut candidates = Rung::Subsets.stall(&puzzle);
    let ending = rescue(&candidates).map_or("no step".into(), |step| {
        candidates.apply(&step);
        Rung::Subsets.exhaust(&mut candidates);
        let outcome = if candidates.is_full() { "solved" } else { "stuck again" };
        format!("{}: {}; {outcome}", step.technique, step.effect)
    });
    let (clues, fixed, left) = (puzzle.filled().len(), 81 - open.len(), open.iter().sum::<usize>());
    format!("{clues} clues; {fixed} cells fixed, {left} candidates left; {ending}")
}

fn solution(puzzle: Grid) -> String {
    match Solver::new().solve(&puzzle) {
        Solutions::One(solution) => solution.to_string(),
        _ => "not proper".into(),
    }
}

/// What the literal rules leave, row by row.
fn candidates(puzzle: Grid) -> String {
    joined(Fixpoint::new(&puzzle).candidates().chunks(9).map(|row| joined(row, " ")), "; ")
}

fn largest_subset() -> String {
    let mut candidates = Rung::LockedCandidates.stall(&samples::riddle());
    let mut largest = 0;
    while let Some(step) = Rung::Subsets.step(&candidates) {
        candidates.apply(&step);
        largest = largest.max(step.evidence.cells.len());
        Rung::LockedCandidates.exhaust(&mut candidates);
    }
    let sizes = ["none", "singles", "pairs", "triples", "quads"];
    if candidates.is_full() { sizes[largest] } else { "more than subsets" }.into()
}

fn cells(names: &str) -> CellSet {
    Notation::read(names).map_or(CellSet::EMPTY, |(cells, _)| cells)
}

/// The riddle's four answers: cells, digit, whether they have it, the rule and its other set.
const ANSWERS: [(&str, u8, bool, Rule, &str); 4] = [
    ("I4", 4, true, Rule::Needed, ""),
    ("I4", 2, false, Rule::Once, "I7 I9"),
    ("G7 G9 H7 I7 I9", 2, true, Rule::Elsewhere, "G8 H8 I8"),
    ("G8 H8 I8", 2, false, Rule::Once, "C8"),
];

/// Whether an answer and the premises that the riddle gives for it are all in the fixpoint.
fn holds(fixpoint: &Fixpoint, answer: usize, read: impl Fn(&str) -> CellSet) -> bool {
    let (names, digit, has, rule, other) = ANSWERS[answer];
    let fact = Fact { cells: read(names), digit: Digit::of(digit), has };
    let reason = Reason::new(rule, fact, read(other), |premise| premise.digit != fact.digit);
    reason.premises.into_iter().chain([fact]).all(|each| fixpoint.round_of(each).is_some())
}

fn check_answer(answer: usize) -> String {
    if holds(&Fixpoint::new(&samples::riddle()), answer, cells) {
        format!("holds, by {}", ANSWERS[answer].3.label())
    } else {
        "fails".into()
    }
}

fn readings() -> String {
    let fixpoint = Fixpoint::new(&samples::riddle());
    let moved = |cell, reading: u8| {
        let Cell { row, column } = Cell::at(cell, 9);
        let flipped = |line, bit| if reading & bit == 0 { line } else { 8 - line };
        let (row, column) = if reading & 4 == 0 { (row, column) } else { (column, row) };
        Cell::new(flipped(row, 1), flipped(column, 2)).index(9)
    };
    let fits = |&reading: &u8| {
        let read = |names: &str| cells(names).iter().map(|cell| moved(cell, reading)).collect();
        (0..ANSWERS.len()).all(|answer| holds(&fixpoint, answer, read))
    };
    format!("{} of 8", (0..8).filter(fits).count())
}
