//! What holds for the whole puzzle: its neighbour rules, its names and its size.

use crate::desk::Desk;
use leptos::prelude::*;
use madrigal_app::board::{Forbidden, NEIGHBOURS_MAY_NOT};
use madrigal_app::browser::fresh_id;
use madrigal_app::widgets::Toggle;
use madrigal_solver::deconstruct::Change;
use madrigal_solver::neighbours::NeighbourRule;
use madrigal_solver::puzzle::{LONGEST_NAME, Puzzle, SIZES};

pub fn rules(desk: Desk) -> AnyView {
    let toggle = |rule: NeighbourRule| {
        let on = Signal::derive(move || desk.puzzle.read().rules.contains(rule));
        let set = move |_: bool| desk.change_or_say(Change::Switch(rule));
        view! { <Toggle on set><Forbidden rule /></Toggle> }
    };
    view! {
        <fieldset class="setter-rules">
            <legend>{NEIGHBOURS_MAY_NOT}</legend>
            {Vec::from(NeighbourRule::ALL.map(toggle))}
        </fieldset>
    }
    .into_any()
}

pub fn settings(desk: Desk) -> AnyView {
    let problem = RwSignal::new(None);
    Effect::new(move || {
        desk.puzzle.track();
        problem.set(None);
    });
    let change = move |change| problem.set(desk.change(change).err());
    let start_over = move |puzzle| {
        change(Change::Replace(puzzle));
        desk.say("Undo brings back the puzzle that was here.");
    };
    let name = |label: &'static str, read: fn(Puzzle) -> String, write: fn(String) -> Change| {
        let id = fresh_id();
        view! {
            <div class="field">
                <label for=id.clone()>{label}</label>
                <input
                    id=id
                    type="text"
                    maxlength=LONGEST_NAME.to_string()
                    prop:value=move || read(desk.puzzle.get())
                    on:change=move |event| change(write(event_target_value(&event)))
                />
            </div>
        }
    };
    let size = move || {
        // A size that is refused has to be taken back out of the menu.
        problem.track();
        desk.puzzle.read().size.to_string()
    };
    let option =
        |size: u8| view! { <option value=size.to_string()>{format!("{size}×{size}")}</option> };
    let resize =
        move |event| change(Change::Resize(event_target_value(&event).parse().unwrap_or(0)));
    let blank = move || Puzzle::blank(desk.puzzle.read().size);
    view! {
        <div class="setter-settings">
            {name("Title", |puzzle| puzzle.title, Change::Title)}
            {name("Author", |puzzle| puzzle.author, Change::Author)}
            <div class="field">
                <label for="size">"Size"</label>
                <select id="size" aria-describedby="size-problem" prop:value=size on:change=resize>
                    {SIZES.map(option).collect_view()}
                </select>
            </div>
            <div class="row">
                <button type="button" on:click=move |_| start_over(blank())>"Start from nothing"</button>
                <button type="button" on:click=move |_| start_over(Puzzle::madrigal())>"Start from Madrigal"</button>
            </div>
            <p class="problem" id="size-problem" aria-live="polite">{move || problem.get()}</p>
        </div>
    }
    .into_any()
}
