//! A variant's hints and its check, which share the one search for its solution.

use crate::board::{Advice, Adviser, BoardGame, Helpers, Reply};
use crate::evidence::picture;
use crate::jobs::answer;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use madrigal_solver::deconstruct::Verdict;
use madrigal_solver::game::Filling;
use madrigal_solver::history::History;
use madrigal_solver::puzzle::BoxShape;
use madrigal_solver::workbench::{Glosses, Judge, Press, Teach};
use std::cell::RefCell;
use std::sync::Arc;

/// Gives advice from the puzzle's one solution, or from the reason that there is none to go by.
type Advise = fn(&History<BoardGame>, Result<Filling, &'static str>, Reply);

/// Hints and the check for a puzzle whose one solution is known. The page's worker must serve
/// `Teach`.
pub fn helpers_knowing(solution: Filling) -> Helpers {
    helpers_from(|advise| {
        let solution = solution.clone();
        Adviser::new(move |history, reply| advise(history, Ok(solution.clone()), reply))
    })
}

/// The same, with a search that starts at the first request and ends with the board.
pub fn helpers_judged(judge: Judge) -> Helpers {
    let search = Search {
        judge: StoredValue::new(judge),
        owner: StoredValue::new(Owner::new()),
        verdict: StoredValue::new(None),
        waiting: StoredValue::new(None),
    };
    helpers_from(|advise| Adviser::new(move |history, reply| search.ask(advise, history, reply)))
}

/// Guided Madrigal needs no search, since each of its stages knows its answers.
pub fn guided_helpers() -> Helpers {
    let hint = Adviser::new(|history, reply| teach(history, None, reply));
    Helpers { hint: Some(hint), ..Helpers::default() }
}

fn helpers_from(adviser: impl Fn(Advise) -> Adviser) -> Helpers {
    Helpers {
        hint: Some(adviser(|history, solution, reply| teach(history, solution.ok(), reply))),
        check: Some(adviser(check)),
        has_long_hints: true,
        ..Helpers::default()
    }
}

#[derive(Clone, Copy)]
struct Search {
    judge: StoredValue<Judge>,
    owner: StoredValue<Owner>,
    verdict: StoredValue<Option<Verdict>>,
    /// The latest request, while the search runs. A second press must not start it again.
    waiting: StoredValue<Option<(Advise, History<BoardGame>, Reply)>>,
}

impl Search {
    fn ask(self, advise: Advise, history: &History<BoardGame>, reply: Reply) {
        let solution = match &*self.verdict.read_value() {
            None => return self.wait((advise, history.clone(), reply)),
            Some(Verdict::None) => {
                let text = "Checked the clues alone: they have no solution.";
                return reply.send(vec![Advice::saying(text)]);
            }
            Some(Verdict::One(solution)) => Ok(solution.filling()),
            Some(Verdict::Several(_)) => Err(
                "This puzzle has several solutions, so there is no one answer to check against.",
            ),
            Some(_) => Err("The search gave up before it had an answer to check against."),
        };
        advise(history, solution, reply);
    }

    fn wait(self, request: (Advise, History<BoardGame>, Reply)) {
        if self.waiting.write_value().replace(request).is_some() {
            return;
        }
        let search = async move {
            let verdict = answer(self.judge.get_value()).await;
            let waiting = self.waiting.try_update_value(Option::take).flatten();
            let Some((advise, history, reply)) = waiting else { return };
            match verdict {
                Ok(verdict) => {
                    self.verdict.set_value(Some(verdict));
                    self.ask(advise, &history, reply);
                }
                Err(failure) => reply.send(vec![Advice::saying(failure)]),
            }
        };
        self.owner.get_value().with(|| spawn_local_scoped_with_cancellation(search));
    }
}

/// Finds the first mistake, without showing the solution.
fn check(history: &History<BoardGame>, solution: Result<Filling, &'static str>, reply: Reply) {
    reply.send(vec![match solution {
        Ok(solution) => Advice::first_mistake(history, &[solution]),
        Err(why) => Advice::saying(why),
    }]);
}

thread_local! {
    static GLOSSES: RefCell<Glosses> = RefCell::default();
}

fn teach(history: &History<BoardGame>, solution: Option<Filling>, reply: Reply) {
    let (job, shape) = (Teach::new(history, solution), history.now().puzzle().geometry.shape);
    spawn_local(async move {
        reply.send(match answer(job).await {
            Ok(presses) => {
                let mut presses = presses.unwrap_or_default();
                GLOSSES.with_borrow_mut(|glosses| glosses.add(&mut presses));
                presses.into_iter().map(|it| advice(it, shape)).collect()
            }
            Err(failure) => vec![Advice::saying(failure)],
        });
    });
}

fn advice(press: Press, shape: BoxShape) -> Advice {
    let play = press.play();
    let Press { text, lit, picture: drawn, .. } = press;
    let overwritten = drawn.overwritten();
    let drawing = Some(Arc::new(move || picture(&drawn, shape)) as _);
    Advice { text, cells: lit, drawing, overwritten, play }
}
