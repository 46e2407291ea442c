//! The variant on the board as a file, a link or an embed.

use crate::exported::Exported;
use crate::variant_analysis::Study;
use leptos::prelude::*;
use madrigal_app::browser::site_url;
use madrigal_app::jobs::Task;
use madrigal_app::widgets::Choice;
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::workbench::{Packed, VariantFormat, WriteVariantJob};

pub fn variant_export(puzzle: &Puzzle, study: Study) -> AnyView {
    let packed = Packed::new(puzzle);
    let in_link = packed.in_link().map(str::to_owned);
    // `None` is a link to this page.
    let format = RwSignal::new(Some(VariantFormat::Json));
    let mut options =
        vec![(Some(VariantFormat::Json), "JSON"), (Some(VariantFormat::SudokuPad), "SudokuPad")];
    options.extend(in_link.is_some().then_some((None, "Link")));

    let here = in_link.as_ref().map(|text| site_url(&format!("play/#puzzle={text}")));
    // The editor gives a verdict after each edit, so it takes no rule that cannot be checked.
    let edit = in_link.as_ref().filter(|_| puzzle.unchecked.is_none()).map(|text| {
        let address = site_url(&format!("set/#share={text}"));
        view! { <p class="note">"To edit a copy, " <a href=address>"open it on the setter’s page"</a> "."</p> }
    });

    let is_for_sudokupad = Signal::derive(move || format.get() == Some(VariantFormat::SudokuPad));
    let writing = Task::following(move || {
        let solution = is_for_sudokupad.get().then(|| study.solution()).flatten();
        Some(WriteVariantJob { puzzle: packed.clone(), solution, format: format.get()? })
    });
    let text = Memo::new(move |_| {
        let written = || writing.result(Option::clone).flatten().flatten();
        format.get().map_or_else(|| here.clone(), |_| written()).unwrap_or_default()
    });
    let holds = move || match is_for_sudokupad.get() && study.solution().is_some() {
        true => {
            "It holds the solution, for SudokuPad’s answer check, but not your digits and marks."
        }
        false => "Your digits and marks are left out. Share, on the board, carries them.",
    };
    let file = move || match format.get() {
        Some(VariantFormat::Json) => ("puzzle.json", "application/json"),
        _ => ("puzzle.txt", "text/plain"),
    };
    view! {
        <Choice label="Format" value=format options />
        <Exported text writing file in_embed=in_link is_for_sudokupad>
            <p class="note">{holds}</p>
        </Exported>
        {edit}
    }
    .into_any()
}
