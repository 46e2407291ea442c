//! Seeded draws of 18 clues from Figure 10.

use crate::parts::{button, command_line, commentary, last_good, region_hue, washed_inks};
use crate::rates::{LAST_SAMPLE, rate_line};
use leptos::prelude::*;
use madrigal_app::draw::GridView;
use madrigal_app::jobs::{JobControls, Task, failure};
use madrigal_app::widgets::{Field, Readout, TextField};
use madrigal_solver::seventeen::deletion::{CountCompletions, Deletions};
use madrigal_solver::seventeen::rarity::Rarity;
use madrigal_solver::seventeen::regions::SettlingPairs;
use madrigal_solver::seventeen::samples::{FIGURE_10, grid};
use madrigal_solver::seventeen::sampling::{MOST_DRAWS, Sample, Sampling, draw};
use madrigal_solver::words::grouped;

const SEED: u64 = 17;

/// Only the first hits get a button.
const HITS_LISTED: usize = 24;

#[component]
pub fn SamplingFigure() -> impl IntoView {
    let seed = Field::seed(SEED);
    let draws = Field::count("Draws", "20,000", 1..=MOST_DRAWS);
    let index = Field::count("Show number", "0", 0..=MOST_DRAWS);
    let typed = move || Some(Sampling { seed: seed.get()?, draws: draws.get()? });
    let task = Task::new();
    let run = move || typed().into_iter().for_each(|job| task.start(job));
    let run_long = move || {
        draws.set_text("2,000,000");
        run();
    };
    let rarity = |sample: &Sample| Rarity::of(sample.hits.len() as u64, sample.draws);
    Effect::new(move || {
        if let Some(rarity) = task.result(rarity) {
            LAST_SAMPLE.set(Some(rarity));
        }
    });
    let rate = move || {
        let so_far = task.so_far(|sample| (sample.draws > 0).then(|| rarity(sample)));
        rate_line(&[("Rate", so_far.flatten())], None)
    };

    let hits = Memo::new(move |_| {
        task.so_far(|sample| sample.hits.iter().take(HITS_LISTED).copied().collect::<Vec<_>>())
    });
    // A hit belongs to the seed that was run, whatever has been typed since.
    let show_hit = move |hit: u64| {
        task.job().into_iter().for_each(|job| seed.set_text(job.seed.to_string()));
        index.set_text(grouped(hit));
    };
    let hit_button = move |hit: u64| {
        let is_shown = move || (index.get() == Some(hit)).to_string();
        view! { <button type="button" aria-pressed=is_shown on:click=move |_| show_hit(hit)>{grouped(hit)}</button> }
    };
    let (good_seed, good_draws) = (last_good(seed), last_good(draws));
    let command =
        move || format!("madrigal sample --seed {} --draws {}", good_seed.get(), good_draws.get());
    view! {
        <div class="panes">
            <div class="stack">
                <div class="row top">
                    <TextField field=seed />
                    <TextField field=draws />
                </div>
                <JobControls task on_run=run />
                <div class="row">{button("Try 2,000,000", run_long)}</div>
                <div class="readouts">
                    <Readout name="draws" label="Tested" value=move || task.so_far(|sample| grouped(sample.draws)) />
                    <Readout name="proper" label="Proper" value=move || task.so_far(|sample| grouped(sample.hits.len())) />
                </div>
                {rate}
                <div class="row hits" role="group" aria-label="The hits">
                    <span class="note">{move || if hits.read().iter().flatten().next().is_some() { "Show a hit:" } else { "Any hits will be listed here." }}</span>
                    {move || hits.get().into_iter().flatten().map(hit_button).collect_view()}
                </div>
                {command_line(Signal::derive(command))}
            </div>
            {one_draw(good_seed, index)}
        </div>
    }
}

fn one_draw(seed: Memo<u64>, field: Field<u64>) -> impl IntoView {
    let (solution, index) = (grid(FIGURE_10), last_good(field));
    let choice = Memo::new(move |_| draw(seed.get(), index.get()));
    let pairs = SettlingPairs::default();
    let puzzle = Memo::new(move |_| pairs.puzzle(choice.get()));
    let count = Task::following(move || {
        Some(CountCompletions { puzzle: puzzle.get(), limit: Deletions::LIMIT })
    });
    let story = move || {
        let verdict = count.result(|count| match count.is_one() {
            true => "one completion. It is proper.".to_owned(),
            false => format!("{count} completions."),
        });
        let meanwhile = if count.is_running() { "counting." } else { "not counted." };
        format!("Pairs {}: {}", choice.get(), verdict.as_deref().unwrap_or(meanwhile))
    };
    let inks = move || washed_inks(solution.values(), puzzle.get().filled(), region_hue);
    view! {
        <div class="stack">
            <GridView cells=Signal::derive(inks) label=Signal::derive(move || format!("The puzzle {}", puzzle.get())) />
            {commentary(story)}
            {failure(count)}
            <div class="row beside-field">
                <TextField field />
                {button("Next", move || field.set_text(grouped(index.get() + 1)))}
            </div>
            <code class="note">{move || puzzle.get().to_string()}</code>
        </div>
    }
}
