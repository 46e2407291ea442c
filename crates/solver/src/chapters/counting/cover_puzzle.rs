//! Sudoku as an exact cover problem: a choice for each cell and digit, and four kinds of constraint.

use super::exact_cover::ExactCover;
use super::size::SudokuSize;
use crate::{Cell, Digit, Grid};
use std::fmt;

/// A digit in a cell: one row of the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub cell: Cell,
    pub digit: Digit,
}

/// One column of the matrix. Rows, columns and boxes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constraint {
    Cell(Cell),
    Row(usize, Digit),
    Column(usize, Digit),
    Box(usize, Digit),
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell} needs a digit"),
            Self::Row(row, digit) => write!(f, "row {} needs its {digit}", row + 1),
            Self::Column(column, digit) => write!(f, "column {} needs its {digit}", column + 1),
            Self::Box(number, digit) => write!(f, "box {} needs its {digit}", number + 1),
        }
    }
}

/// The numbering of the matrix's rows and columns for one size of sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matrix(pub SudokuSize);

impl Matrix {
    pub const fn choices(self) -> usize {
        self.0.side().pow(3)
    }

    pub const fn constraints(self) -> usize {
        4 * self.0.side().pow(2)
    }

    pub const fn choice(self, number: usize) -> Choice {
        let side = self.0.side();
        Choice {
            cell: Cell::at(number / side, side as u8),
            digit: Digit::of((number % side) as u8 + 1),
        }
    }

    pub const fn number(self, Choice { cell, digit }: Choice) -> usize {
        cell.index(self.0.side() as u8) * self.0.side() + digit.index()
    }

    pub const fn constraint(self, number: usize) -> Constraint {
        let side = self.0.side();
        let (kind, within) = (number / (side * side), number % (side * side));
        let (unit, digit) = (within / side, Digit::of((within % side) as u8 + 1));
        match kind {
            0 => Constraint::Cell(Cell::at(within, side as u8)),
            1 => Constraint::Row(unit, digit),
            2 => Constraint::Column(unit, digit),
            _ => Constraint::Box(unit, digit),
        }
    }

    /// The columns in which a choice has its ones: its cell, row, column and box.
    pub fn ones(self, choice: usize) -> [usize; 4] {
        let (side, Choice { cell, digit }) = (self.0.side(), self.choice(choice));
        let of_unit = |kind: usize, unit: usize| (kind * side + unit) * side + digit.index();
        [
            cell.index(side as u8),
            of_unit(1, cell.row.into()),
            of_unit(2, cell.column.into()),
            of_unit(3, self.0.box_of(cell)),
        ]
    }

    /// The search for the completions of `givens`: values in reading order, with 0 for a blank.
    pub fn search(self, givens: &[u8]) -> ExactCover {
        let mut search = ExactCover::new(
            self.constraints(),
            (0..self.choices()).map(|choice| self.ones(choice)),
        );
        for (cell, &value) in Cell::all(self.0.side() as u8).zip(givens) {
            if let Some(digit) = Digit::new(value) {
                search.require(self.number(Choice { cell, digit }));
            }
        }
        search
    }
}

/// The number of completions, or `limit` if there are at least that many.
/// It shares no code with [`Solver`](crate::Solver), and so checks it.
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    Matrix(SudokuSize::Nine).search(puzzle.values()).count(limit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;
    use crate::{Solver, generate, shared_data};

    fn agree_on_counts(limit: u64) {
        let Some(corpus) = shared_data::text("corpus/counts.tsv") else { return };
        let mut solver = Solver::new();
        for (puzzle, listed) in corpus.lines().map(|line| line.split_once('\t').unwrap()) {
            let (puzzle, listed) = (puzzle.parse().unwrap(), listed.parse::<u64>().unwrap());
            assert_eq!(
                [count(&puzzle, limit), solver.count(&puzzle, limit)],
                [listed.min(limit); 2],
                "{puzzle}"
            );
        }
    }

    #[test]
    fn exact_cover_and_the_band_solver_agree_on_the_corpus_up_to_a_limit() {
        agree_on_counts(10_000);
    }

    #[test]
    #[ignore = "lists nearly five million solutions"]
    fn exact_cover_and_the_band_solver_agree_on_every_count_in_the_corpus() {
        agree_on_counts(u64::MAX);
    }

    #[test]
    fn exact_cover_and_the_band_solver_find_the_same_solutions_to_hard_puzzles() {
        let Some(corpus) = shared_data::text("corpus/top1465.txt") else { return };
        let (matrix, mut solver) = (Matrix(SudokuSize::Nine), Solver::new());
        for puzzle in corpus.lines().map(|line| line.parse::<Grid>().unwrap()) {
            let (mut search, mut solution) = (matrix.search(puzzle.values()), puzzle);
            assert_eq!(search.count(1), 1);
            for Choice { cell, digit } in search.taken().map(|choice| matrix.choice(choice)) {
                solution.set(cell.index(9), Some(digit));
            }
            assert_eq!(search.count(1), 0);
            assert_eq!(solver.solve(&puzzle), crate::Solutions::One(solution));
        }
    }

    #[test]
    fn exact_cover_and_the_band_solver_agree_when_a_clue_is_changed_at_random() {
        let (mut rng, mut solver) = (Rng::new(1), Solver::new());
        for _ in 0..100 {
            let mut puzzle = generate::random_minimal(&mut solver, &mut rng);
            let clue = puzzle.filled().iter().nth(rng.below(17)).unwrap();
            puzzle.set(clue, Digit::new(rng.below(10) as u8));
            assert_eq!(count(&puzzle, 500), solver.count(&puzzle, 500), "{puzzle}");
        }
    }

    #[test]
    fn a_choice_meets_the_constraints_that_name_it() {
        let matrix = Matrix(SudokuSize::Six);
        let choice = matrix.number(Choice { cell: Cell::new(2, 4), digit: Digit::of(6) });
        assert_eq!(
            matrix.ones(choice).map(|number| matrix.constraint(number).to_string()),
            [
                "r3c5 needs a digit",
                "row 3 needs its 6",
                "column 5 needs its 6",
                "box 4 needs its 6"
            ]
        );
    }

    #[test]
    fn random_descents_estimate_the_288_small_grids() {
        let estimate = Matrix(SudokuSize::Four).search(&[]).estimate(2000, &mut Rng::new(1));
        assert!((270.0..306.0).contains(&estimate), "{estimate}");
    }
}
