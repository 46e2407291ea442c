//! How much further does a faster machine get? Here the budget is the idea.

use super::*;

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "compute",
    sketches: [
        ("One machine", HALF_WAY),
        ("A thousand", Cells("###### ###### ###### ##oooo ...... ......")),
    ],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[Comparison {
    nodes: 10_000,
    arms: &[
        Arm::control("The budget", Trial::depth),
        Arm::idea("10 times as much", Silent, |trial| with_more(trial, 10)),
        Arm::idea("100 times", Silent, |trial| with_more(trial, 100)),
        Arm::idea("1,000 times", ShortOf(256.0), |trial| with_more(trial, 1000)),
    ],
    ..DEPTH
}];

fn with_more(trial: &mut Trial, times: u64) -> f64 {
    trial.nodes *= times;
    trial.depth()
}
