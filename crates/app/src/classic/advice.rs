//! Hints and checks, worked out in a worker and told on the board.

use crate::board::{Advice, BoardGame, Reply};
use crate::evidence::{Reveal, evidence};
use crate::jobs::answer;
use leptos::task::spawn_local;
use madrigal_solver::game::{Playable, Position};
use madrigal_solver::history::History;
use madrigal_solver::techniques::{Hint, Improper, Step};
use madrigal_solver::workbench::{Question, Survey, SurveyAnswer, moves};
use madrigal_solver::{Cell, DigitSet};
use std::sync::Arc;

pub fn hint(history: &History<BoardGame>, reply: Reply) {
    let position = history.now().position().clone();
    let Some(request) = moves::hint_request(&position) else { return };
    spawn_local(async move {
        reply.send(match answer(request).await {
            Ok(Some(Hint::Step { step, candidates })) => three_steps(&position, &step, &candidates),
            Ok(Some(Hint::Mistake { cells, nudge, message })) => {
                let cells = cells.iter().map(|cell| Cell::at(cell, 9)).collect();
                vec![Advice::saying(nudge), Advice { cells, ..Advice::saying(message) }]
            }
            Ok(Some(Hint::Solved) | None) => Vec::new(),
            Ok(Some(Hint::NoStep(text))) | Err(text) => vec![Advice::saying(text)],
        });
    });
}

/// A nudge, the pattern, then the step itself, which is also made.
fn three_steps(position: &Position, step: &Step, candidates: &[DigitSet]) -> Vec<Advice> {
    let showing = |text: &str, reveal| {
        let step = step.clone();
        Advice { drawing: Some(Arc::new(move || evidence(&step, reveal))), ..Advice::saying(text) }
    };
    let play = moves::take_step(position, &step.effect, candidates).map(Into::into);
    let mut steps = vec![
        showing(&step.nudge, Reveal::Nudge),
        showing(&step.pattern, Reveal::Pattern),
        Advice { play, ..showing(&step.conclusion, Reveal::Conclusion) },
    ];
    if !step.working.is_empty() {
        steps.push(showing(&step.working.join(" "), Reveal::Conclusion));
    }
    steps
}

/// Finds the first mistake, without showing the solution.
pub fn check(history: &History<BoardGame>, reply: Reply) {
    let history = history.clone();
    let Some(givens) = history.now().puzzle().as_classic() else { return };
    let survey = Survey::new(Question::Solve, [givens, moves::digits(history.now().position())]);
    spawn_local(async move {
        const NONE: SurveyAnswer = SurveyAnswer::Improper(Improper::NoSolution);
        let advice = match answer(survey).await.as_deref() {
            Ok([SurveyAnswer::Solved(solution), _]) => {
                Advice::first_mistake(&history, &[(0..81).map(|cell| solution.get(cell)).collect()])
            }
            Ok([NONE, _]) => Advice::saying("Checked the givens alone: they have no solution."),
            Ok([_, NONE]) => Advice::saying(
                "This puzzle has several solutions, and your digits fit none of them. Hint says \
                 which to take out.",
            ),
            Ok(_) => Advice::saying(
                "This puzzle has several solutions, and your digits fit at least one of them.",
            ),
            Err(failure) => Advice::saying(failure),
        };
        reply.send(vec![advice]);
    });
}
