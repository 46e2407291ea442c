//! The dialog that draws a cage around the selected cells, or changes the one that holds them.

use crate::draft_store::DraftStore;
use crate::number_field::NumberField;
use leptos::html::Input;
use leptos::prelude::*;
use madrigal_app::board::Selection;
use madrigal_app::widgets::Dialog;
use madrigal_solver::deconstruct::Change;
use madrigal_solver::words::parse_count;

/// The sum of all nine digits.
const GREATEST_SUM: u64 = 45;

pub fn cage_dialog(store: DraftStore, selection: Selection, open: RwSignal<bool>) -> impl IntoView {
    view! { <Dialog title="Cage" open>{untrack(|| form(store, selection, open))}</Dialog> }
}

fn form(store: DraftStore, selection: Selection, open: RwSignal<bool>) -> impl IntoView {
    let (cells, cages) =
        (selection.cells(), Vec::from_iter(store.puzzle.read().rules.cages().cloned()));
    let holder = cages.iter().find(|cage| cells.iter().all(|cell| cage.cells.contains(cell)));
    let touches_cage = cages.iter().any(|cage| cells.iter().any(|cell| cage.cells.contains(cell)));
    let present_sum = holder.and_then(|cage| cage.sum).map(|sum| sum.to_string());
    let text = RwSignal::new(present_sum.unwrap_or_default());
    let action = if holder.is_some() { "Set the sum" } else { "Draw the cage" };

    let (input, problem) = (NodeRef::<Input>::new(), RwSignal::new(None));
    input.on_load(|input| {
        // The dialog has to open before anything in it can have the focus.
        request_animation_frame(move || {
            _ = input.focus();
            input.select();
        });
    });
    let finish = move |outcome: Result<(), String>| match outcome {
        Ok(()) => open.set(false),
        Err(reason) => problem.set(Some(reason)),
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = Some(text.get_untracked()).filter(|text| !text.trim().is_empty());
        let sum = text.map(|text| parse_count("The sum", &text, 0..=GREATEST_SUM)).transpose();
        finish(sum.and_then(|sum| {
            store.change(Change::Cage(selection.cells(), sum.map(|sum| sum as u8)))
        }));
    };
    let remove = move |_| finish(store.change(Change::Uncage(selection.cells())));
    view! {
        <form class="stack" on:submit=submit>
            <p class="note">"Its digits differ, and an empty cell adds nothing. It need not have a sum."</p>
            <div>
                <NumberField
                    id="cage-sum"
                    label=Signal::stored(Some("Sum"))
                    text
                    on_input=move |typed| text.set(typed)
                    problem_id="cage-problem"
                    input
                />
                <p class="problem" id="cage-problem" aria-live="polite">{move || problem.get()}</p>
            </div>
            <div class="row">
                <button type="submit" class="primary">{action}</button>
                <button type="button" hidden=!touches_cage on:click=remove>"Remove the cage"</button>
            </div>
        </form>
    }
}
