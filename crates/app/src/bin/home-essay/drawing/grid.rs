//! Madrigal's grid in a figure: numbered lines, the frames of boxes, and the cage.

use leptos::prelude::*;
use madrigal_app::draw::{CELL, CageOutline, GridView, Hue, Ink, Shape, middle, rectangle};
use madrigal_solver::Cell;
use madrigal_solver::essay::placement::{CAGE, CAGE_SUM, SIZE};
use madrigal_solver::puzzle::tile::box_around;

/// The numeral of a box, counted from 0 at the top.
pub const fn box_name(number: usize) -> &'static str {
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][number]
}

/// One hue for boxes i, iii, v, vii and ix, and another for the rest.
pub const fn box_hue(number: usize) -> Hue {
    [Hue::Blue, Hue::Gold][number % 2]
}

pub fn inks(ink: impl Fn(Cell) -> Ink) -> Vec<Ink> {
    Cell::all(SIZE).map(ink).collect()
}

/// The outline of the box around `centre`, as path data.
pub fn frame(centre: Cell) -> String {
    let cells = box_around(centre);
    rectangle(cells[0], cells[8], 0)
}

#[component]
pub fn Frames(#[prop(into)] centres: Signal<Vec<Cell>>) -> impl IntoView {
    let outlines = move || centres.get().into_iter().map(frame).collect::<String>();
    view! { <path class="frames" d=outlines /> }
}

/// Each box's numeral, just above and to the left of its centre.
#[component]
pub fn Numerals(#[prop(into)] centres: Signal<Vec<Cell>>) -> impl IntoView {
    let numeral = |(number, centre): (usize, Cell)| {
        let (x, y) = middle(centre);
        view! {
            <g class="numeral" transform=format!("translate({} {})", x - CELL / 2, y - CELL / 2)>
                <circle r="10" />
                <text y="4">{box_name(number)}</text>
            </g>
        }
    };
    view! { <g>{move || centres.get().into_iter().enumerate().map(numeral).collect_view()}</g> }
}

#[component]
pub fn MadrigalCage() -> impl IntoView {
    view! { <CageOutline cells=CAGE.to_vec() label=Some(CAGE_SUM.to_string()) /> }
}

/// The 11×11 grid, with its rows and columns numbered.
#[component]
pub fn NumberedGrid(
    #[prop(into)] cells: Signal<Vec<Ink>>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] on_pick: Option<Callback<(usize,)>>,
    children: Children,
) -> impl IntoView {
    let numbers = (0..SIZE).map(|line| {
        let (along, _) = middle(Cell::new(line, line));
        view! {
            <text class="line-number" x=along y="-8">{line + 1}</text>
            <text class="line-number" x="-13" y=along + 5>{line + 1}</text>
        }
    });
    let overlay = view! { <g>{numbers.collect_view()}</g> {children()} };
    let shape = Shape::open(SIZE);
    let grid = match on_pick {
        Some(on_pick) => {
            view! { <GridView shape cells label on_pick>{overlay}</GridView> }.into_any()
        }
        None => view! { <GridView shape cells label>{overlay}</GridView> }.into_any(),
    };
    view! { <div class="numbered">{grid}</div> }
}
