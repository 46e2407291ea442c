//! The clock, which runs from the player's first step while the page is in view, and its pause.

use super::controls::Controls;
use crate::browser::{every, on_window};
use leptos::prelude::*;
pub(super) use madrigal_solver::words::clock_text;

#[component]
pub(super) fn Clock(controls: Controls) -> impl IntoView {
    let Controls { game, is_paused, .. } = controls;
    let from_sight = controls.helpers.read_value().is_timed_from_sight;
    let has_begun = move || from_sight || !game.is_fresh() || !game.selection.cells().is_empty();
    let is_running =
        Memo::new(move |_| has_begun() && !is_paused.get() && !game.now().read().is_solved());
    // A second is added in silence, so that nothing but the clock is drawn again.
    let ticked = Trigger::new();
    let tick = move || {
        if !document().hidden() {
            game.add_a_second();
            ticked.notify();
        }
    };
    Effect::new(move || {
        if is_running.get() {
            every(1000, tick);
        }
    });
    for event in ["visibilitychange", "pagehide"] {
        on_window(event, move |_| game.save_clock());
    }
    on_cleanup(move || _ = (!game.record.is_disposed()).then(|| game.save_clock()));
    let time = move || {
        ticked.track();
        clock_text(game.record.read().clock())
    };
    let press = move |_| {
        if is_paused.get_untracked() {
            return controls.resume();
        }
        is_paused.set(true);
        game.save_clock();
    };
    view! {
        <span class="board-clock">
            <span role="timer" translate="no" aria-label="Time played">{time}</span>
            <button class="key" type="button" on:click=press>
                {move || if is_paused.get() { "Resume" } else { "Pause" }}
            </button>
        </span>
    }
}
