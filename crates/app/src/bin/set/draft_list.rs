//! The dialog that lists the drafts, to open, delete or add to.

use crate::draft_store::DraftStore;
use crate::drafts::{self, Place};
use leptos::prelude::*;
use madrigal_app::browser::{site_url, storage};
use madrigal_app::widgets::Dialog;
use madrigal_solver::deconstruct::Draft;
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::puzzle::reconcile::Save;
use madrigal_solver::puzzle::rules::Rule;
use madrigal_solver::words::counted;
use web_sys::MouseEvent;

pub fn drafts_dialog(store: DraftStore, open: RwSignal<bool>) -> impl IntoView {
    view! { <Dialog title="Drafts" open>{untrack(|| contents(store, open))}</Dialog> }
}

pub fn title(puzzle: &Puzzle) -> String {
    if puzzle.title.trim().is_empty() { "Untitled".into() } else { puzzle.title.clone() }
}

fn contents(store: DraftStore, open: RwSignal<bool>) -> impl IntoView {
    let (unsaved, mut ids) = (store.unsaved(), drafts::ids());
    ids.retain(|id| !unsaved.contains_key(id));
    ids.extend(unsaved.keys().cloned());
    let is_empty = ids.is_empty();
    let rows = ids.into_iter().map(|id| row(store, open, unsaved.get(&id).cloned(), id));
    let rows = rows.collect_view();
    let start = move |_| {
        store.go_to(Place::Blank(store.puzzle.read_untracked().geometry.size));
        open.set(false);
    };
    view! {
        <p class="note" hidden=!is_empty>"No draft yet. A puzzle is listed here once you edit it."</p>
        <ul class="items" hidden=is_empty>{rows}</ul>
        <div class="row">
            <button type="button" class="primary" on:click=start>"New draft"</button>
            <a href=site_url("saved/")>"All that is saved"</a>
        </div>
    }
}

fn row(store: DraftStore, open: RwSignal<bool>, unsaved: Option<Puzzle>, id: String) -> AnyView {
    let (key, is_unsaved) = (drafts::key(&id), unsaved.is_some());
    let stored = || Draft::decode(&storage::get(&key).unwrap_or_default());
    let puzzle = unsaved.map_or_else(|| stored().map(|draft| draft.0.now().clone()), Ok);
    let (name, detail) = match &puzzle {
        Ok(puzzle) if drafts::is_copy(&id) => (title(puzzle) + " (copy)", summary(puzzle)),
        Ok(puzzle) => (title(puzzle), summary(puzzle)),
        Err(error) => ("Unreadable draft".into(), format!("It {error}.")),
    };
    let is_readable = puzzle.is_ok();
    let place = StoredValue::new(Place::Draft(id));
    let is_shown = move || *store.place.read() == *place.read_value();
    let (is_deleted, problem) = (RwSignal::new(false), RwSignal::new(None));
    let was_shown = StoredValue::new(false);
    let attribute = key.clone();
    // One button does both, so that it keeps the focus.
    let delete_or_undo = move |event: MouseEvent| {
        if event.detail() > 1 {
            return;
        }
        let is_undoing = is_deleted.get_untracked();
        let outcome = match (is_undoing, storage::get(&key)) {
            (false, _) => storage::discard(&key),
            (true, None) => storage::restore(&key),
            // Another tab has gone on with it since.
            (true, Some(_)) => Ok(()),
        };
        problem.set(outcome.err().map(|_| "Not done: this browser’s storage is blocked or full."));
        if outcome.is_err() {
            return;
        }
        is_deleted.set(!is_undoing);
        if !is_undoing {
            was_shown.set_value(untrack(is_shown));
        }
        if was_shown.get_value() {
            store.replace_with(if is_undoing { place.get_value() } else { Place::usual() });
        }
    };
    let show = move |_| {
        store.go_to(place.get_value());
        open.set(false);
    };
    let state = move || match (is_deleted.get(), is_unsaved, is_shown()) {
        (true, ..) => "Deleted. ",
        (_, true, _) => "Not saved. ",
        (.., true) => "In the editor. ",
        _ => "",
    };
    view! {
        <li data-key=attribute class:deleted=is_deleted>
            <div>
                <strong>{name}</strong>
                <span class="note"><span aria-live="polite">{state}</span>{detail}</span>
                <span class="problem" aria-live="polite">{move || problem.get()}</span>
            </div>
            <button type="button" hidden=move || !is_readable || is_deleted.get() on:click=show>"Open"</button>
            <button type="button" hidden=is_unsaved on:click=delete_or_undo>
                {move || if is_deleted.get() { "Undo" } else { "Delete" }}
            </button>
        </li>
    }
    .into_any()
}

fn summary(puzzle: &Puzzle) -> String {
    let is_other = |rule: &&Rule| !matches!(rule, Rule::Cage(_) | Rule::Neighbours(_));
    let clues =
        counted(puzzle.clues.len() + puzzle.rules.iter().filter(is_other).count(), "clue", "clues");
    let cages = counted(puzzle.rules.cages().count(), "cage", "cages");
    format!("{0}×{0}, {clues}, {cages}", puzzle.geometry.size)
}
