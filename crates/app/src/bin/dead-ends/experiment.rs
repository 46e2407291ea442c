//! The one figure that runs, plots and judges every experiment.

use crate::sketches::sketches;
use crate::strips::strips;
use leptos::prelude::*;
use madrigal_app::jobs::{JobControls, Task};
use madrigal_app::widgets::{Field, TextField};
use madrigal_solver::edge::lab::{Better, Comparison, Conclusion, EXPERIMENTS, Study};
use madrigal_solver::words::grouped;

pub fn experiment(id: &'static str) -> impl IntoView {
    let experiment = EXPERIMENTS.iter().position(|experiment| experiment.id == id);
    let usual = Study::new(experiment.expect("the page names an experiment that exists"), 1);
    let seed = Field::seed(usual.seed);
    let boards = Field::count("Boards", usual.boards.to_string(), Study::BOARDS);
    let effort = Field::count("Budget ×", usual.effort.to_string(), Study::EFFORT);
    let task = Task::<Study>::new();
    let run = move || {
        if let (Some(seed), Some(boards), Some(effort)) = (seed.get(), boards.get(), effort.get()) {
            task.start(Study { seed, boards, effort, ..usual });
        }
    };
    let panels = usual.comparisons().iter().enumerate().map(|(at, one)| panel(task, at, one));
    view! {
        <div class="edge-setup">
            {sketches(&EXPERIMENTS[usual.experiment].sketches)}
            <div class="stack">
                <div class="edge-fields">
                    <TextField field=seed /><TextField field=boards /><TextField field=effort />
                </div>
                <JobControls task on_run=run label="Run the experiment" />
            </div>
        </div>
        {panels.collect_view()}
    }
}

fn panel(task: Task<Study>, at: usize, comparison: &'static Comparison) -> impl IntoView {
    let &Comparison { measure, better, side, nodes, arms, .. } = comparison;
    let terms = move || {
        let budget = match nodes * task.job().map_or(1, |study| study.effort) {
            0 => "computed in full".to_owned(),
            nodes => format!("a budget of {} nodes", grouped(nodes)),
        };
        let better = if better == Better::Higher { "Higher" } else { "Lower" };
        format!("{side}×{side} boards, {budget}. {better} is better.")
    };
    let verdict = move |arm: usize| {
        let verdict = Memo::new(move |_| {
            task.result(|results| Conclusion::new(comparison, results, at, arm)).flatten()
        });
        let agrees = move || verdict.get()?.agrees.map(|agrees| agrees.to_string());
        let finding = move || verdict.get().map(|verdict| verdict.finding);
        let remark = move || match verdict.get() {
            Some(verdict) => verdict.remark.to_owned(),
            None => format!("{}: {}", arms[arm].name, arms[arm].expectation()),
        };
        view! {
            <li data-agrees=agrees>
                <output name=format!("verdict-{at}-{arm}") aria-live="off">{finding}</output>
                " "
                <span>{remark}</span>
            </li>
        }
    };
    view! {
        <div class="edge-panel" role="group" aria-label=measure>
            <div><p><strong>{measure}</strong></p><p class="note">{terms}</p></div>
            {strips(task, at, comparison)}
            <ul class="edge-verdicts">{(1..arms.len()).map(verdict).collect_view()}</ul>
        </div>
    }
}
