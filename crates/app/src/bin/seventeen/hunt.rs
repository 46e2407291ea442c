//! The real method on one grid, resumable after Cancel or a reload.

use crate::hunt_state::HuntState;
use crate::parts::{
    button, clue_inks, command_line, commentary, last_good, solution_field, washed_inks,
};
use crate::saved_hunts;
use leptos::prelude::*;
use madrigal_app::draw::{GridView, Hue};
use madrigal_app::jobs::{JobControls, Status, TaskStatus};
use madrigal_app::widgets::{CopyButton, Field, Readout, Stepper, TextField};
use madrigal_solver::job::Job;
use madrigal_solver::rng::Rng;
use madrigal_solver::seventeen::hunt::Progress;
use madrigal_solver::seventeen::samples::{RICHEST, seventeen_solution};
use madrigal_solver::words::{counted, duration, grouped};
use madrigal_solver::{CellSet, Grid, generate};

/// The number of classes of grids, by Russell and Jarvis.
const CLASSES: f64 = 5_472_730_538.0;

#[component]
pub fn HuntFigure() -> impl IntoView {
    let dealt = StoredValue::new(Rng::new(0));
    let deal = move || generate::random_grid(&mut dealt.write_value());
    let latest = saved_hunts::latest();
    let notice = RwSignal::new(latest.clone().err());
    let (grid, clues) =
        latest.ok().flatten().map_or_else(|| (deal(), 16), |p| (p.rest.grid, p.rest.clues));
    let grid_field = solution_field(grid.to_string());
    let clues_field = Field::count("Clues", clues.to_string(), 0..=81);
    let (grid, clues) = (last_good(grid_field), last_good(clues_field));
    let state = HuntState::new(Memo::new(move |_| (grid.get(), clues.get() as u8)), notice);
    let command = move || format!("echo {} | madrigal hunt --clues {}", grid.get(), clues.get());
    let is_ready =
        Signal::derive(move || grid_field.get().is_some() && clues_field.get().is_some());
    view! {
        <div class="panes">
            <div class="stack">
                <div class="row" role="group" aria-label="Solutions to try">
                    {button("Random", move || grid_field.set_text(deal().to_string()))}
                    {button("Our puzzle’s", move || grid_field.set_text(seventeen_solution().to_string()))}
                    {button("The richest", move || grid_field.set_text(RICHEST))}
                </div>
                <TextField field=grid_field rows=3 />
                <TextField field=clues_field />
                {commentary(move || state.forecast())}
                {controls(state, is_ready)}
                {readouts(state)}
                {move || notice.get().map(|text| view! { <p class="notice" role="status">{text}</p> })}
            </div>
            {finds(state, grid)}
        </div>
        {command_line(Signal::derive(command))}
    }
}

fn controls(state: HuntState, is_ready: Signal<bool>) -> impl IntoView {
    let HuntState { survey, hunt, is_waiting, .. } = state;
    let label = Signal::derive(move || match state.unfinished() {
        Some(Progress { rest, .. }) if !hunt.is_running() => {
            format!("Run on from {}%", (100.0 * rest.share_done()) as u32)
        }
        _ => "Run the hunt".to_owned(),
    });
    // A hunt that waits for its survey shows that instead, so that Run is never met with silence.
    let is_held_up = Memo::new(move |_| match survey.status() {
        Status::Running => is_waiting.get(),
        status => matches!(status, Status::Failed(_) | Status::Cancelled),
    });
    let run = move || {
        if is_held_up.get() && !survey.is_running() {
            survey.rerun();
        }
        is_waiting.set(is_ready.get());
    };
    move || {
        let task: TaskStatus = if is_held_up.get() { survey.into() } else { hunt.into() };
        view! { <JobControls task label on_run=run /> }
    }
}

fn readouts(state: HuntState) -> impl IntoView {
    let found = move || {
        let Progress { rest, puzzles } = state.progress.get()?;
        let count = grouped(puzzles.len());
        Some(if rest.parts() == 0 { count } else { format!("at least {count}") })
    };
    let left = move || {
        state.pace().map(|(left, _)| if left > 0.0 { duration(left) } else { "none".into() })
    };
    let all = move || state.pace().map(|(_, whole)| duration(whole * CLASSES));
    view! {
        <div class="readouts two">
            <Readout name="found" label="Proper puzzles" value=found />
            <Readout name="left" label="Time left" value=left />
            <Readout name="all-grids" label="Every class, at this pace" value=all />
        </div>
    }
}

fn finds(state: HuntState, grid: Memo<Grid>) -> impl IntoView {
    let progress = state.progress;
    let as_lines = move || {
        let puzzles = progress.get().map(|progress| progress.puzzles).unwrap_or_default();
        puzzles
            .into_iter()
            .map(|clues| format!("{}\n", grid.get().keeping(clues)))
            .collect::<String>()
    };
    let step = RwSignal::new(0);
    let last = Memo::new(move |_| {
        progress.read().as_ref().map_or(0, |progress| progress.puzzles.len().saturating_sub(1))
    });
    let place = move || step.get().min(last.get());
    let shown = Memo::new(move |_| progress.read().as_ref()?.puzzles.get(place()).copied());
    let puzzle = move || grid.get().keeping(shown.get().unwrap_or(CellSet::ALL));
    let inks = move || match shown.get() {
        Some(clues) => washed_inks(grid.get().values(), clues, |_| Hue::Green),
        None => clue_inks(grid.get().values(), CellSet::ALL),
    };
    let story = Memo::new(move |_| {
        let finished = progress.read().as_ref().map(|p| p.rest).filter(|rest| rest.parts() == 0);
        match (shown.get(), finished) {
            (Some(_), _) => format!("Find {}: {}", place() + 1, puzzle()),
            (None, Some(hunt)) => {
                format!(
                    "Proved: no proper puzzle here has {}.",
                    counted(hunt.clues, "clue", "clues")
                )
            }
            (None, None) => "Any puzzle that is found will show here.".to_owned(),
        }
    });
    view! {
        <div class="stack">
            <GridView cells=Signal::derive(inks) label=Signal::derive(move || format!("The digits {}", puzzle())) />
            {commentary(move || story.get())}
            <Stepper step last pace=700 />
            <div class="row centred" class:withheld=move || progress.read().is_none()>
                <CopyButton label="Copy the finds" text=as_lines />
                {button("Start over", move || state.start_over())}
            </div>
        </div>
    }
}
