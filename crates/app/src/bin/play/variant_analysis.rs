//! What the general solver says of a variant. Its solution is folded away.

use crate::analysis::fold;
use crate::state::WorkbenchState;
use leptos::prelude::*;
use madrigal_app::draw::{GridView, Hue, Ink, Shape, Tone};
use madrigal_app::jobs::{JobProgress, Status, Task};
use madrigal_app::widgets::Readout;
use madrigal_solver::Cell;
use madrigal_solver::deconstruct::{Solution, Verdict};
use madrigal_solver::puzzle::{Geometry, Puzzle, Unchecked};
use madrigal_solver::words::{counted, listed};
use madrigal_solver::workbench::Judge;

/// The variant on the board, if there is one, and the search for its verdict.
#[derive(Clone, Copy)]
pub struct Study {
    pub puzzle: Memo<Option<Puzzle>>,
    task: Task<Judge>,
    verdict: Memo<Verdict>,
}

impl Study {
    pub fn new(state: WorkbenchState) -> Self {
        let puzzle = Memo::new(move |_| state.variant());
        let task = Task::following(move || Judge::new(puzzle.read().as_ref()?));
        let verdict = Memo::new(move |_| task.so_far(Verdict::clone).unwrap_or_default());
        Self { puzzle, task, verdict }
    }

    /// The solution, once it is known to be the only one.
    pub fn solution(self) -> Option<Solution> {
        match self.verdict.get() {
            Verdict::One(solution) => Some(solution),
            _ => None,
        }
    }
}

/// The givens, marks and rules that lie somewhere on the grid.
pub fn clue_count(puzzle: &Puzzle) -> usize {
    puzzle.clues.len() + puzzle.rules.iter().filter(|rule| !rule.kind().cells().is_empty()).count()
}

pub fn variant_analysis(puzzle: Puzzle, study: Study) -> AnyView {
    let content = match &puzzle.unchecked {
        Some(unchecked) => no_verdict(unchecked),
        None => findings(puzzle, study),
    };
    view! { <section class="analysis stack" aria-label="About this puzzle">{content}</section> }
        .into_any()
}

fn no_verdict(Unchecked { clues, solution, .. }: &Unchecked) -> AnyView {
    let what = match clues.is_empty() {
        true => "some of its rules only in words".to_owned(),
        false => format!("clues that the board cannot check: {}", listed(clues, "and")),
    };
    let win = match solution {
        Some(_) => "A win is judged by the solution that came with it.",
        None => "No solution came with it, so compare your grid with the setter’s rules yourself.",
    };
    view! {
        <p class="verdict">"No verdict and no hints. This puzzle has " {what} "."</p>
        <p class="note">"Solving it without them would be solving another puzzle. " {win}</p>
    }
    .into_any()
}

fn findings(puzzle: Puzzle, Study { task, verdict, .. }: Study) -> AnyView {
    let (clues, size) = (clue_count(&puzzle), puzzle.geometry.size);
    let count = move || {
        Some(String::from(match *verdict.read() {
            Verdict::Unknown => return None,
            Verdict::None => "0",
            Verdict::AtLeastOne(_) => "at least 1",
            Verdict::One(_) => "1",
            Verdict::Several(_) => "several",
        }))
    };
    let words = move || match (&*verdict.read(), task.status()) {
        (Verdict::None, _) => "No grid fits all these clues and rules. Was one miscopied?",
        (Verdict::One(_), _) => "A proper puzzle: it has exactly one solution.",
        (Verdict::Several(_), _) => {
            "Not a proper puzzle: logic alone cannot finish it. Is a clue or a rule missing?"
        }
        (Verdict::AtLeastOne(_), Status::Running) => {
            "There is a solution. Play on while the search looks for a second."
        }
        (Verdict::AtLeastOne(_), _) => {
            "There is a solution, but the search stopped before it could rule out a second."
        }
        (Verdict::Unknown, Status::Done | Status::Cancelled) => {
            "Not decided: the search stopped before it found a solution."
        }
        (Verdict::Unknown, Status::Running) => "Play on while the search looks for a solution.",
        (Verdict::Unknown, _) => "",
    };
    let evidence = move || match &*verdict.read() {
        Verdict::One(solution) => Some(solved(&puzzle, solution)),
        Verdict::Several(pair) => Some(difference(&puzzle, pair)),
        _ => None,
    };
    let is_unfinished = move || !matches!(task.status(), Status::Done | Status::Idle);
    view! {
        <div class="readouts">
            <Readout name="solutions" label="Solutions" value=count />
            <Readout name="clues" label="Clues" value=move || Some(clues.to_string()) />
            <Readout name="size" label="Size" value=move || Some(format!("{size}×{size}")) />
        </div>
        <p class="verdict">{words}</p>
        <div>{evidence}</div>
        <Show when=is_unfinished>
            <div class="late"><JobProgress task /></div>
        </Show>
        <p class="note">"Grades and spare clues are for classic sudoku only."</p>
    }
    .into_any()
}

fn drawn(geometry: Geometry, summary: String, cells: Vec<Ink>, text: String) -> AnyView {
    let shape = match geometry.has_fixed_boxes() {
        true => Shape::boxed(geometry.shape.height, geometry.shape.width),
        false => Shape::open(geometry.size),
    };
    let label = summary.clone();
    fold(summary, view! { <GridView shape cells label /> <p class="note">{text}</p> })
}

fn solved(puzzle: &Puzzle, solution: &Solution) -> AnyView {
    let ink = |cell| {
        let tone = if puzzle.given(cell).is_some() { Tone::Given } else { Tone::Entered };
        Ink::new(solution.get(cell), tone)
    };
    let cells = Cell::all(solution.size()).map(ink).collect();
    drawn(puzzle.geometry, "The solution".into(), cells, solution.to_string())
}

fn difference(puzzle: &Puzzle, [one, other]: &[Solution; 2]) -> AnyView {
    let differs = |cell: &Cell| one.get(*cell) != other.get(*cell);
    let ink = |cell| match differs(&cell) {
        true => {
            let marks = one.get(cell).into_iter().chain(other.get(cell)).collect();
            Ink { marks, wash: Some(Hue::Orange), ..Ink::default() }
        }
        false => Ink::new(puzzle.given(cell), Tone::Given),
    };
    let all = || Cell::all(one.size());
    let count = counted(all().filter(differs).count(), "cell", "cells");
    let names = listed(all().filter(differs), "and");
    let text =
        format!("Each of these holds one thing in the first and another in the second: {names}.");
    drawn(
        puzzle.geometry,
        format!("Two solutions differ in {count}"),
        all().map(ink).collect(),
        text,
    )
}
