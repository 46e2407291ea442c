//! Draws a board as a few paths to a colour, however many pieces it has.

use crate::glyphs::glyph;
use leptos::prelude::*;
use madrigal_solver::edge::{Break, Colour, GREY, PieceSet, Shape, Sides, Tile, score};
use std::fmt::Write;

const CELL: usize = 60;

/// For each side: its triangle from the cell's centre, where its glyph lies, and its midpoint.
const TRIANGLES: [&str; 4] = ["l-30-30h60z", "l30-30v60z", "l30 30h-60z", "l-30 30v-60z"];
const GLYPHS: [(usize, usize); 4] = [(30, 12), (48, 30), (30, 48), (12, 30)];
const MIDPOINTS: [(usize, usize); 4] = [(30, 0), (60, 30), (30, 60), (0, 30)];

#[derive(Clone, PartialEq)]
pub struct Scene {
    shape: Shape,
    cells: Vec<Option<Sides>>,
    breaks: Vec<Break>,
}

impl Scene {
    pub fn new(set: &PieceSet, board: &[Option<Tile>]) -> Self {
        let cells = board.iter().map(|tile| tile.map(|tile| set.sides(tile))).collect();
        let breaks = score(set, board).map(|score| score.breaks).unwrap_or_default();
        Self { shape: set.shape(), cells, breaks }
    }

    /// The pieces as they come out of the box, where nothing counts as a break.
    pub fn jumble(set: &PieceSet) -> Self {
        let cells = set.pieces().iter().copied().map(Some).collect();
        Self { shape: set.shape(), cells, breaks: Vec::new() }
    }

    pub fn piece(sides: Sides) -> Self {
        Self { shape: Shape::square(1), cells: vec![Some(sides)], breaks: Vec::new() }
    }

    /// The point at `offset` from the cell's top left.
    fn at(&self, cell: usize, offset: (usize, usize)) -> (usize, usize) {
        let (row, column) = self.shape.row_and_column(cell);
        (column * CELL + offset.0, row * CELL + offset.1)
    }
}

/// The paths of one colour. Where two sides match, their small glyphs fuse into one large one.
#[derive(Clone, Default)]
struct Paths {
    triangles: String,
    small: String,
    large: String,
}

fn add(path: &mut String, (x, y): (usize, usize), outline: &str) {
    let _ = write!(path, "M{x} {y}{outline}");
}

#[component]
pub fn Picture(
    #[prop(into)] scene: Signal<Scene>,
    /// The text alternative. Without one, the picture is decoration.
    #[prop(into, optional)]
    label: Option<Signal<String>>,
) -> impl IntoView {
    let view_box = move || {
        let Shape { width, height } = scene.read().shape;
        format!("0 0 {} {}", width * CELL, height * CELL)
    };
    view! {
        <svg
            class="edge-picture"
            viewBox=view_box
            role=label.map(|_| "img")
            aria-label=move || label.map(|label| label.get())
            aria-hidden=label.is_none().then_some("true")
        >
            {move || scene.with(draw)}
        </svg>
    }
}

fn draw(scene: &Scene) -> impl IntoView + use<> {
    let mut colours = vec![Paths::default(); 32];
    let (mut blanks, mut seams, mut breaks) = (String::new(), String::new(), String::new());
    for (cell, sides) in scene.cells.iter().enumerate() {
        let outlines = if sides.is_some() { &mut seams } else { &mut blanks };
        add(outlines, scene.at(cell, (0, 0)), "h60v60h-60z");
        for (side, colour) in sides.iter().flat_map(|sides| sides.0).enumerate() {
            let (paths, outline) = (&mut colours[usize::from(colour)], glyph(colour).outline);
            add(&mut paths.triangles, scene.at(cell, (30, 30)), TRIANGLES[side]);
            let other = scene.shape.neighbour(cell, side);
            match other.and_then(|other| scene.cells[other]) {
                _ if colour == GREY => {}
                Some(facing) if facing.turned(2)[side] == colour => {
                    let (x, y) = scene.at(cell, MIDPOINTS[side]);
                    if other > Some(cell) {
                        add(&mut paths.large, (x * 2 / 3, y * 2 / 3), outline);
                    }
                }
                _ => add(&mut paths.small, scene.at(cell, GLYPHS[side]), outline),
            }
        }
    }
    for (cell, side) in scene.breaks.iter().map(|fault| fault.place()) {
        let stroke = if side % 2 == 0 { "m-22 0h44" } else { "m0-22v44" };
        add(&mut breaks, scene.at(cell, MIDPOINTS[side]), stroke);
    }

    let in_use = (0..).zip(colours).filter(|(_, paths)| !paths.triangles.is_empty());
    let (tints, glyphs): (Vec<_>, Vec<_>) = in_use.map(draw_colour).unzip();
    view! {
        <path class="blanks" d=blanks />
        <g>{tints}</g>
        <path class="seams" d=seams />
        <g>{glyphs}</g>
        <path class="break-halo" d=breaks.clone() />
        <path class="break" d=breaks />
    }
}

fn draw_colour((colour, paths): (Colour, Paths)) -> (AnyView, AnyView) {
    let glyph = glyph(colour);
    let glyphs = view! {
        <g class=if glyph.is_hollow { "glyphs hollow" } else { "glyphs" }>
            <path d=paths.small />
            <path d=paths.large transform="scale(1.5)" />
        </g>
    };
    (view! { <path fill=glyph.tint d=paths.triangles /> }.into_any(), glyphs.into_any())
}
