//! Browse a grid's unavoidable sets, and try to hit them all.

use crate::parts::{
    button, clue_inks, commentary, last_good, light_differences, solution_field, toggle,
};
use leptos::prelude::*;
use madrigal_app::draw::{Bar, Bars, GridView, Hue};
use madrigal_app::jobs::{JobProgress, Task};
use madrigal_app::widgets::{Readout, Stepper, TextField, Toggle};
use madrigal_solver::CellSet;
use madrigal_solver::seventeen::samples::seventeen_solution;
use madrigal_solver::seventeen::unavoidable::{Catalogue, busiest_cell};
use madrigal_solver::seventeen::uniqueness::{ClassicCheck, UniquenessCheck};
use madrigal_solver::words::grouped;

#[component]
pub fn Unavoidable() -> impl IntoView {
    let field = solution_field(seventeen_solution().to_string());
    let solution = last_good(field);
    let task = Task::following(move || Catalogue::new(solution.get()).ok());
    let clues = RwSignal::new(CellSet::EMPTY);
    let (step, is_swapped) = (RwSignal::new(0), RwSignal::new(false));
    Effect::watch(move || solution.track(), move |(), _, _| clues.set(CellSet::EMPTY), false);
    Effect::watch(move || clues.track(), move |(), _, _| step.set(0), false);

    let known = Memo::new(move |_| task.result(Vec::clone));
    let unhit = Memo::new(move |_| {
        let mut sets = known.get().unwrap_or_default();
        sets.retain(|set| !set.intersects(clues.get()));
        sets
    });
    let check = move || ClassicCheck::new(solution.get());
    // Once the known sets are all hit, only the solver can show another.
    let shown = Memo::new(move |_| {
        known.read().as_ref()?;
        unhit.read().get(step.get()).copied().or_else(|| check().missed_set(clues.get()))
    });
    let inks = move || {
        let solution = solution.get();
        let mut inks = clue_inks(solution.values(), clues.get());
        clues.get().iter().for_each(|cell| inks[cell].wash = Some(Hue::Grey));
        match (shown.get().and_then(|set| check().rival(!set)), is_swapped.get()) {
            (Some(rival), true) => light_differences(&mut inks, &rival, &solution, Hue::Orange),
            (Some(rival), false) => light_differences(&mut inks, &solution, &rival, Hue::Blue),
            (None, _) => {}
        }
        inks
    };
    let story = move || match (shown.get().map(CellSet::len), unhit.read().len()) {
        _ if task.is_running() => "Looking for the sets.".to_owned(),
        _ if known.read().is_none() => "The search for the sets did not finish.".to_owned(),
        (None, _) => {
            "Every unavoidable set is hit, large ones too. The puzzle is proper.".to_owned()
        }
        (Some(size), 0) => {
            format!("All the known sets are hit, yet the solver finds these {size} cells.")
        }
        (Some(size), left) => {
            format!("Unhit set {} of {}, with {size} cells.", step.get() + 1, grouped(left))
        }
    };
    let add_clue = move || {
        let cell = shown.get().and_then(|set| busiest_cell(set, &unhit.read()));
        cell.into_iter().for_each(|cell| toggle(clues, cell));
    };
    let once_known = move |count: usize| known.read().is_some().then(|| grouped(count));
    view! {
        <div class="panes">
            <div class="stack">
                <GridView cells=Signal::derive(inks) label="A solution: pick cells to make them clues" on_pick=move |cell: usize| toggle(clues, cell) />
                {commentary(story)}
                <Stepper step last=Signal::derive(move || unhit.read().len().saturating_sub(1)) pace=700 />
            </div>
            <div class="stack">
                <div class="row">
                    <Toggle on=is_swapped set=move |on: bool| is_swapped.set(on)>"Swap the set"</Toggle>
                    {button("Hit it", add_clue)}
                    {button("Clear", move || clues.set(CellSet::EMPTY))}
                </div>
                <div class="readouts">
                    <Readout name="clues" label="Clues placed" value=move || Some(grouped(clues.get().len())) />
                    <Readout name="unhit" label="Sets not hit" value=move || once_known(unhit.read().len()) />
                </div>
                <Bars bars=Signal::derive(move || by_size(&known.get().unwrap_or_default(), &unhit.read())) />
                <JobProgress task on_retry=move || task.rerun() />
                <TextField field rows=3 />
            </div>
        </div>
    }
}

/// How many sets of each size are not hit yet. None has 5 cells or 7.
fn by_size(known: &[CellSet], unhit: &[CellSet]) -> Vec<Bar> {
    let count = |sets: &[CellSet], size| sets.iter().filter(|set| set.len() == size).count();
    let sizes = [4, 6].into_iter().chain(8..=Catalogue::LARGEST);
    let most = sizes.clone().map(|size| count(known, size)).max().unwrap_or(0).max(1);
    let bar = |size| Bar {
        label: format!("{size} cells"),
        share: count(unhit, size) as f64 / most as f64,
        value: format!("{} of {}", count(unhit, size), count(known, size)),
        hue: Hue::Blue,
    };
    sizes.map(bar).collect()
}
