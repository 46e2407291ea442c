//! The day's puzzle of a `daily=`, in someone else's page.

use leptos::prelude::*;
use madrigal_app::browser::{fragment, site_url};
use madrigal_app::daily::{DailyBoard, follow_today, left_unfinished};
use madrigal_app::embed::host;
use madrigal_app::remount::remount_on;
use madrigal_solver::daily::{Date, Pick};
use madrigal_solver::ladder::Level;

/// The level that the address asks for, or else easy and a message.
fn asked_level() -> (Level, Option<String>) {
    match fragment::parameters().get("daily").filter(|text| !text.is_empty()).map(str::parse) {
        None => (Level::Easy, None),
        Some(Ok(level)) => (level, None),
        Some(Err(cause)) => (Level::Easy, Some(format!("{cause}. Here is today’s easy puzzle."))),
    }
}

fn board() -> impl IntoView {
    // A shared link carries a game's moves, and `/play/` opens those of any puzzle.
    let host = host("play/");
    let ((level, problem), today) = (asked_level(), follow_today());
    // Only the reader changes this, so midnight takes no game away.
    let shown = RwSignal::new(today.get_untracked());
    let save = StoredValue::new(host.save.clone());
    let other = move || match today.get() {
        today if today == shown.get() => left_unfinished(level, today, &save.read_value()),
        today => Some(today),
    };
    let other = Memo::new(move |_| other());
    let label = move || {
        other.get().map(|date| match date == today.get() {
            true => "Play today’s puzzle".to_owned(),
            false => format!("Finish your game of {} {}", date.day(), date.month_name()),
        })
    };
    let switch = move |_| shown.set(other.get().unwrap_or_else(|| today.get()));
    let puzzle = move |date: Date| {
        view! { <DailyBoard pick=Pick::Day { date, level } host=host.clone() /> }
    };
    view! {
        {problem.map(|text| view! { <p class="notice red" role="alert">{text}</p> })}
        <div class="daily-line">
            <p>
                <a href=site_url("daily/") target="_blank" rel="noopener">"Madrigal’s daily puzzle"</a>
                {move || format!(": {level}, {}", shown.get().with_weekday())}
            </p>
            <button type="button" hidden=move || other.get().is_none() on:click=switch>{label}</button>
        </div>
        <div>{remount_on(move || shown.get(), puzzle)}</div>
    }
}

fn main() {
    madrigal_app::figures! { "board" => board }
}
