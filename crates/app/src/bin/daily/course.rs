//! The list of lessons, and the way into them.

use crate::day::entry;
use crate::state::{State, link_to};
use leptos::prelude::*;
use madrigal_app::browser::site_url;
use madrigal_solver::daily::Pick;
use madrigal_solver::daily::course::{LESSONS, Lesson};

pub fn course(state: State) -> AnyView {
    let lesson = |(index, lesson): (usize, &Lesson)| {
        let number = view! { <span class="lesson-number">{index + 1}</span> " " }.into_any();
        entry(state, Pick::Lesson(index), number, lesson.title, format!("{0}×{0}", lesson.size))
    };
    view! {
        <section class="course">
            <h2>"The course"</h2>
            <p class="note">
                "Each lesson teaches one idea in a few minutes. After the last you are ready for "
                <a href=site_url("")>"Madrigal"</a> "."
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
