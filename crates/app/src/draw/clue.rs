//! A clue's shape in SVG, on the board or in a small picture.

use super::CageOutline;
use leptos::prelude::*;
use madrigal_solver::puzzle::rules::{Ink, Point, Shape};
use std::fmt::Write;

/// From a shape's hundredths of a cell to the units of a drawing.
const SCALE: &str = "scale(.4)";

/// A line this wide is pale, so that a digit can be read on it.
const BROAD: u8 = 9;

/// The widest round patch that is a black or a white dot.
const WIDEST_DOT: u16 = 40;

/// Draws `shape`, which keeps clear of those that were drawn `earlier`.
pub fn clue_shape(shape: &Shape, earlier: &[Shape], is_broken: bool) -> AnyView {
    let is_dot = dot_at(shape).is_some()
        || matches!(shape, Shape::Text { centre, .. } if earlier.last().and_then(dot_at) == Some(*centre));
    let flag = |class, is_on| if is_on { class } else { "" };
    let class = ["clue", flag(" dot", is_dot), flag(" broken", is_broken)].concat();
    let path = |path: String, style: String| {
        view! { <path class=class.clone() transform=SCALE style=style d=path /> }.into_any()
    };
    match *shape {
        Shape::Cage { ref cells, ref label } => {
            let (mut is_nested, mut indent) = (false, 0);
            for other in earlier {
                let Shape::Cage { cells: theirs, label } = other else { continue };
                is_nested |= theirs.iter().any(|cell| cells.contains(cell));
                indent += i32::from(label.is_some() && theirs.first() == cells.first());
            }
            let (cells, label) = (cells.clone(), label.clone());
            view! { <CageOutline cells label is_nested indent is_broken /> }.into_any()
        }
        Shape::Line { ref points, width, ink, is_dashed, has_head } => {
            let ink = colour(Some(ink), width >= BROAD);
            let mut style = format!("stroke:{ink};stroke-width:{width}px");
            if is_dashed {
                _ = write!(style, ";stroke-dasharray:32 {}", u16::from(width) + 7);
            }
            path(line(points, has_head), style)
        }
        Shape::Patch { centre, width, height, is_round, fill, edge } => {
            let edge = if is_dot { "var(--broken,var(--ink))".into() } else { colour(edge, false) };
            let is_black_dot = is_dot && fill.map(themed) == Some(Ink::Text);
            let fill = colour(fill, true);
            let plate = is_black_dot.then(|| {
                view! { <path class="dot-plate" transform=SCALE d=patch(centre, width, height, false) /> }
            });
            let style = format!("fill:{fill};stroke:{edge}");
            (plate, path(patch(centre, width, height, is_round), style)).into_any()
        }
        Shape::Text { centre: Point { x, y }, ref text, size, ink } => {
            let halo = flag(";stroke:none", is_dot || ink == Ink::Paper);
            let style = format!("fill:{};font-size:{size}px{halo}", colour(Some(ink), false));
            let (x, y, text) = (i32::from(x), i32::from(y), text.clone());
            view! { <text class=class transform=SCALE style=style x=x y=y dy=".35em">{text}</text> }
                .into_any()
        }
    }
}

/// The centre of a black or a white dot, which must not swap colours in the dark theme.
fn dot_at(shape: &Shape) -> Option<Point> {
    let Shape::Patch { centre, width, is_round: true, fill, edge, .. } = *shape else {
        return None;
    };
    let is_plain = match fill.map(themed) {
        Some(Ink::Text) => true,
        Some(Ink::Paper) => edge.is_some_and(|edge| themed(edge) != Ink::Paper),
        _ => false,
    };
    (is_plain && width <= WIDEST_DOT).then_some(centre)
}

/// Other programs draw on white, so their black and white stand for our text and paper.
fn themed(ink: Ink) -> Ink {
    match ink {
        Ink::Rgba([0..0x58, 0..0x58, 0..0x58, 0xc0..=0xff]) => Ink::Text,
        Ink::Rgba([0xf4..=0xff, 0xf4..=0xff, 0xf4..=0xff, 0xc0..=0xff]) => Ink::Paper,
        _ => ink,
    }
}

fn colour(ink: Option<Ink>, is_pale: bool) -> String {
    let name = match ink.map(themed) {
        None => return "none".into(),
        Some(Ink::Rgba([red, green, blue, alpha])) => {
            let most = if is_pale { "var(--clue-opacity)" } else { "1" };
            return format!("rgba({red},{green},{blue},min({alpha}/255,{most}))");
        }
        Some(Ink::Text) => return "var(--clue-text)".into(),
        Some(Ink::Paper) => return "var(--clue-paper)".into(),
        Some(Ink::Grey) => "grey",
        Some(Ink::Green) => "green",
        Some(Ink::Purple) => "purple",
        Some(Ink::Blue) => "blue",
        Some(Ink::Orange) => "orange",
    };
    if is_pale {
        format!("var(--broken-pale,var(--clue-{name}))")
    } else {
        format!("var(--broken,var(--{name}))")
    }
}

fn line(points: &[Point], has_head: bool) -> String {
    let place = |point: &Point| (i32::from(point.x), i32::from(point.y));
    let mut path = String::new();
    for (x, y) in points.iter().map(place) {
        _ = write!(path, "{}{x} {y}", if path.is_empty() { 'M' } else { 'L' });
    }
    if let ([.., from, tip], true) = (points, has_head) {
        let ((from_x, from_y), (x, y)) = (place(from), place(tip));
        let (back_x, back_y) = (from_x - x, from_y - y);
        // Near enough to the true length, with no square root.
        let length =
            (back_x.abs().max(back_y.abs()) + back_x.abs().min(back_y.abs()) * 2 / 5).max(1);
        let barb = (length / 2).clamp(8, 15);
        for side in [-1, 1] {
            let (right, down) = (back_x + side * back_y, back_y - side * back_x);
            _ = write!(path, "M{x} {y}l{} {}", right * barb / length, down * barb / length);
        }
    }
    path
}

/// A rectangle or, if round, a disc or a pill.
fn patch(centre: Point, width: u16, height: u16, is_round: bool) -> String {
    let (half_width, half_height) = (i32::from(width / 2), i32::from(height / 2));
    let radius = if is_round { half_width.min(half_height) } else { 0 };
    let (across, down) = (2 * (half_width - radius), 2 * (half_height - radius));
    let (left, top) = (i32::from(centre.x) - across / 2, i32::from(centre.y) - half_height);
    let mut path = format!("M{left} {top}");
    for (way, length, x, y) in
        [('h', across, 1, 1), ('v', down, -1, 1), ('h', -across, -1, -1), ('v', -down, 1, -1)]
    {
        _ = write!(path, "{way}{length}a{radius} {radius} 0 0 1 {} {}", x * radius, y * radius);
    }
    path + "z"
}
