//! The grids and puzzles that the chapter talks about.

use crate::{Grid, Solutions, Solver};
use std::array;

/// A 17-clue puzzle from McGuire, Tugemann and Civario's paper.
pub const SEVENTEEN_CLUES: &str =
    "...8.1..........435............7.8........1...2..3....6......75..34........2..6..";

/// The grid of the paper's Figure 10, rebuilt from its description up to equivalence.
pub const FIGURE_10: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

/// The grid with the most 17-clue puzzles that are known: Gordon Royle's list has 29 inside it.
pub const RICHEST: &str =
    "123456789456789123798231564234675918815943276967812435379164852582397641641528397";

/// The grid of a text that is known to be one.
///
/// # Panics
/// If it is not.
pub fn grid(text: &str) -> Grid {
    text.parse().expect("a sample has 81 cells")
}

/// The solution of [`SEVENTEEN_CLUES`].
pub fn seventeen_solution() -> Grid {
    match Solver::new().solve(&grid(SEVENTEEN_CLUES)) {
        Solutions::One(solution) => solution,
        _ => unreachable!("the sample is proper"),
    }
}

/// The most symmetrical grid, in which a digit follows from its band, row, stack and column.
pub fn formula_grid() -> Grid {
    grid_of(|row, column| 3 * ((column / 3 + row) % 3) + (column + row / 3) % 3 + 1)
}

/// Figure 10 transposed, with its first two bands swapped and each digit one higher.
pub fn shuffled_figure_10() -> Grid {
    let original = grid(FIGURE_10);
    grid_of(|row, column| {
        let source_column = [3, 0, 6][row / 3] + row % 3;
        usize::from(original.values()[9 * column + source_column]) % 9 + 1
    })
}

fn grid_of(digit_at: impl Fn(usize, usize) -> usize) -> Grid {
    Grid::from_values(array::from_fn(|cell| digit_at(cell / 9, cell % 9) as u8))
        .expect("the formulas give digits")
}
