//! The classic sudoku on the board, in the format of the reader's choice.

use crate::exported::Exported;
use crate::state::WorkbenchState;
use leptos::prelude::*;
use madrigal_app::browser::site_url;
use madrigal_app::jobs::Task;
use madrigal_app::widgets::{Choice, Toggle};
use madrigal_solver::formats::{Format, Record};
use madrigal_solver::workbench::{WriteJob, moves};

/// Each format with its label. `None` is a link to this page.
const FORMATS: [(Option<Format>, &str); 7] = [
    (Some(Format::Line), "Line"),
    (Some(Format::Grid), "Grid"),
    (Some(Format::Sdk), ".sdk"),
    (Some(Format::Svg), "SVG"),
    (Some(Format::PencilMarks), "Pencil marks"),
    (Some(Format::SudokuPad), "SudokuPad"),
    (None, "Link"),
];

fn holds_progress(format: Format) -> bool {
    matches!(format, Format::PencilMarks | Format::SudokuPad | Format::Svg)
}

pub fn export(state: WorkbenchState) -> AnyView {
    let on_board = || moves::record_of(state.position.read().as_ref()?);
    let Some(record) = state.typed().map(Record::from).or_else(on_board) else {
        return view! { <p>"Guided’s first box is not a puzzle that can be exported."</p> }
            .into_any();
    };
    let (givens, has_progress) = (record.givens, !record.progress.is_empty());
    let (format, with_progress) = (RwSignal::new(Some(Format::Line)), RwSignal::new(true));
    let has_corner_marks = state.position.read().as_ref().is_some_and(|position| {
        position.cells().any(|cell| !position.square(cell).corner_marks.is_empty())
    }) && state.typed().is_none();
    let whole = record.clone();
    let left_out = Memo::new(move |_| {
        // A link to this page holds what a line does.
        let format = format.get().unwrap_or(Format::Line);
        let is_wanted = with_progress.get() || !holds_progress(format);
        let corners = has_corner_marks.then_some("Corner marks are left out.");
        let notes = format.leaves_out(&whole).into_iter().chain(corners);
        notes.filter(|_| is_wanted).collect::<Vec<_>>().join(" ")
    });
    let writing = Task::following(move || {
        let mut record = record.clone();
        if !with_progress.get() {
            record.progress = Default::default();
        }
        Some(WriteJob { record, format: format.get()? })
    });
    let text = Memo::new(move |_| match format.get() {
        None => site_url(&format!("play/#puzzle={givens}")),
        Some(_) => writing.result(Option::clone).flatten().unwrap_or_default(),
    });
    let can_hold_progress = move || has_progress && format.get().is_some_and(holds_progress);
    let is_for_sudokupad = Signal::derive(move || format.get() == Some(Format::SudokuPad));
    let is_drawn = Signal::derive(move || text.read().contains('\n'));
    let file = move || match format.get() {
        Some(Format::Svg) => ("sudoku.svg", "image/svg+xml"),
        Some(Format::Sdk) => ("sudoku.sdk", "text/plain"),
        _ => ("sudoku.txt", "text/plain"),
    };
    view! {
        <Choice label="Format" value=format options=FORMATS.into() />
        <Exported text writing file in_embed=Some(givens.to_string()) is_for_sudokupad is_drawn>
            <Show when=can_hold_progress>
                <Toggle on=with_progress set=move |on| with_progress.set(on)>"With my digits and marks"</Toggle>
            </Show>
            <Show when=move || !left_out.read().is_empty()>
                <p class="note">{move || left_out.get()}</p>
            </Show>
        </Exported>
    }
    .into_any()
}
