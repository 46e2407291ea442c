//! The polynomial algorithm on four sizes of board: pass by pass, and against the clock.

use crate::shared::latest;
use leptos::prelude::*;
use madrigal_app::draw::{Axis, Chart, GridView, Hue, Ink, Plot, Series, Shape, Tone};
use madrigal_app::jobs::{JobControls, Sequence, Task, failure};
use madrigal_app::widgets::{Choice, Field, Stepper, TextField};
use madrigal_solver::reasoning::{BOX_SIZES, DealJob, Dealt, RepeatJob, set_count};
use madrigal_solver::words::grouped;

#[component]
pub fn Matching() -> impl IntoView {
    let seed = Field::seed(1);
    // The seed of the run, whatever the reader types while it goes on.
    let timed_seed = StoredValue::new(0);
    let timings = [(); 4].map(|()| Task::<RepeatJob>::new());
    let steps = BOX_SIZES.zip(timings).flat_map(|(box_size, timing)| {
        let dealing = Task::new();
        let deal = move |()| dealing.start(DealJob { seed: timed_seed.get_value(), box_size });
        let time = move |()| {
            if let Some(Some(dealt)) = dealing.result(Clone::clone) {
                timing.start(RepeatJob { puzzle: dealt.puzzle().clone() });
            }
        };
        [(dealing.into(), Callback::new(deal)), (timing.into(), Callback::new(time))]
    });
    let sequence = Sequence::new(steps.collect());
    let run = move || {
        if let Some(seed) = seed.get() {
            timed_seed.set_value(seed);
            sequence.start();
        }
    };
    view! {
        <div class="panes">
            {passes(seed)}
            <div class="stack">
                <TextField field=seed />
                <JobControls task=sequence label="Run all four" on_run=run />
                {times(timings)}
            </div>
        </div>
    }
}

fn size_in_words(box_size: u8) -> String {
    format!("{0}×{0}", box_size * box_size)
}

fn passes(seed: Field<u64>) -> AnyView {
    let (box_size, step) = (RwSignal::new(4), RwSignal::new(2));
    let dealing =
        Task::following(move || Some(DealJob { seed: seed.get()?, box_size: box_size.get() }));
    let dealt = latest(dealing, |_, dealt| dealt.clone());
    let last =
        Signal::derive(move || dealt.read().as_ref().map_or(0, |dealt| dealt.passes.len() - 1));
    let number = move || step.get().min(last.get());
    let cells = Signal::derive(move || {
        dealt.read().as_ref().map(|dealt| inks(dealt, number())).unwrap_or_default()
    });
    let summary = Signal::derive(move || {
        if dealing.is_running() {
            return format!("Dealing a puzzle: {}%", (dealing.progress() * 100.0) as u32);
        }
        let cells = cells.read();
        let (filled, all) = (cells.iter().filter(|ink| ink.value != 0).count(), cells.len());
        format!("Pass {} of {}: {filled} of {all} cells are known.", number(), last.get())
    });
    let width = Memo::new(move |_| {
        dealt.read().as_ref().map_or(4, |dealt| dealt.puzzle().box_size() as u8)
    });
    let grid = move || view! { <GridView shape=Shape::boxed(width.get(), width.get()) cells label=summary /> };
    let options: Vec<_> = BOX_SIZES.map(|size| (size, size_in_words(size))).collect();
    view! {
        <div class="stack">
            <Choice label="Board" value=box_size options />
            {grid}
            <Stepper step last pace=500 />
            <p aria-live=move || if dealing.is_running() { "off" } else { "polite" }>{summary}</p>
            {failure(dealing)}
        </div>
    }
    .into_any()
}

fn inks(dealt: &Dealt, number: usize) -> Vec<Ink> {
    let (puzzle, passes) = (dealt.puzzle(), &dealt.passes);
    let (now, before) = (&passes[number], &passes[number.saturating_sub(1)]);
    let ink = |cell| Ink {
        value: now.digit(cell).unwrap_or_default() as u8,
        tone: if puzzle.digit(cell).is_some() { Tone::Given } else { Tone::Entered },
        wash: (now.digit(cell) != before.digit(cell)).then_some(Hue::Blue),
        ..Ink::default()
    };
    (0..puzzle.side().pow(2)).map(ink).collect()
}

fn times(timings: [Task<RepeatJob>; 4]) -> impl IntoView {
    let microseconds =
        |task: Task<RepeatJob>| task.result(|&solves| task.seconds() * 1e6 / solves as f64);
    let plot = Signal::derive(move || {
        let point = |(size, task): (u8, _)| Some((f64::from(size).powi(4), microseconds(task)?));
        let points: Vec<_> = BOX_SIZES.zip(timings).filter_map(point).collect();
        Plot {
            x: Axis::log("Cells").reaching(10.0).reaching(1000.0),
            y: Axis::log("Microseconds for one puzzle").reaching(1.0).reaching(10_000.0),
            series: vec![Series::new("", Hue::Blue).line(points.clone()).dots(points)],
        }
    });
    let rows = BOX_SIZES.zip(timings).map(|(size, task)| {
        let time = move || microseconds(task).map_or("–".into(), |time| format!("{} µs", grouped(time.ceil() as u64)));
        view! {
            <tr>
                <th scope="row">{size_in_words(size)}</th>
                <td class="number">{grouped(set_count(size))}</td>
                <td class="number"><output name=format!("time-{}", size * size) aria-live="off">{time}</output></td>
            </tr>
        }
    });
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">"Board"</th>
                    <th scope="col" class="number">"Sets to track"</th>
                    <th scope="col" class="number">"Time by matching"</th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        <Chart plot label="The times of the table against the number of cells, on logarithmic axes" />
    }
}
