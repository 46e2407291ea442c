//! Count a grid's symmetries, and watch one carry it onto itself.

use crate::parts::{button, commentary, solution_field};
use leptos::prelude::*;
use madrigal_app::draw::{GridView, Hue, Shape};
use madrigal_app::jobs::{JobControls, Task};
use madrigal_app::widgets::{Choice, Readout, Slider, Stepper, TextField};
use madrigal_solver::rng::Rng;
use madrigal_solver::seventeen::orders::Orders;
use madrigal_solver::symmetry::{Symmetry, automorphisms};
use madrigal_solver::words::{grouped, joined};
use madrigal_solver::{Digit, Grid, generate};

/// Each grid's output, and its label.
const GRIDS: [(&str, &str); 4] = [
    ("figure-10", "Figure 10"),
    ("formula", "Formula"),
    ("shuffled", "Shuffled"),
    ("custom", "Yours"),
];
const CUSTOM: usize = 3;

// The steps of the animation, after the start.
const MOVED: usize = 1;
const RENAMED: usize = 2;

#[component]
pub fn Automorphisms() -> impl IntoView {
    let field = solution_field(String::new());
    let job = move || match field.is_blank() {
        true => Some(Orders::of_samples()),
        false => Orders::of_samples().with(field.get()?).ok(),
    };
    let task = Task::<Orders>::new();
    let readout = move |(index, (name, label)): (usize, (&'static str, &'static str))| {
        let is_current = move || {
            index < CUSTOM
                || task.job().and_then(|job| job.grids().get(CUSTOM).copied()) == field.get()
        };
        let order =
            move || task.so_far(|orders| orders.get(index).map(grouped))?.filter(|_| is_current());
        view! { <Readout name label value=order /> }
    };

    let chosen = RwSignal::new(0);
    let custom = Memo::new(move |_| field.get());
    Effect::new(move || {
        if custom.get().is_some() {
            chosen.set(CUSTOM);
        }
    });
    let watched = Memo::new(move |_| {
        Orders::of_samples()
            .grids()
            .get(chosen.get())
            .copied()
            .or(custom.get())
            .unwrap_or(Grid::EMPTY)
    });
    let dealt = StoredValue::new(Rng::new(0));
    let deal = move || field.set_text(generate::random_grid(&mut dealt.write_value()).to_string());
    let options = GRIDS.iter().map(|&(_, label)| label).enumerate().collect::<Vec<_>>();
    view! {
        <div class="panes">
            <div class="stack">
                <JobControls task label="Run the counts" on_run=move || job().into_iter().for_each(|job| task.start(job)) />
                <div class="readouts two">{GRIDS.into_iter().enumerate().map(readout).collect_view()}</div>
                <TextField field rows=3 placeholder="Paste 81 digits of your own" />
                <div class="row">{button("Deal a random one", deal)}</div>
            </div>
            <div class="stack">
                <Choice label="Watch" value=chosen options />
                {animation(watched)}
            </div>
        </div>
    }
}

fn animation(grid: Memo<Grid>) -> impl IntoView {
    let group = Memo::new(move |_| automorphisms(&grid.get()).unwrap_or_default());
    let last = Signal::derive(move || group.read().len().saturating_sub(1));
    let (index, step) = (RwSignal::new(0), RwSignal::new(0));
    // The middle of the list moves more than its first entries do.
    Effect::new(move || index.set(group.read().len() / 2));
    let symmetry =
        Memo::new(move |_| group.read().get(index.get()).copied().unwrap_or(Symmetry::IDENTITY));
    let back = Memo::new(move |_| symmetry.get().inverse());

    let tile = move |cell: usize| {
        let digit = move || {
            let digit = grid.get().get(cell)?;
            Some(if step.get() >= RENAMED { symmetry.get().relabel(digit) } else { digit })
        };
        let place = move || {
            let place = if step.get() >= MOVED { back.get().source(cell) } else { cell };
            let (x, y) = Shape::CLASSIC.centre(place);
            format!("translate({x}px,{y}px)")
        };
        let hue = move || digit().map_or("blank", |digit| Hue::nth(digit.index()).class());
        view! {
            <g class=hue style:transform=place>
                <rect x="-17" y="-17" width="34" height="34" rx="5" />
                <text y="8">{move || digit().map(Digit::get)}</text>
            </g>
        }
    };
    let story = move || match step.get() {
        _ if group.read().is_empty() => "Paste a complete solution, or deal one.".to_owned(),
        _ if symmetry.get() == Symmetry::IDENTITY => {
            "Doing nothing counts as a symmetry.".to_owned()
        }
        0 => "Press play, or step forward, to move the cells.".to_owned(),
        MOVED if symmetry.get().transposes() => "Transposed, with the lines shuffled.".to_owned(),
        MOVED => "The rows and columns are shuffled.".to_owned(),
        _ => {
            let names = joined(Digit::all().map(|digit| symmetry.get().relabel(digit)), "");
            format!("Rename 123456789 to {names}, and it is as it was.")
        }
    };
    view! {
        <GridView cells=Vec::new() label=Signal::derive(move || format!("The solution {}", grid.get()))>
            <g class="tiles">{(0..81).map(tile).collect_view()}</g>
        </GridView>
        {commentary(story)}
        <Stepper step last=RENAMED pace=1500 />
        <Slider label="Symmetry number" value=index max=last describe=|index| (index + 1).to_string() />
    }
}
