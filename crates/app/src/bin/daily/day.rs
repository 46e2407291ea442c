//! The three puzzles of a day, and how each stands.

use crate::state::{State, link_to};
use leptos::prelude::*;
use madrigal_solver::daily::{Date, Pick, Standing, Wanted, level_title, minutes, size};
use madrigal_solver::ladder::Level;
use madrigal_solver::words::{clock_text, counted};

pub const STILL_TO_COME: &str = "This day is still to come, so it counts for no streak.";

pub fn levels(state: State, date: Date) -> AnyView {
    let card = |level| {
        let detail = format!("{0}×{0} · about {1} minutes", size(level), minutes(level));
        let picture = view! { <svg class=level.name() viewBox="0 0 44 44" aria-hidden="true">{sketch(level)}</svg> };
        entry(state, Pick::Day { date, level }, picture.into_any(), level_title(level), detail)
    };
    view! { <ul class="entries levels">{Vec::from(Level::ALL.map(card))}</ul> }.into_any()
}

/// A grid of the level's size with its boxes in one layout, which stands for any.
fn sketch(level: Level) -> impl IntoView {
    let boxes = match level {
        Level::Easy => "M0 0h2v2H0zM3 0h2v2H3zM0 3h2v2H0zM2 2h2v2H2z",
        Level::Medium => "M0 0h3v2H0zM4 1h3v2H4zM1 2h3v2H1zM4 3h3v2H4zM0 5h3v2H0zM3 5h3v2H3z",
        Level::Hard => {
            "M0 0h3v3H0zM4 1h3v3H4zM8 0h3v3H8zM1 4h3v3H1zM5 4h3v3H5zM8 4h3v3H8zM0 8h3v3H0zM3 7h3v3H3z\
             M7 8h3v3H7z"
        }
    };
    let size = size(level);
    let lines: String = (1..size).map(|at| format!("M{at} 0v{size}M0 {at}h{size}")).collect();
    view! { <svg viewBox=format!("0 0 {size} {size}")><path class="lines" d=lines /><path class="boxes" d=boxes /></svg> }
}

/// One line of a list of puzzles, which opens its puzzle.
pub fn entry(
    state: State,
    pick: Pick,
    picture: AnyView,
    title: &'static str,
    detail: String,
) -> AnyView {
    let standing = Memo::new(move |_| state.progress.read().standing(pick));
    let words = move || match standing.get() {
        Standing::New => "New".into(),
        Standing::Started => "Started".into(),
        Standing::Solved(outcome) => format!("Solved in {}", clock_text(outcome.seconds)),
    };
    let hints = move || match standing.get() {
        Standing::Solved(outcome) if outcome.hints > 0 => {
            format!(" with {}", counted(outcome.hints, "hint", "hints"))
        }
        _ => String::new(),
    };
    let class = move || match standing.get() {
        Standing::New => "standing blue",
        Standing::Started => "standing gold",
        Standing::Solved(_) => "standing green",
    };
    let is_open = state.wanted.get_untracked() == Wanted::Puzzle(pick);
    view! {
        <li>
            <a href=link_to(pick) aria-current=is_open.then_some("true") on:click=move |_| state.arrive()>
                {picture}
                <span class="entry-name"><strong>{title}</strong> " " <span>{detail}</span></span>
                " " <span class=class>{words} <small>{hints}</small></span>
            </a>
        </li>
    }
    .into_any()
}
