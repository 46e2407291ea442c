//! Does it help to start in the middle, or to work inwards in rings?

use super::*;
use crate::chapters::edge::Order::{CentreOut, Rings, Rows};

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "fill-orders",
    sketches: [("Rows", Route(Rows)), ("Rings", Route(Rings))],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[
    Comparison {
        arms: &[
            Arm::control("Rows", Trial::depth),
            Arm::idea("Rings", Worse, Trial::depth).filling(Rings),
        ],
        ..DEPTH
    },
    Comparison {
        measure: "Joins matched, never taking a piece back",
        nodes: 256,
        arms: &[
            Arm::control("Rows", Trial::beam_score),
            Arm::idea("Rings", Worse, Trial::beam_score).filling(Rings),
            Arm::idea("Centre out", Worse, Trial::beam_score).filling(CentreOut),
        ],
        ..SCORE
    },
    Comparison {
        measure: "Nodes to the first solution, or the whole budget",
        side: 6,
        nodes: 5_000_000,
        arms: &[
            Arm::control("Frame first", nodes_to_solve).filling(Rings),
            Arm::idea("Centre out", Worse, nodes_to_solve).filling(CentreOut),
            Arm::idea("Rows", Silent, nodes_to_solve),
        ],
        ..FEWER
    },
];

fn nodes_to_solve(trial: &mut Trial) -> f64 {
    let mut search = trial.backtracker();
    search.run(trial.nodes);
    search.nodes() as f64
}
