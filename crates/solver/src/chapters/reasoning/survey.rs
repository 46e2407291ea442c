//! Experiments on a seeded stream of random minimal puzzles.

use super::{Board, Fixpoint, Rung};
use crate::base::job::Job;
use crate::base::rng::Rng;
use crate::classic::generate::random_minimal;
use crate::{Grid, Solver};
use serde::{Deserialize, Serialize};

const PUZZLES_IN_A_PART: u64 = 25;

/// The puzzles of one part of a stream that is `count` long.
fn puzzles(solver: &mut Solver, seed: u64, part: u64, count: u64) -> impl Iterator<Item = Grid> {
    let first = part * PUZZLES_IN_A_PART;
    let numbers = first..count.min(first + PUZZLES_IN_A_PART);
    numbers.map(move |number| random_minimal(solver, &mut Rng::branch(seed, number)))
}

/// How many puzzles are first solved by each rung.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally([u64; Rung::ALL.len()]);

impl Tally {
    pub fn at(&self, rung: Rung) -> u64 {
        self.0[rung as usize]
    }

    /// How many are solved by that rung or a lower one.
    pub(super) fn up_to(&self, rung: Rung) -> u64 {
        self.0[..=rung as usize].iter().sum()
    }

    pub fn total(&self) -> u64 {
        self.up_to(Rung::Beyond)
    }

    pub fn percent_up_to(&self, rung: Rung) -> f64 {
        100.0 * self.up_to(rung) as f64 / self.total().max(1) as f64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SurveyJob {
    pub seed: u64,
    pub count: u64,
}

impl Job for SurveyJob {
    const NAME: &'static str = "rung-survey";
    type Scratch = Solver;
    type Part = Vec<Rung>;
    type Output = Tally;

    fn parts(&self) -> u64 {
        self.count.div_ceil(PUZZLES_IN_A_PART)
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, part: u64) -> Vec<Rung> {
        puzzles(solver, self.seed, part, self.count).map(|each| Rung::needed_for(&each)).collect()
    }

    fn merge(&self, tally: &mut Tally, rungs: Vec<Rung>) {
        rungs.into_iter().for_each(|rung| tally.0[rung as usize] += 1);
    }
}

/// Looks for the first puzzle of a stream that the six rules do not solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StallJob {
    pub seed: u64,
    /// If given, the puzzle must need exactly this rung.
    pub rung: Option<Rung>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StallReport {
    pub tried: u64,
    pub found: Option<Grid>,
}

impl StallJob {
    const MOST_TRIED: u64 = 20_000;
}

impl Job for StallJob {
    const NAME: &'static str = "stall";
    type Scratch = Solver;
    type Part = StallReport;
    type Output = StallReport;

    fn parts(&self) -> u64 {
        Self::MOST_TRIED / PUZZLES_IN_A_PART
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, part: u64) -> StallReport {
        let mut tried = 0;
        let found = puzzles(solver, self.seed, part, Self::MOST_TRIED).find(|puzzle| {
            tried += 1;
            !Board::classic(puzzle).fixpoint().is_some_and(|board| board.is_solved())
                && self.rung.is_none_or(|rung| Rung::needed_for(puzzle) == rung)
        });
        StallReport { tried, found }
    }

    fn merge(&self, report: &mut StallReport, part: StallReport) {
        *report = StallReport { tried: report.tried + part.tried, found: part.found };
    }

    fn is_settled(&self, report: &StallReport) -> bool {
        report.found.is_some()
    }
}

/// Sets the literal rules, matching and the players' subsets against one another.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct AgreementJob {
    pub seed: u64,
    pub count: u64,
}

#[derive(Default)]
pub(super) struct Agreement {
    pub tried: u64,
    /// The puzzles on which all three leave the same candidates.
    pub agreed: u64,
    pub stuck: u64,
}

impl Job for AgreementJob {
    const NAME: &'static str = "agreement";
    type Scratch = Solver;
    /// Whether they agreed, and whether the rules were stuck.
    type Part = (bool, bool);
    type Output = Agreement;

    fn parts(&self) -> u64 {
        self.count
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, number: u64) -> (bool, bool) {
        let puzzle = random_minimal(solver, &mut Rng::branch(self.seed, number));
        let literal = Fixpoint::new(&puzzle).candidates();
        let bits = literal.map(|digits| u32::from(digits.bits()));
        let agreed =
            Board::classic(&puzzle).fixpoint().is_some_and(|board| board.candidates() == bits)
                && Rung::Subsets.stall(&puzzle).choices() == literal;
        (agreed, literal.iter().any(|digits| digits.len() > 1))
    }

    fn merge(&self, agreement: &mut Agreement, (agreed, stuck): (bool, bool)) {
        agreement.tried += 1;
        agreement.agreed += u64::from(agreed);
        agreement.stuck += u64::from(stuck);
    }
}
