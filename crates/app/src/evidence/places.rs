//! The places where a box could lie. They overlap, so each has a token at its centre, and only a few
//! have outlines.

use super::path;
use crate::draw::{CELL, corner};
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::puzzle::BoxShape;
use madrigal_solver::workbench::{Fate, Picture};
use std::iter::once;

/// Among many places, those of one fate are still outlined if there are no more than this.
const SINGLED_OUT: usize = 2;

pub fn outlines(places: &[(Cell, Fate)], shape: BoxShape, shapes: &mut Vec<AnyView>) {
    let mut drawn: Vec<Cell> = Vec::new();
    for &(centre, fate) in places {
        let alike = places.iter().filter(|other| other.1 == fate).count();
        if places.len() > Picture::MOST_OUTLINES && alike > SINGLED_OUT {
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

pub fn tokens(places: &[(Cell, Fate)], shape: BoxShape, shapes: &mut Vec<AnyView>) {
    // The middle of a 3×3 box is that of a cell, where a digit may stand.
    let (aside, side) = if shape == BoxShape::CLASSIC { (13, 10) } else { (0, 8) };
    for &(centre, fate) in places {
        let (left, top, width, height) = bounds(shape, centre);
        let (x, y) = (left + width / 2 + aside, top + height / 2 - aside);
        let (class, sign) = match fate {
            Fate::Open => ("ladder-token", ""),
            Fate::Kept => ("ladder-token kept", "m-2.6 0l2 2.4l3.2-4.8"),
            Fate::Excluded => ("ladder-token excluded", "m-2.4-2.4l4.8 4.8m0-4.8l-4.8 4.8"),
        };
        shapes.push(path(
            class,
            once(format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2)),
        ));
        shapes.push(path("ladder-sign", once(format!("M{x} {y}{sign}"))));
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
