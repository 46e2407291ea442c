//! Take any clue from a proper puzzle, and see what else then fits.

use crate::parts::{ClueButtons, clue_inks, commentary, last_good, light_differences};
use leptos::prelude::*;
use madrigal_app::draw::{GridView, Hue};
use madrigal_app::jobs::{JobControls, Task, failure};
use madrigal_app::widgets::{Choice, Field, Readout, TextField};
use madrigal_solver::seventeen::deletion::{Deletion, Deletions};
use madrigal_solver::seventeen::samples::SEVENTEEN_CLUES;
use madrigal_solver::seventeen::uniqueness::ClassicCheck;
use madrigal_solver::words::{joined, sentence};
use madrigal_solver::{Cell, CellSet, Grid, Solutions, Solver};

/// The clue that is taken away at first, if the puzzle has it: r6c2.
const FIRST_CHOICE: usize = 46;

#[derive(Clone, Copy, PartialEq)]
struct Proper {
    puzzle: Grid,
    solution: Grid,
}

fn check_proper(puzzle: Grid) -> Result<Proper, String> {
    match (puzzle.clash(), Solver::new().solve(&puzzle)) {
        (Some(clash), _) => Err(sentence(clash)),
        (None, Solutions::One(solution)) => Ok(Proper { puzzle, solution }),
        (None, Solutions::None) => Err("This puzzle has no completion.".into()),
        (None, Solutions::Many(_)) => Err("This puzzle already has several completions.".into()),
    }
}

#[component]
pub fn OneClueLess() -> impl IntoView {
    let field = Field::grid("Puzzle", SEVENTEEN_CLUES.into(), check_proper);
    let proper = last_good(field);
    let clues = Memo::new(move |_| proper.get().puzzle.filled());
    let picked = RwSignal::new(FIRST_CHOICE);
    let removed = Memo::new(move |_| {
        let (clues, picked) = (clues.get(), picked.get());
        if clues.contains(picked) { picked } else { clues.iter().next().unwrap_or(0) }
    });
    let kept = move || clues.get() - CellSet::only(removed.get());
    let rival = Memo::new(move |_| ClassicCheck::new(proper.get().solution).close_rival(kept()));
    let shows_rival = RwSignal::new(true);

    let every_clue = move || Deletions::of_every_clue(proper.get().puzzle);
    let one = Task::following(move || {
        Some(Deletions { clues: CellSet::only(removed.get()), ..every_clue() })
    });
    let all = Task::new();
    Effect::watch(move || proper.track(), move |(), _, _| all.reset(), false);
    let of_one = move |read: fn(&Deletion) -> String| one.result(|deletions| read(&deletions[0]));

    let inks = move || {
        let solution = proper.get().solution;
        let mut inks = clue_inks(solution.values(), kept());
        match (rival.get(), shows_rival.get()) {
            (Some(rival), true) => light_differences(&mut inks, &rival, &solution, Hue::Orange),
            (Some(rival), false) => light_differences(&mut inks, &solution, &rival, Hue::Blue),
            (None, _) => {}
        }
        inks.iter_mut().for_each(|ink| ink.ring = None);
        inks[removed.get()].ring = Some(Hue::Red);
        inks
    };
    let story = move || {
        let cell = Cell::at(removed.get(), 9);
        match rival.get().map(|rival| rival.differences(&proper.get().solution).len()) {
            Some(changed) => {
                format!("Without {cell}, a second completion differs in {changed} cells.")
            }
            None => format!("The clue at {cell} was spare: one completion is all there is."),
        }
    };
    let pick = move |cell: usize| {
        if clues.get_untracked().contains(cell) {
            picked.set(cell);
        }
    };
    view! {
        <div class="panes">
            <div class="stack">
                <GridView cells=Signal::derive(inks) label="The puzzle: pick a clue to take it away" on_pick=pick />
                <div class="row centred">
                    <Choice label="Show" unlabelled=true value=shows_rival options=vec![(false, "The solution"), (true, "A second one")] />
                </div>
                {commentary(story)}
            </div>
            <div class="stack">
                <div class="readouts">
                    <Readout name="completions" label="Completions" value=move || of_one(|d| d.completions().to_string()) />
                    <Readout name="digits" label="The cell can hold" value=move || of_one(|d| joined(d.legal().iter(), " ")) />
                </div>
                {failure(one)}
                <JobControls task=all label="Run every clue" on_run=move || all.start(every_clue()) />
                <ClueButtons clues task=all chosen=Signal::derive(move || Some(removed.get())) on_pick=pick />
                <TextField field rows=3 />
            </div>
        </div>
    }
}
