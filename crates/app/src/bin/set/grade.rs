//! The grade, which follows the verdict, and the fold that holds the path.

use crate::editor::Editor;
use crate::path::path;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use madrigal_app::jobs::{Status, Task, failure};
use madrigal_app::remount::remount;
use madrigal_app::widgets::Fold;
use madrigal_solver::deconstruct::{Findings, Grading, Verdict, Walkthrough};
use madrigal_solver::puzzle::Puzzle;
use std::sync::Arc;

/// Milliseconds without an edit before grading starts, since a grade cannot be stopped part way.
const PAUSE: u32 = 250;

#[derive(Clone, Copy)]
pub struct Grader {
    task: Task<Grading>,
    is_path_open: RwSignal<bool>,
    /// That of the puzzle that is in the draft now.
    pub walkthrough: Memo<Option<Arc<Walkthrough>>>,
}

impl Grader {
    pub fn new(puzzle: Memo<Puzzle>, findings: Memo<Findings>) -> Self {
        let is_path_open = RwSignal::new(false);
        let wanted = Memo::new(move |_| match findings.read().verdict {
            Verdict::One(_) => Some(puzzle.get()),
            Verdict::Several(_) if is_path_open.get() => Some(puzzle.get()),
            _ => None,
        });
        let settled = RwSignal::new(None);
        Effect::new(move || {
            let puzzle = wanted.get();
            // The next run of this effect drops it, and so cancels it.
            StoredValue::new_local(Timeout::new(PAUSE, move || _ = settled.try_set(puzzle)));
        });
        let due = Memo::new(move |_| wanted.get().filter(|it| settled.read().as_ref() == Some(it)));
        let task = Task::following(move || due.get().map(Grading));
        let walkthrough = Memo::new_with_compare(
            move |_| task.result(Option::clone).flatten(),
            |old, new| {
                let address = |it: Option<&Option<Arc<Walkthrough>>>| it?.as_ref().map(Arc::as_ptr);
                address(old) != address(new)
            },
        );
        Self { task, is_path_open, walkthrough }
    }
}

pub fn grade(editor: Editor) -> AnyView {
    let Grader { task, is_path_open, walkthrough } = editor.grader;
    let sentence = Memo::new(move |_| {
        let has_failed = matches!(task.status(), Status::Failed(_));
        match (&editor.findings.read().verdict, &*walkthrough.read()) {
            (verdict, Some(walk)) => walk.summary(matches!(verdict, Verdict::One(_))),
            _ if has_failed => "This puzzle could not be graded.".into(),
            (Verdict::One(_), _) => "Working out the grade…".into(),
            (Verdict::Several(_), _) if is_path_open.get() => "Seeing how far logic gets…".into(),
            (Verdict::Several(_), _) => "With several solutions there is no grade. \
                                         Open the solving path to see how far logic gets."
                .into(),
            _ => "A puzzle is graded once it is known to have one solution.".into(),
        }
    });
    let is_hidden = Memo::new(move |_| editor.hides_solution());
    let contents = move || {
        match is_path_open.get().then(|| walkthrough.get()) {
        None => ().into_any(),
        Some(None) => view! { <p class="note">"There is no path to show yet."</p> }.into_any(),
        Some(Some(_)) if is_hidden.get() => view! {
            <p class="note">
                "The path gives away Madrigal’s solution. "
                <button type="button" class="inline" on:click=move |_| editor.wants_spoilers.set(true)>
                    "Show the path"
                </button>
            </p>
        }
        .into_any(),
        Some(Some(walk)) => untrack(|| path(walk)),
    }
    };
    view! {
        <section class="stack setter-grade" aria-label="Grade">
            // The status line announces the level.
            <p><output name="grade" aria-live="off">{move || sentence.get()}</output></p>
            {failure(task)}
            <Fold summary="The solving path" is_open=is_path_open>{remount(contents)}</Fold>
        </section>
    }
    .into_any()
}
