//! What a solved board shows and offers.

use super::clock::clock_text;
use super::controls::Controls;
use super::pad::LeavingButton;
use super::{Host, LiveGame};
use crate::browser::{can_share, share};
use crate::widgets::CopyButton;
use leptos::prelude::*;

/// A puzzle's own ending.
#[derive(Clone)]
pub struct Finale {
    /// A class for the board while it is solved.
    pub class: &'static str,
    /// A sentence for the status line, as pieces with their classes.
    pub words: &'static [(&'static str, &'static str)],
    /// SVG to draw over the cells.
    pub drawing: ViewFn,
    /// Where to go next, as links and buttons.
    pub offers: ViewFn,
}

/// The pad's first row on a solved board.
#[component]
pub fn WonRow(controls: Controls) -> impl IntoView {
    let offers = match controls.helpers.get_value().finale {
        Some(finale) => finale.offers.run(),
        None => view! {
            <LeavingButton controls label="Watch the replay" class="primary" on_press=Controls::start_replay />
        }
        .into_any(),
    };
    view! {
        <div class="pad-row won-row">
            {offers}
            <button type="button" on:click=move |_| controls.dialogs.share.set(true)>"Share result"</button>
        </div>
    }
}

/// The time taken and a link to the unsolved puzzle, which `start` is the fragment of.
#[component]
pub(super) fn SharedResult(game: LiveGame, host: Host, start: String) -> impl IntoView {
    let (now, time) =
        (game.now().get_untracked(), clock_text(game.record.read_untracked().clock()));
    let title = match now.puzzle().title.as_str() {
        "" => "this puzzle",
        title => title,
    };
    let mode = if now.is_guided() { " (Guided)" } else { "" };
    let text = host.result.and_then(|result| result.run(())).unwrap_or_else(|| {
        format!("I solved {title}{mode} in {time}. Your turn: {}#{start}", host.page_address())
    });
    // A frame is not allowed the device's share sheet.
    let send = (can_share() && !host.embedded).then(|| {
        let text = text.clone();
        view! { <button class="primary" type="button" on:click=move |_| share(&text)>"Send my result"</button> }
    });
    let shown = text.clone();
    // Enough for a phone, where the browser cannot fit the field to its text.
    let rows: usize = text.split('\n').map(|line| line.len() / 34 + 1).sum();
    view! {
        <p>"Your result gives nothing away. Its link opens the puzzle unsolved."</p>
        <textarea class="shared-result" rows=rows.min(10).to_string() aria-label="Result" readonly="true">{shown}</textarea>
        <div class="row">{send} <CopyButton label="Copy my result" text=move || text.clone() /></div>
    }
}
