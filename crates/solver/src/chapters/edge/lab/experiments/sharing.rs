//! Do good boards have enough in common to share work, or to breed?

use super::*;
use crate::chapters::edge::Board;

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "sharing",
    sketches: [
        ("A good board", Cells("###### ###o## ###### #o#### ###### ######")),
        ("Shared with another", Cells("...... ...o.. ...... .o.... ...... ......")),
    ],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[
    Comparison {
        measure: "Cells alike in two boards, averaged over the pairs of six",
        margin: 1.0,
        nodes: 200_000,
        arms: &[
            Arm::control("Dealt at random", |trial| cells_alike(trial, dealt)),
            Arm::idea("Deepest boards", NoBetter, |trial| cells_alike(trial, Trial::deepest)),
        ],
        ..Comparison::USUAL
    },
    Comparison {
        arms: &[
            Arm::control("The better parent", |trial| {
                let parents = [trial.complete(&[]), trial.complete(&[])];
                f64::max(trial.matched(&parents[0]), trial.matched(&parents[1]))
            }),
            Arm::idea("The best child", NoBetter, |trial| {
                let (mother, father) = (trial.complete(&[]), trial.complete(&[]));
                f64::max(splice(trial, &mother, &father), splice(trial, &father, &mother))
            }),
        ],
        ..SCORE
    },
];

fn cells_alike(trial: &mut Trial, make: fn(&mut Trial) -> Board) -> f64 {
    let boards = [(); 6].map(|()| make(trial));
    let alike =
        |a: &Board, b: &Board| a.iter().zip(b).filter(|(a, b)| a.is_some() && a == b).count();
    let pairs = (0..6).flat_map(|first| (0..first).map(move |second| (first, second)));
    pairs.map(|(a, b)| alike(&boards[a], &boards[b])).sum::<usize>() as f64 / 15.0
}

/// As many cells as a search fills, each given a piece of its kind with no thought for colours.
fn dealt(trial: &mut Trial) -> Board {
    let depth = trial.depth() as usize;
    let mut tiles: Vec<_> = trial.set.tiles().collect();
    trial.rng.shuffle(&mut tiles);
    let deal = |cell| {
        let rim = trial.set.shape().rim(cell);
        let tile = *tiles.iter().find(|&&tile| trial.set.sides(tile).greys() == rim)?;
        tiles.retain(|other| other.piece != tile.piece);
        Some(tile)
    };
    (0..depth).map(deal).collect()
}

/// Gives `parent` each of the donor's regions that raises its score. A region is a set of cells in
/// which both hold the same pieces: nothing smaller can be swapped and use each piece once.
fn splice(trial: &Trial, parent: &Board, donor: &Board) -> f64 {
    let mut homes = vec![0; parent.len()];
    parent.iter().flatten().enumerate().for_each(|(cell, tile)| homes[tile.piece()] = cell);
    let (mut child, mut seen) = (parent.clone(), vec![false; parent.len()]);
    for first in 0..parent.len() {
        if seen[first] {
            continue;
        }
        let (mut grafted, mut cell) = (child.clone(), first);
        while !std::mem::replace(&mut seen[cell], true) {
            grafted[cell] = donor[cell];
            cell = donor[cell].map_or(cell, |tile| homes[tile.piece()]);
        }
        if trial.matched(&grafted) > trial.matched(&child) {
            child = grafted;
        }
    }
    trial.matched(&child)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::{Order, Planted};

    #[test]
    fn a_splice_does_gain_when_the_parents_err_in_different_places() {
        let solution = Planted::square(8, 1).solution;
        let (mut mother, mut father) = (solution.clone(), solution);
        mother.swap(9, 11);
        father.swap(50, 52);
        let trial = Trial::new(8, 1, Order::Rows, 0);
        assert!(trial.matched(&mother).max(trial.matched(&father)) < 112.0);
        assert_eq!(splice(&trial, &mother, &father), 112.0);
    }
}
