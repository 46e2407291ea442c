//! A puzzle that has been written out, with the ways to take it away.

use leptos::prelude::*;
use madrigal_app::browser::download;
use madrigal_app::jobs::{TaskStatus, failure};
use madrigal_app::widgets::{CopyButton, Icon, icons};

/// Its children stand between the text and the buttons.
#[component]
pub fn Exported(
    /// Empty until it is written.
    text: Memo<String>,
    #[prop(into)] writing: TaskStatus,
    /// The name and the media type of its download.
    #[prop(into)]
    file: Callback<(), (&'static str, &'static str)>,
    /// What follows `puzzle=` in an embed, if the puzzle fits in one.
    in_embed: Option<String>,
    #[prop(into)] is_for_sudokupad: Signal<bool>,
    /// Whether its lines make a picture, which wrapping would spoil.
    #[prop(optional, into)]
    is_drawn: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let is_unwritten = Signal::derive(move || text.read().is_empty());
    let save = move |_| {
        let (name, media_type) = file.run(());
        download(name, media_type, &text.read());
    };
    let embed = in_embed.map(|puzzle| {
        view! { <button type="button" data-embed=format!("puzzle={puzzle}")>"Embed"</button> }
    });
    view! {
        <textarea
            class="exported"
            class:drawn=is_drawn
            readonly
            rows="13"
            aria-label="Exported puzzle"
            placeholder=move || writing.is_running().then_some("Writing…")
            prop:value=move || text.get()
        />
        {failure(writing)}
        {children()}
        <div class="row">
            <CopyButton label="Copy" text=move || text.get() disabled=is_unwritten />
            <button type="button" disabled=is_unwritten on:click=save><Icon path=icons::DOWNLOAD />"Download"</button>
            {embed}
            <Show when=move || is_for_sudokupad.get() && !is_unwritten.get()>
                <a class="button" target="_blank" rel="noreferrer" href=move || text.get()>"Open in SudokuPad"</a>
            </Show>
        </div>
    }
}
