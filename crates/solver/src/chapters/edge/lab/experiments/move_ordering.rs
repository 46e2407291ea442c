//! Does it matter which of the pieces that fit is tried first?

use super::*;
use crate::base::rng::Rng;
use crate::chapters::edge::Tile;
use crate::chapters::edge::engines::{Guide, Lists, PartialBoard};
use crate::chapters::edge::lab::beliefs::Beliefs;
use crate::chapters::edge::piece::{BOTTOM, GREY, RIGHT, TOP};

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "move-ordering",
    sketches: [
        ("Any that fits", Cells("###### ###### ###### ###... ...... ......")),
        ("The best first", Cells("###### ###### ###### ##o... ...... ......")),
    ],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[
    Comparison {
        nodes: 200_000,
        arms: &[
            Arm::control("Shuffled", Trial::depth),
            Arm::idea("Most options first", NoBetter, |trial| {
                trial.guided_depth(&mut Flexibility(Lists::new(&trial.set, &mut Rng::new(0))))
            }),
            Arm::idea("Most believed first", NoBetter, |trial| {
                trial.guided_depth(&mut Beliefs::propagated(&trial.set))
            }),
        ],
        ..DEPTH
    },
    Comparison {
        measure: "Doubt about an inner cell's piece (bits)",
        better: Better::Lower,
        margin: 0.5,
        arms: &[
            Arm::control("No beliefs", |trial| doubt(trial, &Beliefs::flat(&trial.set))),
            Arm::idea("Propagated beliefs", NoBetter, |t| doubt(t, &Beliefs::propagated(&t.set))),
        ],
        ..Comparison::USUAL
    },
];

/// Prefers the tile after which most unused pieces fit the next cell of a row scan.
struct Flexibility(Box<Lists>);

impl Guide for Flexibility {
    fn merit(&self, partial: &PartialBoard, tile: Tile) -> f64 {
        let next = partial.cell + 1;
        let above = partial.set.shape().neighbour(next, TOP).and_then(|cell| partial.sides(cell));
        let (top, left) = (above.map_or(GREY, |s| s[BOTTOM]), partial.set.sides(tile)[RIGHT]);
        let used = partial.used();
        let options = self.0.fitting(next, top, left).iter();
        options.filter(|entry| !used[usize::from(entry.piece)]).count() as f64
    }
}

fn doubt(trial: &Trial, beliefs: &Beliefs) -> f64 {
    let shape = trial.set.shape();
    let inner = (0..shape.cells()).filter(|&cell| shape.rim_count(cell) == 0);
    inner.map(|cell| beliefs.doubt(cell)).sum::<f64>()
        / (shape.cells() - shape.frame_cells()) as f64
}
