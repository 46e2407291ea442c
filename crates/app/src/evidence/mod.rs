//! A step's evidence, drawn over a grid. This file draws a classic technique's units, cells, links and
//! candidates, and `picture` draws a step of the ladder.
//!
//! The step's sentences are its text alternative. The styles are in `web/styles/evidence.css`.

mod picture;
mod places;

pub use picture::{ladder, picture};

use crate::draw::{CELL, Shape, rectangle};
use leptos::prelude::*;
use madrigal_solver::techniques::{Candidate, Effect, Evidence, Link, Role, Step};
use madrigal_solver::units::Unit;
use madrigal_solver::{Cell, CellSet};

/// The distance between neighbouring candidates in a cell.
const PITCH: i32 = 12;
const BOW: i32 = 11;

/// How much of a step is on show. Each stage goes with the sentence of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    Nudge,
    Pattern,
    Conclusion,
}

/// SVG content for the board or a `GridView`. Its washes let the digits beneath show through.
pub fn evidence(step: &Step, reveal: Reveal) -> AnyView {
    view! { <g class="evidence">{shapes(step, reveal)}</g> }.into_any()
}

fn shapes(step: &Step, reveal: Reveal) -> Vec<AnyView> {
    let Evidence { units, crossing, cells, candidates, links } = &step.evidence;
    let mut shapes = vec![path("evidence-units", units.iter().map(|&unit| frame(unit)))];
    if reveal >= Reveal::Pattern {
        let lines =
            |strong| links.iter().filter(move |link| link.strong == strong).filter_map(curve);
        shapes.extend([
            path("evidence-crossing", crossing.iter().map(|&unit| frame(unit))),
            path("evidence-cells", cells.iter().map(|cell| around(CellSet::only(cell), 0))),
            path("evidence-link", lines(true)),
            path("evidence-link weak", lines(false)),
        ]);
        shapes.extend(candidates.iter().map(|&(candidate, role)| {
            disc(candidate, if role == Role::On { "evidence-on" } else { "evidence-off" })
        }));
    }
    if reveal == Reveal::Conclusion {
        match &step.effect {
            Effect::Place(candidate) => shapes.push(placed(*candidate)),
            Effect::Remove(removed) => {
                shapes.extend(removed.iter().map(|&each| disc(each, "evidence-removed")));
                shapes.push(path("evidence-strike", removed.iter().map(|&each| strike(each))));
            }
        }
    }
    shapes
}

fn path(class: &'static str, pieces: impl Iterator<Item = String>) -> AnyView {
    view! { <path class=class d=pieces.reduce(|path, piece| path + &piece) /> }.into_any()
}

fn frame(unit: Unit) -> String {
    around(unit.cells(), 1)
}

/// From the first of the cells to the last, and `inset` from their edges.
fn around(cells: CellSet, inset: i32) -> String {
    let at = |cell: Option<usize>| Cell::at(cell.unwrap_or_default(), 9);
    rectangle(at(cells.iter().next()), at(cells.iter().last()), inset)
}

/// Candidates stand in their cell like the keys of a telephone.
fn spot(Candidate { cell, digit }: Candidate) -> (i32, i32) {
    let ((x, y), key) = (Shape::CLASSIC.centre(cell), digit.index() as i32);
    (x + (key % 3 - 1) * PITCH, y + (key / 3 - 1) * PITCH)
}

/// A slight bow keeps a link clear of the candidates in line with its ends. Within one cell there
/// is no room for it.
fn curve(link: &Link) -> Option<String> {
    let ((x0, y0), (x1, y1)) = (spot(link.from), spot(link.to));
    let (across, down) = (x1 - x0, y1 - y0);
    let length = (across * across + down * down).isqrt().max(CELL);
    let (x, y) = ((x0 + x1) / 2 + BOW * down / length, (y0 + y1) / 2 - BOW * across / length);
    (link.from.cell != link.to.cell).then(|| format!("M{x0} {y0}Q{x} {y} {x1} {y1}"))
}

fn strike(candidate: Candidate) -> String {
    let (x, y) = spot(candidate);
    format!("M{x} {y}m-6.5 6.5l13-13")
}

fn disc(candidate: Candidate, class: &'static str) -> AnyView {
    let (x, y) = spot(candidate);
    view! {
        <g class=class>
            <circle cx=x cy=y r="6.5" />
            <text x=x y=y dy="3.8">{candidate.digit.get()}</text>
        </g>
    }
    .into_any()
}

fn placed(Candidate { cell, digit }: Candidate) -> AnyView {
    let (x, y) = Shape::CLASSIC.centre(cell);
    view! {
        <g class="evidence-placed">
            <path d=around(CellSet::only(cell), 2) />
            <text x=x y=y dy="8">{digit.get()}</text>
        </g>
    }
    .into_any()
}
