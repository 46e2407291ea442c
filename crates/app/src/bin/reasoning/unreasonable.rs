//! Proper puzzles on which the six rules stall, and what breaks the stall.

use crate::shared::{latest, scene_grid, step_in_words};
use leptos::prelude::*;
use madrigal_app::browser::site_url;
use madrigal_app::jobs::{JobControls, Task, failure};
use madrigal_app::widgets::{Choice, Field, Readout, TextField, Toggle};
use madrigal_solver::reasoning::{Rung, Scene, SceneJob, StallJob, samples};
use madrigal_solver::words::grouped;

#[component]
pub fn Unreasonable() -> impl IntoView {
    let options = vec![
        (SceneJob::Stall(samples::x_wing()), "Counting"),
        (SceneJob::Ring(samples::ring()), "Ring"),
        (SceneJob::Stall(samples::beyond()), "No fish"),
    ];
    let shown = RwSignal::new(options[0].0);
    let staging = Task::following(move || Some(shown.get()));
    let scene = latest(staging, |_, scene| scene.clone());
    let shows_step = RwSignal::new(true);
    let words = move || scene.read().as_ref().map(|scene| in_words(scene, shows_step.get()));
    view! {
        <div class="panes">
            <div class="stack">
                <Choice label="Example" value=shown options />
                {scene_grid(scene, shows_step.into())}
                <Toggle on=shows_step set=move |on| shows_step.set(on)>"Show what breaks the stall"</Toggle>
            </div>
            <div class="stack">
                <div class="stack stall-words" aria-live="polite">{words}</div>
                {failure(staging)}
                {search(shown)}
            </div>
        </div>
    }
}

fn in_words(scene: &Scene, shows_step: bool) -> impl IntoView + use<> {
    let stall = format!(
        "From {} clues, the six rules fix {} cells and leave {} candidates in the rest.",
        scene.givens.filled().len(),
        scene.grid.filled().len(),
        scene.candidates.iter().map(|each| each.len()).sum::<usize>()
    );
    let sequel = if scene.rules_finish {
        "After that, the six rules finish the puzzle. "
    } else {
        "After that, the six rules stall again. "
    };
    view! {
        <p>{stall}</p>
        {step_in_words(scene).filter(|_| shows_step)}
        <p>
            {shows_step.then_some(sequel)}
            <a href=site_url(&format!("play/#puzzle={}", scene.givens))>"Play it yourself."</a>
        </p>
    }
}

/// Looks for another such puzzle, and shows it.
fn search(shown: RwSignal<SceneJob>) -> impl IntoView {
    let (seed, rung, task) = (Field::seed(1), RwSignal::new(None), Task::<StallJob>::new());
    let run = move || {
        if let Some(seed) = seed.get() {
            task.start(StallJob { seed, rung: rung.get() });
        }
    };
    Effect::new(move || {
        if let Some(Some(puzzle)) = task.result(|report| report.found) {
            shown.set(SceneJob::Stall(puzzle));
        }
    });
    let options = vec![
        (None, "Anything"),
        (Some(Rung::XWing), "X-Wing"),
        (Some(Rung::Swordfish), "Swordfish"),
    ];
    let found = move || {
        task.result(|report| {
            report.found.map_or("None found".into(), |puzzle| grouped(puzzle.filled().len()))
        })
    };
    view! {
        <h3>"Find another"</h3>
        <div class="row top">
            <Choice label="That needs" value=rung options />
            <TextField field=seed />
        </div>
        <JobControls task label="Run the search" on_run=run />
        <div class="readouts">
            <Readout name="tried" label="Puzzles tried" value=move || task.so_far(|report| grouped(report.tried)) />
            <Readout name="clues" label="Clues in the find" value=found />
        </div>
    }
}
