//! A step of the ladder, drawn over a board of any size.

use super::{Reveal, path, places};
use crate::draw::{middle, outline, rectangle, square};
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::ladder::Step;
use madrigal_solver::puzzle::rules::Values;
use madrigal_solver::puzzle::{BoxShape, Geometry};
use madrigal_solver::workbench::Picture;

/// SVG content for a board. Its washes let the digits beneath show through.
pub fn ladder(step: &Step, geometry: Geometry, reveal: Reveal) -> AnyView {
    let drawn = match reveal {
        Reveal::Nudge => Picture::nudge(step),
        Reveal::Pattern => Picture::pattern(step),
        Reveal::Conclusion => Picture::conclusion(step),
    };
    picture(&drawn, geometry.shape)
}

pub fn picture(picture: &Picture, shape: BoxShape) -> AnyView {
    let Picture { area, causes, filled, entries, ghosts, .. } = picture;
    let frames = |class, centres: &[Cell]| {
        path(class, centres.iter().map(|&centre| places::frame(shape, centre, 3, 3)))
    };
    let mut shapes = vec![
        path("ladder-wash", area.iter().copied().map(square)),
        path("ladder-area", std::iter::once(outline(area, 0))),
        path("ladder-settled", entries.iter().map(|&(cell, _)| rectangle(cell, cell, 1))),
        frames("ladder-box ghost", &picture.ghost_boxes),
        frames("ladder-box", &picture.boxes),
    ];
    places::outlines(&picture.places, shape, &mut shapes);
    // A ring would pass for an arrow's circle, and run through a cage's total.
    shapes.push(path("ladder-cause", causes.iter().copied().map(square)));
    shapes.push(path("ladder-filled", filled.iter().map(|&cell| disc(cell))));
    shapes.extend(filled.iter().map(|&cell| text("ladder-some", middle(cell), '?')));
    for (class, settled) in [("ladder-entry ghost", ghosts), ("ladder-entry", entries)] {
        shapes.extend(settled.iter().map(|&(cell, value)| text(class, middle(cell), sign(value))));
    }
    for &(cell, drawn, lost) in &picture.values {
        values(cell, drawn, lost, shape, &mut shapes);
    }
    let class = match (picture.is_impossible, picture.is_imagined) {
        (true, _) => "ladder imagined impossible",
        (_, true) => "ladder imagined",
        _ => "ladder",
    };
    view! { <g class=class>{shapes}</g> }.into_any()
}

/// A cell's values in centred rows, which keep clear of a cage's total.
fn values(cell: Cell, drawn: Values, lost: Values, shape: BoxShape, shapes: &mut Vec<AnyView>) {
    let count = drawn.count_ones() as i32;
    // The cells of a small board are large, so small type is large enough.
    let is_small = count > 6 || shape != BoxShape::CLASSIC;
    let across = if count == 4 { 2 } else { 3 + i32::from(count > 6) };
    let (pitch, line) = if is_small { (8, 10) } else { (11, 12) };
    let class = if is_small { "ladder-value small" } else { "ladder-value" };
    let rows = (count + across - 1) / across;
    let (x, y) = middle(cell);
    // The digits come first, and then the empty mark.
    let in_order = (1..=10).map(|value| value % 10).filter(|value| drawn >> value & 1 == 1);
    for (index, value) in (0..).zip(in_order) {
        let (row, column) = (index / across, index % across);
        let in_row = across.min(count - row * across);
        let x = x + (2 * column + 1 - in_row) * pitch / 2;
        let y = y + (2 * row + 1 - rows) * line / 2 + if rows == 2 { 3 } else { 1 };
        if lost >> value & 1 == 0 {
            shapes.push(text(class, (x, y), sign(value)));
        } else {
            let class = if is_small { "ladder-value small lost" } else { "ladder-value lost" };
            let strike = format!("M{} {}l8-4", x - 4, y + 2);
            shapes.push(text(class, (x, y), sign(value)));
            shapes.push(path("ladder-strike", std::iter::once(strike)));
        }
    }
}

/// A digit, or for 0 the board's own empty mark.
fn sign(value: u8) -> char {
    if value == 0 { '×' } else { char::from(b'0' + value) }
}

fn text(class: &'static str, (x, y): (i32, i32), sign: char) -> AnyView {
    view! { <text class=class x=x y=y dy="0.35em">{sign.to_string()}</text> }.into_any()
}

fn disc(cell: Cell) -> String {
    let (x, y) = middle(cell);
    format!("M{} {y}a1 1 0 0 0 16 0a1 1 0 0 0-16 0", x - 8)
}
