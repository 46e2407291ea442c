//! Typing in givens, from a newspaper or a book.

use crate::state::WorkbenchState;
use leptos::prelude::*;
use madrigal_app::board::GivensEditor;
use madrigal_app::browser::storage;
use madrigal_solver::Grid;

/// The key in storage of givens that were typed and not yet played.
const DRAFT: &str = "play-draft";

pub fn last_draft() -> Grid {
    storage::get(DRAFT).and_then(|text| text.parse().ok()).unwrap_or(Grid::EMPTY)
}

pub fn typing(state: WorkbenchState) -> AnyView {
    let givens = RwSignal::new(state.draft.get().unwrap_or(Grid::EMPTY));
    Effect::new(move || {
        let typed = givens.get();
        state.draft.update(|draft| *draft = draft.and(Some(typed)));
        _ = storage::set(DRAFT, &typed.to_string());
    });
    let play = move |_| {
        storage::remove(DRAFT);
        state.open(givens.get().into());
    };
    let on_board =
        state.position.read().as_ref().and_then(|position| position.puzzle().as_classic());
    let start_from = |label: &'static str, start: Grid| {
        view! { <button type="button" on:click=move |_| givens.set(start)>{label}</button> }
    };
    view! {
        <div class="stack">
            <GivensEditor givens />
            <div class="desk-tools typing-tools">
                <button type="button" class="primary" on:click=play>"Play it"</button>
                {start_from("Clear", Grid::EMPTY)}
                {on_board.map(|givens| start_from("Last puzzle", givens))}
                <button type="button" on:click=move |_| state.draft.set(None)>"Back"</button>
            </div>
        </div>
    }
    .into_any()
}
