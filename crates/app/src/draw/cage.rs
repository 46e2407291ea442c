//! A cage, on the board or in a figure.

use super::{corner, outline};
use leptos::prelude::*;
use madrigal_solver::Cell;

/// How far the line runs inside the cells.
const INSET: i32 = 4;

/// A dashed line round the cells, inside an SVG.
#[component]
pub fn CageOutline(
    cells: Vec<Cell>,
    /// Written in the corner of the first cell.
    label: Option<String>,
) -> impl IntoView {
    let label = label.zip(cells.first()).map(|(label, &first)| {
        let (x, y) = corner(first);
        view! { <text class="cage-sum" x=x y=y dx="2.8" dy="12.4">{label}</text> }
    });
    view! { <path class="cage" d=outline(&cells, INSET) /> {label} }
}
