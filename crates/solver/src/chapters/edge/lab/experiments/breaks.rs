//! Do the breaks of a good board have a pattern that could be decoded?

use super::*;
use crate::chapters::edge::shape::Join;
use crate::chapters::edge::{Board, Break, Colour};
use std::collections::BTreeSet;

pub(super) const EXPERIMENT: Experiment = Experiment {
    id: "breaks",
    sketches: [
        ("By place?", Cells("###### ###### ###### ####x# #x###x x#xx#x")),
        ("By colour?", Cells("#o##o# ###o## o####o ##o#x# #x###x x#xx#x")),
    ],
    comparisons: COMPARISONS,
};

const COMPARISONS: &[Comparison] = &[
    Comparison {
        measure: "How well a break is predicted (0.5 is a guess, 1 is certain)",
        arms: &[
            Arm::control("By its row", |trial| {
                predictive(trial, |trial, _, join| join.cell / trial.set.shape().width)
            }),
            Arm::idea("By its colour", Worse, |trial| {
                predictive(trial, |trial, board, join| {
                    board[join.cell].map_or(0, |tile| trial.set.sides(tile)[join.side].into())
                })
            }),
        ],
        ..SCORE
    },
    Comparison {
        measure: "Different pairs of colours, as a share of the breaks (%)",
        better: Better::Lower,
        margin: 5.0,
        arms: &[
            Arm::control("The same, shuffled", |trial| {
                let mut colours = broken_colours(trial);
                trial.rng.shuffle(&mut colours);
                variety(&colours)
            }),
            Arm::idea("As they fell", NoBetter, |trial| variety(&broken_colours(trial))),
        ],
        ..SCORE
    },
];

/// Sorts a join of a board into one of 32 classes.
type Feature = fn(&Trial, &Board, Join) -> usize;

/// Learns how often each class breaks on one board, and tests that on another: the chance that a
/// broken join is rated above a matched one, which is the area under the ROC curve.
fn predictive(trial: &mut Trial, feature: Feature) -> f64 {
    let [lesson, test] = [(); 2].map(|()| {
        let board = trial.complete(&[]);
        let breaks = trial.score(&board).breaks;
        let mut classes = [[0.0; 2]; 32];
        for join in trial.set.shape().joins() {
            let is_broken = breaks.iter().any(|fault| fault.place() == (join.cell, join.side));
            classes[feature(trial, &board, join)][usize::from(is_broken)] += 1.0;
        }
        classes
    });
    let risks = lesson.map(|[matched, broken]| broken / f64::max(matched + broken, 1.0));
    let (mut right, mut pairs) = (0.0, 0.0);
    for ([_, broken], risk) in test.iter().zip(risks) {
        for ([matched, _], other_risk) in test.iter().zip(risks) {
            let credit = if risk == other_risk { 0.5 } else { f64::from(risk > other_risk) };
            right += broken * matched * credit;
            pairs += broken * matched;
        }
    }
    right / pairs
}

/// The two colours of each break of a beam's board, end to end.
fn broken_colours(trial: &mut Trial) -> Vec<Colour> {
    let board = trial.complete(&[]);
    let colours = trial.score(&board).breaks.into_iter().filter_map(|fault| match fault {
        Break::Clash { colours, .. } => Some(colours),
        Break::ColourOnRim { .. } => None,
    });
    colours.flatten().collect()
}

fn variety(colours: &[Colour]) -> f64 {
    let pairs = colours.as_chunks().0;
    let different: BTreeSet<_> = pairs.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
    100.0 * different.len() as f64 / pairs.len() as f64
}
