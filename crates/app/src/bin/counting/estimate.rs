//! The back-of-envelope count, factor by factor, beside the true counts.

use leptos::prelude::*;
use madrigal_app::jobs::{JobControls, Sequence, Task};
use madrigal_app::widgets::Choice;
use madrigal_solver::counting::estimate::{Estimate, Strips, scientific};
use madrigal_solver::counting::grid_count::{Counted, GridCount};
use madrigal_solver::counting::size::SudokuSize;
use madrigal_solver::counting::small_grids::SmallGridCount;
use madrigal_solver::words::grouped;

#[component]
pub fn Envelope() -> impl IntoView {
    let size = RwSignal::new(SudokuSize::Nine);
    let (four, six, nine) = (Task::new(), Task::new(), Task::new());
    let counts = Sequence::new(vec![
        (four.into(), Callback::new(move |()| four.start(SmallGridCount::FOUR))),
        (six.into(), Callback::new(move |()| six.start(SmallGridCount::SIX))),
        (nine.into(), Callback::new(move |()| nine.start(GridCount))),
    ]);
    let truth = move |size: SudokuSize| match size {
        SudokuSize::Four => four.result(|&count| count.into()),
        SudokuSize::Six => six.result(|&count| count.into()),
        SudokuSize::Nine => nine.result(Counted::grids),
    };
    let row = move |size: SudokuSize| {
        let estimate = Estimate::new(size).grids() as f64;
        let truth = move || truth(size).map(|count| count as f64);
        let error = move || {
            truth()
                .map(|truth| format!("{:+.1}%", 100.0 * (estimate / truth - 1.0)).replace('-', "−"))
        };
        view! {
            <tr>
                <th scope="row">{size.to_string()}</th>
                <td class="number">{written(estimate)}</td>
                <td class="number">
                    <output name=format!("true-{}", size.side()) aria-label=format!("True count for {size}")>
                        {move || truth().map(written)}
                    </output>
                </td>
                <td class="number">{error}</td>
            </tr>
        }
    };
    view! {
        <Choice label="Size" unlabelled=true value=size options=SudokuSize::ALL.map(|size| (size, size.to_string())).to_vec() />
        <ol class="factors">{move || factors(size.get())}</ol>
        <JobControls task=counts on_run=move || counts.start() label="Run the true counts" />
        <table class="truths">
            <thead>
                <tr>
                    <th scope="col">"Size"</th>
                    {["Estimate", "True count", "Off by"].map(|heading| view! { <th scope="col" class="number">{heading}</th> })}
                </tr>
            </thead>
            <tbody>{SudokuSize::ALL.map(row)}</tbody>
        </table>
    }
}

/// In full while that is short.
fn written(number: f64) -> String {
    if number < 1e10 { grouped(number.round() as u64) } else { scientific(number, 5) }
}

fn factors(size: SudokuSize) -> impl IntoView {
    let (estimate, side) = (Estimate::new(size), size.side());
    let share = |strips: Strips| {
        let odds = strips.odds();
        format!("1 in {}", if odds < 1e3 { format!("{odds:.0}") } else { written(odds) })
    };
    let rows = estimate.rows;
    let factors = [
        (
            "Any digit anywhere",
            format!("{side} choices in each of {} cells.", side * side),
            estimate.unruled(),
        ),
        (
            "Obey the boxes",
            format!("Each of {side} boxes is one of {side}! orderings."),
            estimate.boxed(),
        ),
        (
            "And the rows",
            format!(
                "Each of {} bands has {} fillings. That keeps {}.",
                rows.count,
                grouped(rows.fillings()),
                share(rows)
            ),
            estimate.boxed_with_rows(),
        ),
        (
            "And the columns",
            format!(
                "Alone they would keep {}. Suppose that they still do.",
                share(estimate.columns)
            ),
            estimate.grids() as f64,
        ),
    ];
    factors.map(|(name, reason, count)| {
        view! {
            <li>
                <strong>{name}</strong>
                <b>{written(count)}</b>
                <i style:width=format!("{:.1}%", 100.0 * count.ln() / estimate.unruled().ln()) />
                <p class="note">{reason}</p>
            </li>
        }
    })
}
