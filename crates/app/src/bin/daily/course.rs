//! The list of lessons, and the way into them.

use crate::day::entry;
use crate::state::{State, link_to};
use leptos::prelude::*;
use madrigal_app::browser::site_url;
use madrigal_solver::daily::Pick;
use madrigal_solver::daily::course::{LESSONS, Lesson};

/// The site has the same name, and the course does not teach all that this puzzle asks.
const ABOUT_MADRIGAL: &str =
    "It has no givens and adds rules about neighbours, which its Guided mode teaches.";

pub fn guided_madrigal() -> String {
    site_url("#mode=guided")
}

pub fn course(state: State) -> AnyView {
    let lesson = |(index, lesson): (usize, &Lesson)| {
        let number = view! { <span class="lesson-number">{index + 1}</span> " " }.into_any();
        entry(state, Pick::Lesson(index), number, lesson.title, format!("{0}×{0}", lesson.size))
    };
    let lead = move || match state.progress.read().has_finished_course() {
        true => "You have finished the course. For a harder test, try ",
        false => "Each lesson teaches one idea in a few minutes. Afterwards you might try ",
    };
    view! {
        <section class="course">
            <h2>"The course"</h2>
            <p class="note">
                {lead} <a href=guided_madrigal()>"the puzzle on the front page"</a>
                ", Madrigal, which this site is named after. " {ABOUT_MADRIGAL}
            </p>
            <ol class="entries">{LESSONS.iter().enumerate().map(lesson).collect_view()}</ol>
        </section>
    }
    .into_any()
}

/// Leads a newcomer to the lesson that is due.
pub fn invitation(index: usize) -> AnyView {
    let (question, action): (String, String) = match index {
        0 => ("New to these? Learn them in eight short lessons.".into(), "Start the course".into()),
        _ => (
            format!("Your next lesson is “{}”.", LESSONS[index].title),
            format!("Play lesson {}", index + 1),
        ),
    };
    view! {
        <p class="invitation">
            <span>{question}</span> " "
            <a class="button primary" href=link_to(Pick::Lesson(index))>{action}</a>
        </p>
    }
    .into_any()
}
