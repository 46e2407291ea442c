//! Guessing, for when narrowing has no more to say.

use super::candidates::{Narrowed, Places, gather, grid_of, narrow, nine, three, without_least};
use super::lanes::{FULL, Lanes};
use crate::{DigitSet, Grid};

/// For each value of a [`Grid`], the digits that its cell may hold.
static CANDIDATES: [u16; 256] = {
    let mut table = [FULL; 256];
    let mut digit = 1;
    while digit <= 9 {
        table[digit] = 1 << (digit - 1);
        digit += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub enum Start<'a> {
    Clues(&'a Grid),
    Candidates(&'a [DigitSet; 81]),
}

/// A walk through the solutions of one puzzle after another, on lanes of any kind.
pub trait Walk: Send + Sync {
    fn start(&mut self, start: Start);

    /// Moves on to the next solution, if there is one.
    fn advance(&mut self) -> bool;

    /// The solution that [`Walk::advance`] has just found.
    fn solution(&self) -> Grid;
}

pub struct LaneSearch<L> {
    /// The branches still to be searched. Each comes of a guess in another cell, so 81 is enough.
    pending: Vec<Places<L>>,
    solved: Option<Places<L>>,
    /// For each box, a mask that keeps its lane.
    boxes: [L; 9],
}

impl<L: Lanes> LaneSearch<L> {
    pub fn new() -> Self {
        let mask = |only| L::new(std::array::from_fn(|lane| if lane == only { FULL } else { 0 }));
        Self { pending: Vec::with_capacity(81), solved: None, boxes: std::array::from_fn(mask) }
    }

    /// Gives a cell its least digit, and leaves its other digits for later.
    #[inline(always)]
    fn guess(&mut self, mut places: Places<L>) -> Places<L> {
        let (place, lane) = cell_to_guess(&places);
        let (digits, mask) = (places.as_flattened()[place], self.boxes[lane]);
        let others = digits & (digits - (mask & L::splat(1)));
        places.as_flattened_mut()[place] = others;
        self.pending.push(places);
        places.as_flattened_mut()[place] = digits.without(others & mask);
        places
    }
}

impl<L: Lanes + Send + Sync> Walk for LaneSearch<L> {
    #[inline(always)]
    fn start(&mut self, start: Start) {
        self.pending.clear();
        self.pending.push(match start {
            Start::Clues(grid) => gather(|cell| CANDIDATES[usize::from(grid.values()[cell])]),
            Start::Candidates(candidates) => gather(|cell| candidates[cell].bits()),
        });
    }

    #[inline(always)]
    fn advance(&mut self) -> bool {
        while let Some(mut places) = self.pending.pop() {
            loop {
                match narrow(&mut places) {
                    Narrowed::Impossible => break,
                    Narrowed::Stalled => places = self.guess(places),
                    Narrowed::Solved => {
                        self.solved = Some(places);
                        return true;
                    }
                }
            }
        }
        false
    }

    fn solution(&self) -> Grid {
        self.solved.as_ref().map_or(Grid::EMPTY, grid_of)
    }
}

/// Of the open cells with the fewest candidates, the place and box of the one that sees the most
/// open cells. There must be one.
#[inline(always)]
fn cell_to_guess<L: Lanes>(places: &Places<L>) -> (usize, usize) {
    let mut spare = nine!(|row, column| without_least(places[row][column]));
    let settled = nine!(|row, column| spare[row][column].where_zero());
    let open = nine!(|row, column| L::splat(1).without(settled[row][column]));
    let in_row = three!(|row| open[row][0] + open[row][1] + open[row][2]);
    let in_column = three!(|column| open[0][column] + open[1][column] + open[2][column]);
    let in_box = in_row[0] + in_row[1] + in_row[2];
    let by_row = three!(|row| in_box + in_row[row].across() + in_row[row].across().across());
    let by_column = three!(|column| in_column[column].down() + in_column[column].up());

    // A score is at most 21, and carries its place in the four bits below it.
    let mut best = L::splat(0);
    while best.is_zero() {
        spare = nine!(|row, column| {
            let rest = without_least(spare[row][column]);
            let score = (by_row[row] + by_column[column]).shifted_left(4);
            let fewest = rest.where_zero().without(settled[row][column]);
            best = best.max((score | L::splat((3 * row + column) as u16)) & fewest);
            rest
        });
    }
    let mut winner = 0;
    for (lane, score) in best.values().into_iter().enumerate() {
        winner = winner.max(usize::from(score) << 4 | lane);
    }
    (winner >> 4 & 15, winner & 15)
}
