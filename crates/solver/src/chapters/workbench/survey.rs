//! Solving or grading every puzzle of a list.

use crate::base::job::Job;
use crate::classic::techniques::{Grade, Improper, grade};
use crate::{Grid, Solutions, Solver};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Solve,
    Grade,
}

/// The answer for one puzzle. It prints as the command prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SurveyAnswer {
    Improper(Improper),
    Solved(Grid),
    Graded(Grade),
}

impl fmt::Display for SurveyAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Improper(why) => f.write_str(why.word()),
            Self::Solved(solution) => solution.fmt(f),
            Self::Graded(grade) => write!(f, "{}\t{}", grade.rating, grade.technique),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Survey {
    question: Question,
    /// 81 characters for each puzzle. One string reaches a worker far sooner than a long list.
    puzzles: String,
}

impl Survey {
    pub fn new(question: Question, puzzles: impl IntoIterator<Item = Grid>) -> Self {
        Self { question, puzzles: puzzles.into_iter().map(String::from).collect() }
    }

    /// The hardest puzzles take seconds each to grade, and a worker may not be silent for long.
    fn part_length(&self) -> usize {
        81 * if self.question == Question::Solve { 500 } else { 1 }
    }

    fn answer(&self, solver: &mut Solver, puzzle: &Grid) -> SurveyAnswer {
        match self.question {
            Question::Grade => {
                grade(solver, puzzle).map_or_else(SurveyAnswer::Improper, SurveyAnswer::Graded)
            }
            Question::Solve => match solver.solve(puzzle) {
                Solutions::None => SurveyAnswer::Improper(Improper::NoSolution),
                Solutions::One(solution) => SurveyAnswer::Solved(solution),
                Solutions::Many(_) => SurveyAnswer::Improper(Improper::ManySolutions),
            },
        }
    }
}

impl Job for Survey {
    const NAME: &'static str = "survey";
    type Scratch = Solver;
    type Part = Vec<SurveyAnswer>;
    type Output = Vec<SurveyAnswer>;

    fn parts(&self) -> u64 {
        self.puzzles.len().div_ceil(self.part_length()) as u64
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, part: u64) -> Vec<SurveyAnswer> {
        let lines = self.puzzles.as_bytes().chunks(self.part_length()).nth(part as usize);
        let puzzles = lines.unwrap_or_default().chunks(81).filter_map(Grid::from_line);
        puzzles.map(|puzzle| self.answer(solver, &puzzle)).collect()
    }

    fn merge(&self, output: &mut Vec<SurveyAnswer>, part: Vec<SurveyAnswer>) {
        output.extend(part);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;
    use crate::classic::generate::random_minimal;

    #[test]
    fn each_puzzle_gets_its_own_verdict_across_the_parts() {
        let mut solver = Solver::new();
        let proper = random_minimal(&mut solver, &mut Rng::new(1));
        let clashing = Grid::from_values([1; 81]).unwrap();
        let Solutions::One(solution) = solver.solve(&proper) else { panic!("it is proper") };
        let graded = SurveyAnswer::Graded(grade(&mut solver, &proper).unwrap()).to_string();
        for (question, count, first) in
            [(Question::Solve, 1001, solution.to_string()), (Question::Grade, 17, graded)]
        {
            let puzzles = [proper, clashing, Grid::EMPTY].into_iter().cycle().take(count);
            let answers = Survey::new(question, puzzles).run_here();
            let expected = [first.as_str(), "none", "multiple"].into_iter().cycle().take(count);
            assert!(answers.iter().map(SurveyAnswer::to_string).eq(expected));
        }
    }
}
