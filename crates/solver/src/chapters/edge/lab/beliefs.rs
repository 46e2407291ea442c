//! Belief propagation: each cell tells its neighbours how likely each colour is on their join.

use crate::chapters::edge::engines::{Guide, PartialBoard};
use crate::chapters::edge::piece::opposite;
use crate::chapters::edge::{PieceSet, Sides, Tile};

const SWEEPS: usize = 12;

/// For each cell, the chance of each tile, by [`Tile::number`].
pub(super) struct Beliefs(Vec<Vec<f64>>);

impl Beliefs {
    /// Before any message: every tile that suits a cell is as likely as the next.
    pub(super) fn flat(set: &PieceSet) -> Self {
        let greys: Vec<_> = set.tiles().map(|tile| set.sides(tile).greys()).collect();
        let in_cell = |cell| {
            let rim = set.shape().rim(cell);
            let mut chances: Vec<_> = greys.iter().map(|&g| f64::from(g == rim)).collect();
            normalise(&mut chances);
            chances
        };
        Self((0..set.shape().cells()).map(in_cell).collect())
    }

    pub(super) fn propagated(set: &PieceSet) -> Self {
        let shape = set.shape();
        let tiles: Vec<Sides> = set.tiles().map(|tile| set.sides(tile)).collect();
        let Self(mut beliefs) = Self::flat(set);
        // What each side of each cell has heard, and a weight that holds each piece to one use.
        let mut heard = vec![[[1.0; 32]; 4]; shape.cells()];
        let mut weights = vec![1.0; shape.cells()];
        for _ in 0..SWEEPS {
            for (cell, chances) in beliefs.iter_mut().enumerate() {
                let mut told = [[0.0; 32]; 4];
                for (number, chance) in chances.iter_mut().enumerate().filter(|(_, c)| **c > 0.0) {
                    let colours = tiles[number].0.map(usize::from);
                    let [a, b, c, d] = [0, 1, 2, 3].map(|side| heard[cell][side][colours[side]]);
                    let weight = weights[number / 4];
                    *chance = weight * a * b * c * d;
                    // A neighbour is not told what it said itself.
                    for (side, rest) in
                        [b * c * d, a * c * d, a * b * d, a * b * c].iter().enumerate()
                    {
                        told[side][colours[side]] += weight * rest;
                    }
                }
                normalise(chances);
                for (side, mut message) in told.into_iter().enumerate() {
                    if let Some(other) = shape.neighbour(cell, side) {
                        normalise(&mut message);
                        heard[other][opposite(side)] = message;
                    }
                }
            }
            for (piece, weight) in weights.iter_mut().enumerate() {
                let uses: f64 = beliefs.iter().flat_map(|cell| &cell[piece * 4..][..4]).sum();
                *weight /= uses.sqrt();
            }
        }
        Self(beliefs)
    }

    /// The entropy of the cell's belief, in bits.
    pub(super) fn doubt(&self, cell: usize) -> f64 {
        self.0[cell].iter().filter(|&&chance| chance > 0.0).map(|&c| -c * libm::log2(c)).sum()
    }
}

impl Guide for Beliefs {
    fn merit(&self, partial: &PartialBoard, tile: Tile) -> f64 {
        self.0[partial.cell][tile.number()]
    }
}

fn normalise(chances: &mut [f64]) {
    let scale = 1.0 / chances.iter().sum::<f64>();
    chances.iter_mut().for_each(|chance| *chance *= scale);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::Planted;

    #[test]
    fn beliefs_sharpen_on_a_small_board_and_never_rule_out_the_truth() {
        let Planted { set, solution } = Planted::square(4, 1);
        let (before, after) = (Beliefs::flat(&set), Beliefs::propagated(&set));
        let doubt = |beliefs: &Beliefs| (0..16).map(|cell| beliefs.doubt(cell)).sum::<f64>();
        assert!(doubt(&after) < doubt(&before));
        for (chances, tile) in after.0.iter().zip(solution) {
            assert!(chances[tile.unwrap().number()] > 0.0);
        }
    }
}
