//! Reasonable puzzles of any box size, and a job that solves one often enough to be timed.

use super::Board;
use crate::base::job::Job;
use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    /// From the puzzle to its solution.
    pub passes: Vec<Board>,
}

impl Dealt {
    pub fn puzzle(&self) -> &Board {
        &self.passes[0]
    }
}

/// Deals a puzzle by blanking each cell, in random order, that the six rules can fill again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealJob {
    pub seed: u64,
    /// One of [`BOX_SIZES`](super::BOX_SIZES).
    pub box_size: u8,
}

/// A puzzle being thinned.
pub struct Dealing {
    givens: Vec<u8>,
    untried: Vec<usize>,
}

impl DealJob {
    fn side(&self) -> usize {
        usize::from(self.box_size).pow(2)
    }

    fn board(&self, givens: &[u8]) -> Board {
        Board::new(self.box_size, givens).expect("the box size is in range")
    }
}

impl Job for DealJob {
    const NAME: &'static str = "deal-reasonable";
    const SEQUENTIAL: bool = true;
    type Scratch = Dealing;
    type Part = Option<Dealt>;
    type Output = Option<Dealt>;

    /// Each part tries as many cells as there are in a row.
    fn parts(&self) -> u64 {
        self.side() as u64
    }

    fn prepare(&self) -> Dealing {
        let mut rng = Rng::new(self.seed);
        let givens = shuffled_pattern(self.box_size.into(), &mut rng);
        Dealing { untried: shuffled(givens.len(), &mut rng), givens }
    }

    fn run(&self, Dealing { givens, untried }: &mut Dealing, _: u64) -> Option<Dealt> {
        for cell in untried.split_off(untried.len() - self.side()) {
            let digit = std::mem::take(&mut givens[cell]);
            if !self.board(givens).passes().any(|board| board.digit(cell).is_some()) {
                givens[cell] = digit;
            }
        }
        untried.is_empty().then(|| Dealt { passes: self.board(givens).passes().collect() })
    }

    fn merge(&self, output: &mut Option<Dealt>, dealt: Option<Dealt>) {
        *output = dealt;
    }
}

/// The grid whose rows are shifts of one another, with its lines and digits shuffled.
fn shuffled_pattern(width: usize, rng: &mut Rng) -> Vec<u8> {
    let side = width * width;
    let mut lines = || -> Vec<usize> {
        let bands = shuffled(width, rng).into_iter();
        bands
            .flat_map(|band| shuffled(width, rng).into_iter().map(move |at| band * width + at))
            .collect()
    };
    let (rows, columns, digits) = (lines(), lines(), shuffled(side, rng));
    let digit = |row: usize, column| digits[(row % width * width + row / width + column) % side];
    let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
    cells.map(|(row, column)| digit(row, column) as u8 + 1).collect()
}

fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut numbers);
    numbers
}

/// Solves one puzzle from its givens many times on one worker, and counts the successes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepeatJob {
    pub puzzle: Board,
}

impl RepeatJob {
    /// Enough for a part to outweigh the messages around it.
    fn solves_in_a_part(&self) -> u64 {
        (100_000 / self.puzzle.side().pow(3) as u64).max(1)
    }
}

impl Job for RepeatJob {
    const NAME: &'static str = "repeat-matching";
    const SEQUENTIAL: bool = true;
    type Scratch = ();
    type Part = u64;
    type Output = u64;

    fn parts(&self) -> u64 {
        8
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), _: u64) -> u64 {
        let solve = || std::hint::black_box(&self.puzzle).fixpoint().filter(Board::is_solved);
        (0..self.solves_in_a_part()).filter_map(|_| solve()).count() as u64
    }

    fn merge(&self, output: &mut u64, solved: u64) {
        *output += solved;
    }
}
