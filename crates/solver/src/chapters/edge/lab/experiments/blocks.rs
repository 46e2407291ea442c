//! Is anything saved by building blocks first, and placing those?

use super::*;
use crate::chapters::edge::Tile;
use crate::chapters::edge::engines::{Backtracker, Progress};
use crate::chapters::edge::piece::{LEFT, RIGHT};

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "blocks",
    sketches: [
        ("Pieces", Cells("###### #####. ...... ...... ...... ......")),
        ("Blocks", Cells("oo##oo oo##oo ##oo.. ##oo.. ...... ......")),
    ],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[
    Comparison {
        measure: "Ways to fill one corner, all to be stored",
        arms: &[
            Arm::control("Single pieces", |trial| corner_blocks(trial, 1)),
            Arm::idea("2×2 blocks", Worse, |trial| corner_blocks(trial, 2)),
            Arm::idea("3×3 blocks", Worse, |trial| corner_blocks(trial, 3)),
        ],
        ..FEWER
    },
    Comparison {
        measure: "Partial boards once two rows are full",
        side: 6,
        arms: &[
            Arm::control("Piece by piece", by_pieces),
            Arm::idea("Block by block", NoBetter, by_blocks),
        ],
        ..FEWER
    },
];

fn by_pieces(trial: &mut Trial) -> f64 {
    trial.cells.truncate(2 * trial.set.shape().width);
    trial.backtracker().count_finds() as f64
}

fn by_blocks(trial: &mut Trial) -> f64 {
    let columns = (0..trial.set.shape().width).step_by(2);
    let blocks: Vec<_> = columns.map(|column| blocks_at(trial, column)).collect();
    join(&blocks, [0; 2], 0) as f64
}

/// A search for the square block whose top left is in that column of the first row.
fn block_search(trial: &mut Trial, column: usize, side: usize) -> Backtracker {
    let width = trial.set.shape().width;
    let cells = (0..side * side).map(|at| at / side * width + column + at % side);
    Backtracker::new(&trial.set, &cells.collect::<Vec<_>>(), &mut trial.rng)
}

fn corner_blocks(trial: &mut Trial, side: usize) -> f64 {
    block_search(trial, 0, side).count_finds() as f64
}

/// A 2×2 of a board with at most 64 pieces.
struct Block {
    left: [u8; 2],
    right: [u8; 2],
    pieces: u64,
}

/// Every 2×2 that can lie in that column, sorted by its left colours.
fn blocks_at(trial: &mut Trial, column: usize) -> Vec<Block> {
    let (mut search, mut blocks) = (block_search(trial, column, 2), Vec::new());
    while search.run(u64::MAX) == Progress::Found {
        let tiles = search.path();
        let colour = |at: usize, side: usize| trial.set.sides(tiles[at])[side];
        blocks.push(Block {
            left: [colour(0, LEFT), colour(2, LEFT)],
            right: [colour(1, RIGHT), colour(3, RIGHT)],
            pieces: tiles.iter().map(|tile: &Tile| 1 << tile.piece).sum(),
        });
    }
    blocks.sort_by_key(|block| block.left);
    blocks
}

/// Counts the ways to take one block from each list, with matching seams and no piece twice.
fn join(lists: &[Vec<Block>], seam: [u8; 2], used: u64) -> u64 {
    let Some((blocks, rest)) = lists.split_first() else {
        return 1;
    };
    let first = blocks.partition_point(|block| block.left < seam);
    let fitting = blocks[first..].iter().take_while(|block| block.left == seam);
    let free = fitting.filter(|block| block.pieces & used == 0);
    free.map(|block| join(rest, block.right, used | block.pieces)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::Order;

    #[test]
    fn blocks_and_pieces_reach_the_same_partial_boards() {
        for (side, seed) in [(4, 1), (4, 2), (6, 1)] {
            let trial = || Trial::new(side, seed, Order::Rows, 0);
            let count = by_pieces(&mut trial());
            assert!(count > 0.0);
            assert_eq!(by_blocks(&mut trial()), count);
        }
    }
}
