//! The places where a box could lie. They overlap, so only a few have outlines.

use super::path;
use crate::draw::{CELL, corner, square};
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::puzzle::BoxShape;
use madrigal_solver::workbench::Fate;
use std::iter::once;

/// More places of one fate than this would be a tangle of outlines.
const MOST_OUTLINES: usize = 2;

pub fn outlines(places: &[(Cell, Fate)], shape: BoxShape, shapes: &mut Vec<AnyView>) {
    let mut drawn: Vec<Cell> = Vec::new();
    for &(centre, fate) in places {
        if places.iter().filter(|other| other.1 == fate).count() > MOST_OUTLINES {
            if fate != Fate::Excluded {
                let class = ["ladder-place faint", "ladder-place faint kept"][fate as usize];
                shapes.push(path(class, shape.around(centre).map(square)));
            }
            continue;
        }
        // Boxes in the same rows or columns would share edges, so each steps further in. The
        // first step is long, to pass the outline of a cage.
        let inset = |line: fn(&Cell) -> u8| {
            [1, 6, 9, 12][drawn.iter().filter(|other| line(other) == line(&centre)).count().min(3)]
        };
        let edge = frame(shape, centre, inset(|cell| cell.column), inset(|cell| cell.row));
        let class = ["ladder-place", "ladder-place kept", "ladder-place excluded"][fate as usize];
        shapes.push(path(class, once(edge)));
        drawn.push(centre);
    }
}

/// A path with round corners inside the box, `across` from its sides and `down` from its top and
/// bottom.
pub fn frame(shape: BoxShape, centre: Cell, across: i32, down: i32) -> String {
    let (left, top, width, height) = bounds(shape, centre);
    let (width, height) = (width - 2 * across - 20, height - 2 * down - 20);
    format!(
        "M{} {}q0-10 10-10h{width}q10 0 10 10v{height}q0 10-10 10h-{width}q-10 0-10-10z",
        left + across,
        top + down + 10
    )
}

fn bounds(shape: BoxShape, centre: Cell) -> (i32, i32, i32, i32) {
    let (left, top) = corner(shape.cell(centre, 0));
    (left, top, i32::from(shape.width) * CELL, i32::from(shape.height) * CELL)
}
