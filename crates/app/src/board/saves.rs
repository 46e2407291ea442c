//! Saved games by name, and a list of them to open and delete.

use super::Saved;
use super::clock::clock_text;
use crate::browser::storage;
use leptos::prelude::*;
use madrigal_solver::game::{Playable, fingerprint};
use madrigal_solver::puzzle::reconcile::Save;
use madrigal_solver::words::counted;
use std::cell::RefCell;

const FOLDER: &str = "game/";

/// Between a game's name and the rest of the name of a copy of it.
const COPY: char = '~';

thread_local! {
    /// The games that storage would not take, by name. They last until the page is left.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn key(name: &str) -> String {
    FOLDER.to_owned() + name
}

pub(super) fn text(name: &str) -> Option<String> {
    storage::get(&key(name))
}

pub(super) fn store(name: &str, text: &str) -> bool {
    storage::set(&key(name), text).is_ok()
}

pub(super) fn delete(name: &str) {
    storage::remove(&key(name));
}

/// Holds a game that could not be stored, so that it outlives a change of mode. `None` lets it go.
pub(super) fn hold(name: &str, text: Option<String>) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(other, _)| other != name);
        unsaved.extend(text.map(|text| (name.to_owned(), text)));
    });
}

pub(super) fn held(name: &str) -> Option<Saved> {
    UNSAVED.with_borrow(|unsaved| Saved::decode(&unsaved.iter().find(|it| it.0 == name)?.1).ok())
}

/// Whether storage takes anything at all, so that a player can be told before the first move.
pub(super) fn has_room() -> bool {
    let has_room = storage::set("probe", "probe").is_ok();
    storage::remove("probe");
    has_room
}

/// What the names of a game's copies begin with.
pub(super) fn copies_of(name: &str) -> String {
    format!("{name}{COPY}")
}

pub(super) fn keep_copy(name: &str, text: &str) -> bool {
    store(&(copies_of(name) + &fingerprint(text)), text)
}

/// The names that begin with `prefix`, in order.
pub(super) fn names(prefix: &str) -> Vec<String> {
    // A handful, so they are put in order as they come and the bundle needs no sort.
    let mut names: Vec<String> = Vec::new();
    for key in storage::keys(&key(prefix)) {
        let name = &key[FOLDER.len()..];
        names.insert(names.partition_point(|other| other.as_str() < name), name.to_owned());
    }
    names
}

/// The games saved under `prefix`, as they are when the list is shown.
#[component]
pub fn SavedGames(
    #[prop(into)] prefix: String,
    /// Given the name of the game to open.
    #[prop(into)]
    on_open: Callback<String>,
) -> impl IntoView {
    let row = |name| view! { <SavedGameRow name on_open /> };
    view! { <ul class="saved-games">{names(&prefix).into_iter().map(row).collect_view()}</ul> }
}

#[component]
fn SavedGameRow(name: String, on_open: Callback<String>) -> impl IntoView {
    let record = Saved::decode(&text(&name).unwrap_or_default());
    let (title, detail) = match &record {
        Ok(record) => (title(record, name.contains(COPY)), progress(record)),
        Err(error) => ("Unreadable save".into(), format!("It {error}.")),
    };
    let (name, row) = (StoredValue::new(name), NodeRef::<leptos::html::Li>::new());
    let open = move |_| on_open.run(name.get_value());
    // Deleting cannot be undone, so it takes a second press.
    let is_armed = RwSignal::new(false);
    let press = move |_| {
        if let Some(row) = row.get_untracked().filter(|_| is_armed.get_untracked()) {
            delete(&name.read_value());
            row.remove();
        }
        is_armed.set(true);
    };
    view! {
        <li node_ref=row>
            <div><strong>{title}</strong><span class="note">{detail}</span></div>
            {record.is_ok().then(|| view! { <button type="button" on:click=open>"Open"</button> })}
            <button type="button" on:click=press on:blur=move |_| _ = is_armed.try_set(false)>
                {move || if is_armed.get() { "Delete for good?" } else { "Delete" }}
            </button>
        </li>
    }
}

fn title(record: &Saved, is_copy: bool) -> String {
    let puzzle = record.history.now().puzzle();
    let title = match puzzle.title.as_str() {
        "" => {
            format!(
                "{0}×{0} with {1}",
                puzzle.geometry.size,
                counted(puzzle.clues.len(), "clue", "clues")
            )
        }
        title => title.to_owned(),
    };
    if is_copy { title + " (copy)" } else { title }
}

fn progress(record: &Saved) -> String {
    let (now, time) = (record.history.now(), clock_text(record.clock()));
    if now.is_solved() {
        return format!("Solved in {time}");
    }
    let digits = counted(now.position().filling().iter().flatten().count(), "digit", "digits");
    format!("{digits}, {}, {time}", counted(record.history.cursor(), "move", "moves"))
}
