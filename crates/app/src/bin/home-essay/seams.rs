//! The two ways left to turn the even boxes, judged at the seams.

use crate::drawing::{Frames, NumberedGrid, Numerals, box_hue, inks};
use leptos::prelude::*;
use madrigal_app::draw::{Ink, RuleMark, RuleName, Tone, middle};
use madrigal_app::widgets::{Choice, Readout};
use madrigal_solver::Cell;
use madrigal_solver::essay::friends;
use madrigal_solver::essay::placement::{self, Placement, Seam};
use madrigal_solver::words::joined;

#[component]
pub fn Seams() -> impl IntoView {
    let mut finalists = placement::finalists();
    // The one that fails comes first.
    finalists.sort_by_key(|grid| grid.seams().iter().all(holds));
    let grid = RwSignal::new(finalists[0].clone());
    let centres: Vec<Cell> = finalists[0].0.iter().map(|&(centre, _)| centre).collect();
    let top_row = |grid: &Placement| format!("{} on top", joined(&grid.0[1].1.digits()[..3], " "));
    let options: Vec<_> = finalists.iter().map(|grid| (grid.clone(), top_row(grid))).collect();

    let seams = Memo::new(move |_| grid.read().seams());
    let count =
        move |is_whole: bool| seams.read().iter().filter(|seam| holds(seam) == is_whole).count();
    let cells = Signal::derive(move || {
        let grid = grid.read();
        inks(|cell| Ink {
            wash: grid.box_at(cell).map(box_hue),
            ..Ink::new(grid.digit(cell), Tone::Plain)
        })
    });
    let label = Signal::derive(move || {
        format!("A full grid, in which {} seams hold and {} break.", count(true), count(false))
    });
    view! {
        <div class="panes level">
            <NumberedGrid cells label>
                <Frames centres=centres.clone() />
                <Numerals centres />
                <g>{move || seams.get().into_iter().map(mark).collect_view()}</g>
            </NumberedGrid>
            <div class="stack">
                <Choice label="Boxes ii, iv, vi and viii" value=grid options />
                <div class="readouts">
                    <Readout name="held" label="Seams that hold" value=move || Some(count(true).to_string()) />
                    <Readout name="broken" label="Seams that break" value=move || Some(count(false).to_string()) />
                </div>
                <div class="seam-pairs" aria-live="polite">
                    <ul>{move || seams.with(|seams| tally(seams, true))}</ul>
                    <ul>{move || seams.with(|seams| tally(seams, false))}</ul>
                </div>
            </div>
        </div>
    }
}

fn holds(seam: &Seam) -> bool {
    seam.broken().is_empty()
}

/// A stitch across a seam that holds, or the mark of the rule that it breaks.
fn mark(seam: Seam) -> AnyView {
    let [(x1, y1), (x2, y2)] = seam.cells.map(middle);
    let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2);
    match seam.broken().iter().next() {
        Some(rule) => view! {
            <g transform=format!("translate({x} {y}) scale(1.4)")><RuleMark rule /></g>
        }
        .into_any(),
        None => {
            let stitch =
                if x1 == x2 { format!("M{x} {}v10", y - 5) } else { format!("M{} {y}h10", x - 5) };
            view! { <path class="stitch" d=stitch /> }.into_any()
        }
    }
}

/// The pairs of digits at the seams that hold, or at those that break.
fn tally(seams: &[Seam], holding: bool) -> Vec<AnyView> {
    let entry = |pair @ [a, b]: friends::Pair| {
        let times =
            seams.iter().filter(|seam| seam.pair() == pair && holds(seam) == holding).count();
        let rules = friends::broken(pair).iter().map(|rule| view! { " " <RuleName rule /> });
        (times > 0).then(|| view! { <li><b>{format!("{a}–{b}")}</b>{format!(" ×{times}")}{rules.collect_view()}</li> }.into_any())
    };
    friends::pairs().filter_map(entry).collect()
}
