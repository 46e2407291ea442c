//! Seeded puzzles by level and symmetry.

mod random;
mod symmetry;

pub use random::{random_grid, random_minimal};
pub use symmetry::Symmetry;

use crate::base::job::Job;
use crate::base::rng::Rng;
use crate::classic::techniques::{Grade, Level, grade_up_to};
use crate::{Grid, Solver};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generated {
    pub puzzle: Grid,
    pub grade: Grade,
}

/// Deals proper puzzles. Each depends on the seed and on its own number, not on the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GenerateJob {
    pub seed: u64,
    pub count: u64,
    /// With none, puzzles come as they fall.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
}

impl Job for GenerateJob {
    const NAME: &'static str = "generate";
    type Scratch = Solver;
    type Part = Generated;
    type Output = Vec<Generated>;

    fn parts(&self) -> u64 {
        self.count
    }

    fn prepare(&self) -> Solver {
        Solver::new()
    }

    fn run(&self, solver: &mut Solver, number: u64) -> Generated {
        let mut rng = Rng::branch(self.seed, number);
        loop {
            let (grid, groups) = (random_grid(&mut rng), self.symmetry.groups());
            let puzzle = random::thinned(&grid, groups, &mut rng, |each| solver.is_proper(each));
            if let Some(grade) = grade_up_to(&puzzle, self.level.unwrap_or(Level::Fiendish))
                && self.level.is_none_or(|level| level == grade.level())
            {
                return Generated { puzzle, grade };
            }
        }
    }

    fn merge(&self, output: &mut Vec<Generated>, generated: Generated) {
        output.push(generated);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::techniques::grade;

    #[test]
    fn puzzles_are_proper_and_have_the_level_and_symmetry_asked_for() {
        let mut solver = Solver::new();
        for (level, symmetry) in Level::ALL.into_iter().flat_map(|l| Symmetry::ALL.map(|s| (l, s)))
        {
            let job = GenerateJob { seed: 1, count: 1, level: Some(level), symmetry };
            let Generated { puzzle, grade: claimed } = job.run(&mut solver, 0);
            assert_eq!(claimed.level(), level);
            assert_eq!(grade(&mut solver, &puzzle), Ok(claimed));
            let clues = puzzle.filled();
            assert!(clues.iter().all(|cell| clues.contains(symmetry.image(cell))));
        }
    }

    #[test]
    fn a_longer_run_starts_with_the_puzzles_of_a_shorter_one() {
        let job = |seed, count| GenerateJob { seed, count, level: None, symmetry: Symmetry::None };
        let three = job(7, 3).run_here();
        assert_eq!(job(7, 2).run_here(), three[..2]);
        assert_ne!(three[0], three[1]);
        assert_ne!(job(8, 1).run_here(), three[..1]);
    }
}
