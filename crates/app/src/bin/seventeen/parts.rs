//! Pieces that several of the chapter's figures use.

use leptos::prelude::*;
use madrigal_app::draw::{Hue, Ink, Tone};
use madrigal_app::jobs::Task;
use madrigal_app::widgets::{CopyButton, Field};
use madrigal_solver::seventeen::deletion::Deletions;
use madrigal_solver::seventeen::regions::region_of;
use madrigal_solver::symmetry::check_solved;
use madrigal_solver::words::sentence;
use madrigal_solver::{Cell, CellSet, Grid};

/// A field for a complete solution.
pub fn solution_field(text: String) -> Field<Grid> {
    Field::grid("Grid", text, |grid| check_solved(&grid).map(|()| grid).map_err(sentence))
}

/// A field's value, which stays as it was while the text is bad. The first text must be good.
pub fn last_good<T: Clone + PartialEq + Send + Sync + 'static>(field: Field<T>) -> Memo<T> {
    Memo::new(move |last: Option<&T>| {
        field.get().or_else(|| last.cloned()).expect("a field starts with a good value")
    })
}

pub fn toggle(clues: RwSignal<CellSet>, cell: usize) {
    clues.update(|clues| *clues ^= CellSet::only(cell));
}

/// The digits of a solution of any size: its `clues` bold, and the rest faint.
pub fn clue_inks(solution: &[u8], clues: CellSet) -> Vec<Ink> {
    let ink = |(cell, &value): (usize, &u8)| {
        let tone = if clues.contains(cell) { Tone::Given } else { Tone::Faint };
        Ink { value, tone, ..Ink::default() }
    };
    solution.iter().enumerate().map(ink).collect()
}

/// The same, with the clues on a colour.
pub fn washed_inks(solution: &[u8], clues: CellSet, hue: fn(usize) -> Hue) -> Vec<Ink> {
    let mut inks = clue_inks(solution, clues);
    clues.iter().for_each(|cell| inks[cell].wash = Some(hue(cell)));
    inks
}

pub fn region_hue(cell: usize) -> Hue {
    use Hue::*;
    // Pink and red are too alike to be neighbours.
    [Blue, Orange, Green, Purple, Gold, Teal, Pink, Grey, Red][region_of(cell)]
}

/// Marks the cells in which `shown` and `other` differ, and gives them the digits of `shown`.
pub fn light_differences(inks: &mut [Ink], shown: &Grid, other: &Grid, hue: Hue) {
    for cell in shown.differences(other).iter() {
        let ink = Ink::new(shown.get(cell), Tone::Entered);
        inks[cell] = Ink { wash: Some(hue), ring: Some(hue), ..ink };
    }
}

pub fn button(label: &'static str, action: impl Into<Callback<()>>) -> impl IntoView {
    let action = action.into();
    view! { <button type="button" on:click=move |_| action.run(())>{label}</button> }
}

/// A line that says what the drawing shows, in room that is kept for it.
pub fn commentary(text: impl Fn() -> String + Send + Sync + 'static) -> impl IntoView {
    let text = Signal::derive(text);
    view! { <p class="commentary" aria-live="polite">{move || text.get()}</p> }
}

/// The command that does the same without a browser.
pub fn command_line(line: Signal<String>) -> impl IntoView {
    view! {
        <div class="command">
            <pre><code>{move || line.get()}</code></pre>
            <CopyButton label="Copy" text=move || line.get() />
        </div>
    }
}

/// A button for each clue, with its number of completions once `task` has taken it away.
#[component]
pub fn ClueButtons(
    #[prop(into)] clues: Signal<CellSet>,
    task: Task<Deletions>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_pick: Callback<(usize,)>,
) -> impl IntoView {
    let clue_button = move |cell: usize| {
        let count = move || {
            task.so_far(|deletions| {
                let deletion = deletions.iter().find(|d| d.cell == cell && d.is_counted())?;
                Some(deletion.completions().to_string())
            })
        };
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == Some(cell)).to_string()
                on:click=move |_| on_pick.run((cell,))
            >
                <small>{Cell::at(cell, 9).to_string()}</small>
                " "
                <span>{move || count().flatten().unwrap_or_else(|| "–".into())}</span>
            </button>
        }
    };
    view! {
        <div class="clue-buttons" role="group" aria-label="What is left without each clue">
            {move || clues.get().iter().map(clue_button).collect_view()}
        </div>
    }
}
