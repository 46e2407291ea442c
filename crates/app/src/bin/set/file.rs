//! The dialog that takes a puzzle out as JSON, and brings one in.

use crate::draft_store::DraftStore;
use leptos::prelude::*;
use madrigal_app::browser::{bytes_of, download};
use madrigal_app::widgets::{CopyButton, Dialog, Field, FileButton, TextField};
use madrigal_solver::deconstruct::{Change, json};
use madrigal_solver::formats::decode;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

pub fn file_dialog(store: DraftStore, open: RwSignal<bool>) -> impl IntoView {
    view! { <Dialog title="File" open>{untrack(|| contents(store, open))}</Dialog> }
}

fn contents(store: DraftStore, open: RwSignal<bool>) -> impl IntoView {
    let written = move || json::write(&store.puzzle.read());
    let field = Field::new("Puzzle as JSON", written(), |text| {
        json::read(text).map_err(|error| format!("Cannot load this: {error}."))
    });
    let load = move || {
        if let Some(puzzle) = untrack(|| field.get()) {
            store.change_or_say(Change::Replace(puzzle));
            open.set(false);
        }
    };
    let problem = RwSignal::new(None);
    let choose = move |file: File| {
        spawn_local(async move {
            let text = text_of(&file).await;
            let is_open = problem.try_set(text.as_ref().err().cloned()).is_none();
            if let (true, Ok(text)) = (is_open, text) {
                field.set_text(text);
                load();
            }
        });
    };
    let save =
        move |_| download(&file_name(&store.puzzle.read().title), "application/json", &written());
    view! {
        <div class="row">
            <button type="button" on:click=save>"Download"</button>
            <CopyButton label="Copy JSON" text=written />
            <FileButton on_open=choose />
        </div>
        <p class="problem" aria-live="polite">{move || problem.get()}</p>
        <TextField field rows=9 />
        <div class="row">
            <button type="button" class="primary" on:click=move |_| load()>"Load"</button>
            <span class="note">"Paste or edit above. Loading can be undone."</span>
        </div>
    }
}

async fn text_of(file: &File) -> Result<String, String> {
    if file.size() > json::LONGEST as f64 {
        return Err(format!("Cannot load {}: {}.", file.name(), json::JsonError::Long));
    }
    let bytes = bytes_of(file, json::LONGEST).await;
    Ok(decode(&bytes.ok_or_else(|| format!("The browser could not read {}.", file.name()))?))
}

fn file_name(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "puzzle.json".into() } else { words.join("-") + ".json" }
}
