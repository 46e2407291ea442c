//! The usual indexed backtracker: a row scan over lists keyed by the top and left colours.
//! It is the oracle of the tests and the baseline of the benchmarks.

use super::backtrack::Progress;
use super::lists::{CELLS, Lists};
use crate::base::rng::Rng;
use crate::chapters::edge::piece::{Board, Colour, GREY};
use crate::chapters::edge::set::PieceSet;
use crate::chapters::edge::shape::Shape;

pub struct RowScan {
    shape: Shape,
    lists: Box<Lists>,
    used: [bool; CELLS],
    /// The colour above each cell.
    tops: [Colour; CELLS],
    /// For each depth, the next entry to try and the end of its list.
    cursors: [[u16; 2]; CELLS],
    depth: usize,
    /// Whether the cell at `depth`, which is then the last, is filled too.
    is_full: bool,
    pub nodes: u64,
}

impl RowScan {
    pub fn new(set: &PieceSet, rng: &mut Rng) -> Self {
        let lists = Lists::new(set, rng);
        let mut cursors = [[0; 2]; CELLS];
        cursors[0] = lists.span(0, GREY, GREY).map(|at| at as u16);
        let (shape, used, tops) = (set.shape(), [false; CELLS], [GREY; CELLS]);
        Self { shape, lists, used, tops, cursors, depth: 0, is_full: false, nodes: 0 }
    }

    pub fn board(&self) -> Board {
        let tile = |cell: usize| self.lists.tiles[usize::from(self.cursors[cell][0]) - 1];
        let filled = self.depth + usize::from(self.is_full);
        (0..self.shape.cells()).map(|cell| (cell < filled).then(|| tile(cell))).collect()
    }

    /// Runs to the end of the tree.
    #[cfg(test)]
    pub(crate) fn count_finds(&mut self) -> u64 {
        std::iter::from_fn(|| (self.run(u64::MAX) == Progress::Found).then_some(1)).sum()
    }

    /// Makes at most `budget` placements. After `Found`, call again for the next solution.
    pub fn run(&mut self, budget: u64) -> Progress {
        let (lists, width, cells) = (&*self.lists, self.shape.width, self.shape.cells());
        let (mut depth, mut left, mut progress) = (self.depth, budget, Progress::Paused);
        let [mut next, mut end] = self.cursors[depth].map(usize::from);
        while left > 0 {
            if next == end {
                if depth == 0 {
                    progress = Progress::Exhausted;
                    break;
                }
                depth -= 1;
                [next, end] = self.cursors[depth % CELLS].map(usize::from);
                let piece = lists.entries[(next - 1) % (4 * CELLS)].piece;
                self.used[usize::from(piece) % CELLS] = false;
                continue;
            }
            let entry = lists.entries[next % (4 * CELLS)];
            next += 1;
            if self.used[usize::from(entry.piece) % CELLS] {
                continue;
            }
            left -= 1;
            if depth + 1 == cells {
                progress = Progress::Found;
                break;
            }
            self.used[usize::from(entry.piece) % CELLS] = true;
            self.tops[(depth + width) % CELLS] = entry.bottom;
            self.cursors[depth % CELLS] = [next as u16, end as u16];
            depth += 1;
            // A row ends in grey, which is what the next row starts with.
            [next, end] = lists.span(depth, self.tops[depth % CELLS], entry.right);
        }
        self.cursors[depth] = [next as u16, end as u16];
        self.depth = depth;
        self.is_full = progress == Progress::Found;
        self.nodes += budget - left;
        progress
    }
}
