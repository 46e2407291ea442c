//! Can two halves, built apart, meet in the middle?

use super::*;
use crate::chapters::edge::Board;
use crate::chapters::edge::lab::trial::without_repeats;
use crate::chapters::edge::piece::{BOTTOM, TOP};

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "both-ends",
    sketches: [
        ("From the top", HALF_WAY),
        ("From both ends", Cells("oooooo oooooo ooo... ...ooo oooooo oooooo")),
    ],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[
    Comparison {
        measure: "Joins matched across the middle of the board",
        arms: &[
            Arm::control("From the top", |trial| {
                let board = trial.complete(&[]);
                seam(trial, &board) as f64
            }),
            Arm::idea("From both ends", Worse, |trial| {
                let pairs = pairs(trial, trial.nodes);
                pairs.iter().map(|pair| seam(trial, pair)).max().unwrap_or(0) as f64
            }),
        ],
        ..SCORE
    },
    Comparison {
        measure: "Joins matched once every piece is used once",
        arms: &[
            Arm::control("From the top", Trial::beam_score),
            Arm::idea("From both ends", Worse, mended),
        ],
        ..SCORE
    },
];

/// The joins that match between the top half of a board and the bottom half.
fn seam(trial: &Trial, board: &Board) -> usize {
    let (half, width) = (board.len() / 2, trial.set.shape().width);
    let colour = |cell: usize, side: usize| board[cell].map(|tile| trial.set.sides(tile)[side]);
    (half..half + width).filter(|&cell| colour(cell, TOP) == colour(cell - width, BOTTOM)).count()
}

/// Lifts the repeats from each pair, and fills the gaps of the one that keeps most joins.
fn mended(trial: &mut Trial) -> f64 {
    let pairs = pairs(trial, trial.nodes * 3 / 4).into_iter().map(without_repeats);
    let best = pairs.max_by_key(|pair| trial.score(pair).matched).expect("a beam is never empty");
    let board = trial.complete(&best);
    trial.matched(&board)
}

/// Spends up to `nodes` on two beams, and sets each top half against each bottom half.
fn pairs(trial: &mut Trial, nodes: u64) -> Vec<Board> {
    /// Beyond this many of each, a beam's boards differ only in their last few cells.
    const MOST_HALVES: usize = 64;
    let half = trial.cells.len() / 2;
    let [tops, bottoms] = [(); 2].map(|()| {
        let beam = trial.beam(&[], half, nodes / 2);
        trial.nodes -= beam.nodes();
        beam.boards().take(MOST_HALVES).collect::<Vec<_>>()
    });
    // A bottom half is a top half turned upside down.
    let joined = |top: &Board, bottom: &Board| -> Board {
        let turned = bottom[..half].iter().rev().map(|tile| tile.map(|tile| tile.turned(2)));
        top[..half].iter().copied().chain(turned).collect()
    };
    tops.iter().flat_map(|top| bottoms.iter().map(move |bottom| joined(top, bottom))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::{Order, Planted};

    #[test]
    fn the_seam_is_the_joins_between_the_two_middle_rows() {
        let (trial, mut board) = (Trial::new(8, 1, Order::Rows, 0), Planted::square(8, 1).solution);
        assert_eq!(seam(&trial, &board), 8);
        for cell in [16, 25, 34, 43] {
            board[cell] = None;
        }
        assert_eq!(seam(&trial, &board), 6);
    }
}
