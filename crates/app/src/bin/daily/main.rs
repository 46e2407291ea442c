//! The course, the three puzzles of each day, and the calendar.

mod calendar;
mod course;
mod day;
mod overview;
mod playing;
mod state;

use leptos::prelude::*;
use madrigal_app::remount::remount_on;
use madrigal_solver::daily::{Pick, Wanted};
use state::State;

#[component]
fn Daily() -> impl IntoView {
    let state = State::open();
    let puzzle = move || match state.wanted.get() {
        Wanted::Puzzle(pick) => Some(pick),
        Wanted::Day(_) => None,
    };
    let problem = |problem: Option<String>| {
        problem.map(|problem| view! { <p class="notice red" role="alert">{problem}</p> })
    };
    let content = move |puzzle| match puzzle {
        Some(pick) => playing::playing(state, pick),
        None => overview::overview(state),
    };
    let name = move || puzzle().map_or_else(|| "All puzzles".into(), Pick::caption);
    view! {
        <div class="daily" role="group" aria-label=name tabindex="-1" node_ref=state.top>
            {remount_on(move || state.problem.get(), problem)}
            {remount_on(puzzle, content)}
        </div>
    }
}

fn main() {
    madrigal_app::figures! { "daily" => Daily }
}
