//! Two puzzles on which to watch the search for an exact cover.

use super::cover_puzzle::Matrix;
use super::exact_cover::{ExactCover, Step};
use super::size::SudokuSize;

/// A proper puzzle to step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub size: SudokuSize,
    line: &'static str,
}

/// A 4×4 that needs no guess, and a 9×9 on which the search goes wrong.
pub const EXAMPLES: [Example; 2] = [
    Example { size: SudokuSize::Four, line: "1.....2..3.....4" },
    Example {
        size: SudokuSize::Nine,
        line: "64..........96..1..1..3.57....4.............3.278..1..5...1.6.......5.2.......9..",
    },
];

impl Example {
    /// Values in reading order, with 0 for a blank.
    pub fn givens(self) -> Vec<u8> {
        self.line.bytes().map(|symbol| symbol.saturating_sub(b'0')).collect()
    }

    pub fn search(self) -> ExactCover {
        Matrix(self.size).search(&self.givens())
    }
}

/// The steps up to the first solution, or the first `most` of them.
pub fn steps_to_solve(mut search: ExactCover, most: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    while steps.len() < most && !matches!(steps.last(), Some(Step::Solved | Step::Exhausted)) {
        steps.push(search.step());
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_are_proper_and_the_larger_needs_a_guess() {
        for (size, search) in EXAMPLES.map(|example| (example.size, example.search())) {
            assert_eq!(search.clone().count(2), 1);
            let steps = steps_to_solve(search, 1000);
            assert_eq!(steps.last(), Some(&Step::Solved));
            let goes_wrong = steps.iter().any(|step| matches!(step, Step::Stuck { .. }));
            assert_eq!(goes_wrong, size == SudokuSize::Nine);
        }
    }
}
