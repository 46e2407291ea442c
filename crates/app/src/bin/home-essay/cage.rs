//! The cage chooses the layout, and then the last box's orientation.

use crate::drawing::{Frames, MadrigalCage, NumberedGrid, Numerals, SmallTile, inks, pressed};
use leptos::prelude::*;
use madrigal_app::draw::{Hue, Ink, Tone};
use madrigal_app::widgets::Choice;
use madrigal_solver::essay::boxes::{self, Tile};
use madrigal_solver::essay::centres::{self, Layout};
use madrigal_solver::essay::placement::{CAGE, CAGE_SUM, Placement};
use madrigal_solver::neighbours::NeighbourRules;
use madrigal_solver::{Cell, Digit};

#[component]
pub fn Cage() -> impl IntoView {
    let (layouts, tiles) = (centres::layouts(), boxes::obeying(NeighbourRules::ALL));
    let (layout, chosen) = (RwSignal::new(layouts[0]), RwSignal::new(tiles[0]));
    let placed = Memo::new(move |_| last_box(layout.get(), chosen.get()));
    let cells = Signal::derive(move || inks(|cell| ink(&placed.read(), layout.get(), cell)));
    let centres = Signal::derive(move || layout.get().to_vec());
    let sentence = Signal::derive(move || verdict(&placed.read()));
    let button = move |tile: Tile| {
        let face = move || {
            let placed = last_box(layout.get(), tile);
            let caged = placed.digits().enumerate().filter(|(_, (cell, _))| CAGE.contains(cell));
            view! {
                <SmallTile tile lit=caged.map(|(place, _)| place).collect() />
                <span>{format!("sum {}", placed.cage_sum())}</span>
            }
        };
        view! {
            <button
                type="button"
                class="blue"
                aria-label=move || format!("Box {tile}, sum {}", last_box(layout.get(), tile).cage_sum())
                aria-pressed=move || pressed(chosen.get() == tile)
                on:click=move |_| chosen.set(tile)
            >
                {face}
            </button>
        }
    };
    view! {
        <div class="panes level">
            <NumberedGrid cells label=sentence>
                <Frames centres />
                <Numerals centres />
                <MadrigalCage />
            </NumberedGrid>
            <div class="stack">
                <Choice label="Layout" unlabelled=true value=layout options=layouts.into_iter().zip(["Staircase", "Mirror"]).collect() />
                <div class="tile-choices">{tiles.into_iter().map(button).collect_view()}</div>
                <p class="claim two-lines" role="status">{move || sentence.get()}</p>
            </div>
        </div>
    }
}

fn last_box(layout: Layout, tile: Tile) -> Placement {
    Placement(vec![(layout[8], tile)])
}

fn ink(placed: &Placement, layout: Layout, cell: Cell) -> Ink {
    let digit = placed.digit(cell).or(layout.contains(&cell).then_some(Digit::of(2)));
    if CAGE.contains(&cell) {
        let hue = if placed.fills_the_cage() { Hue::Blue } else { Hue::Red };
        return Ink { wash: Some(hue), ..Ink::new(digit, Tone::Given) };
    }
    Ink::new(digit, if placed.box_at(cell).is_some() { Tone::Plain } else { Tone::Faint })
}

fn verdict(placed: &Placement) -> String {
    match CAGE.map(|cell| placed.digit(cell)) {
        [Some(upper), Some(lower)] if placed.fills_the_cage() => {
            format!("{upper} above {lower} makes {CAGE_SUM}. This is box ix.")
        }
        [Some(upper), Some(lower)] => {
            format!("{upper} above {lower} makes {}, not {CAGE_SUM}.", placed.cage_sum())
        }
        _ => "No box reaches the cage, so it is empty.".to_owned(),
    }
}
