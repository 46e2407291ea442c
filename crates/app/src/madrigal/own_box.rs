//! The box that the player found, as Guided's second stage shows it before any frame is filled.

use crate::draw::{CELL, middle, rectangle};
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::puzzle::tile::Tile;

/// SVG of the tile, three cells wide.
#[component]
pub fn OwnBox(tile: Tile) -> impl IntoView {
    let digit = |(cell, digit): (Cell, madrigal_solver::Digit)| {
        let (x, y) = middle(cell);
        view! { <text x=x y=y + CELL / 4>{digit.get()}</text> }
    };
    view! {
        <g class="own-box">
            <path d=rectangle(Cell::new(0, 0), Cell::new(2, 2), 2) />
            {tile.around(Cell::new(1, 1)).map(digit)}
        </g>
    }
}
