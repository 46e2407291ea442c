//! All that can be said of one puzzle's givens.

use crate::base::job::Job;
use crate::classic::symmetry::minlex;
use crate::classic::techniques::{Grade, path};
use crate::{CellSet, Grid, Solutions, Solver};
use serde::{Deserialize, Serialize};

/// Completions are counted up to this many.
pub const COUNT_LIMIT: u64 = 10_000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Analyse {
    pub givens: Grid,
}

/// The findings so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub completions: Option<Completions>,
    /// Only a proper puzzle has one.
    pub difficulty: Option<Difficulty>,
    /// Givens that clash have none.
    pub minlex: Option<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completions {
    /// At most [`COUNT_LIMIT`].
    pub count: u64,
    pub solutions: Solutions,
    /// The clues of which any one can be taken out to leave a proper puzzle. In a proper puzzle they
    /// are spare. In one with no solution they are the likeliest to have been miscopied.
    pub removable: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub grade: Grade,
    /// Each technique on the path with its number of steps, the easiest first.
    pub techniques: Vec<(String, u32)>,
}

impl Analyse {
    fn completions(&self, solver: &mut Solver) -> Completions {
        let (givens, clues) = (&self.givens, self.givens.filled());
        let is_removable =
            |&clue: &usize| solver.is_proper(&givens.keeping(clues - CellSet::only(clue)));
        let removable = clues.iter().filter(is_removable).collect();
        Completions {
            count: solver.count(givens, COUNT_LIMIT),
            solutions: solver.solve(givens),
            removable,
        }
    }

    fn difficulty(&self, solver: &mut Solver) -> Option<Difficulty> {
        let mut steps = path(solver, &self.givens).ok()?;
        let grade = Grade::of(&steps);
        steps.sort_by_key(|step| step.rating);
        let mut techniques: Vec<(String, u32)> = Vec::new();
        for step in steps {
            match techniques.iter_mut().find(|(name, _)| *name == step.technique) {
                Some((_, uses)) => *uses += 1,
                None => techniques.push((step.technique, 1)),
            }
        }
        Some(Difficulty { grade, techniques })
    }
}

impl Job for Analyse {
    const NAME: &'static str = "analyse";
    type Scratch = Solver;
    /// Each part makes one of the findings, the slowest last.
    type Part = Analysis;
    type Output = Analysis;

    fn parts(&self) -> u64 {
        3
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, part: u64) -> Analysis {
        let mut found = Analysis::default();
        match part {
            0 => found.completions = Some(self.completions(solver)),
            1 => found.minlex = minlex(&self.givens).ok(),
            _ => found.difficulty = self.difficulty(solver),
        }
        found
    }

    fn merge(&self, output: &mut Analysis, part: Analysis) {
        output.completions = output.completions.or(part.completions);
        output.minlex = output.minlex.or(part.minlex);
        output.difficulty = output.difficulty.take().or(part.difficulty);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;
    use crate::classic::generate::random_minimal;
    use crate::{Digit, plain};

    fn analyse(givens: Grid) -> (Completions, Analysis) {
        let analysis = Analyse { givens }.run_here();
        (analysis.completions.unwrap(), analysis)
    }

    #[test]
    fn a_minimal_puzzle_has_no_spare_clue_until_one_is_added() {
        let minimal = random_minimal(&mut Solver::new(), &mut Rng::new(4));
        let (found, analysis) = analyse(minimal);
        assert_eq!((found.count, found.removable), (1, CellSet::EMPTY));
        let steps: u32 = analysis.difficulty.unwrap().techniques.iter().map(|(_, uses)| uses).sum();
        assert!(steps as usize >= 81 - minimal.filled().len());

        let Solutions::One(solution) = found.solutions else { panic!("it is proper") };
        let blank = (!minimal.filled()).iter().next().unwrap();
        let mut padded = solution.keeping(minimal.filled() | CellSet::only(blank));
        assert!(analyse(padded).0.removable.contains(blank));

        padded.set(blank, Digit::all().find(|&digit| Some(digit) != solution.get(blank)));
        let (miscopied, analysis) = analyse(padded);
        assert_eq!((miscopied.count, analysis.difficulty), (0, None));
        assert!(miscopied.removable.contains(blank));
    }

    #[test]
    fn completions_are_counted_exactly_up_to_the_limit() {
        let minimal = random_minimal(&mut Solver::new(), &mut Rng::new(5));
        let loose = minimal.keeping(minimal.filled().iter().skip(1).collect());
        assert_eq!(analyse(loose).0.count, plain::count(&loose, COUNT_LIMIT));
        let (empty, analysis) = analyse(Grid::EMPTY);
        assert_eq!((empty.count, analysis.minlex), (COUNT_LIMIT, Some(Grid::EMPTY)));
    }
}
