//! One cell: how it looks, and what it says to a screen reader.

use super::spoken::clue_at;
use super::{Animation, Decor};
use crate::remount::remount_on;
use leptos::prelude::*;
use madrigal_solver::game::{Break, Entry, Position, Side};
use madrigal_solver::puzzle::rules::Shape;
use madrigal_solver::puzzle::{Clue, Geometry};
use madrigal_solver::words::joined;
use madrigal_solver::{Cell, DigitSet};

/// All that a cell shows, apart from being selected. It is put into words only when it changes.
#[derive(Clone, PartialEq)]
pub struct Look {
    face: Face,
    is_given: bool,
    needs_digit: bool,
    shade: u8,
    sides: u8,
    is_boxed: bool,
    /// What it is to the box that was drawn from it, if one was.
    anchors: Option<&'static str>,
    is_out: bool,
    is_overwritten: bool,
    has_fixed_boxes: bool,
    /// Whether a cage's total takes its corner.
    has_sum: bool,
    /// The clues that it is on, in words.
    clues: Vec<String>,
    /// On a solved board, the number of the cell's box.
    solved_box: Option<usize>,
    /// Where boxes are free, one of four colours for that box, which no box beside it has.
    tint: Option<u8>,
    /// Whether the board is solved and the cell is in no box.
    outside_boxes: bool,
    broken: Vec<&'static str>,
}

/// What is written in a cell.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    entry: Entry,
    centre_marks: DigitSet,
    corner_marks: DigitSet,
    /// Whether each centre mark has a place of its own, as in a classic sudoku.
    is_classic: bool,
    animation: Option<Animation>,
}

/// The look of every cell, in reading order.
pub fn looks(position: &Position, breaks: &[Break], decor: &Decor) -> Vec<Look> {
    let (size, solved) = (position.size(), position.solved_boxes());
    let shape = position.geometry().shape;
    let (has_fixed_boxes, shapes) =
        (position.geometry().has_fixed_boxes(), position.puzzle().shapes());
    // Marks in places of their own would run into totals and dots.
    let is_classic = has_fixed_boxes && size == 9 && shapes.is_empty();
    let anchor = match (shape.height, shape.width) {
        (2, 2) => "top left of a box",
        (2, _) => "top middle of a box",
        _ => "centre of a box",
    };
    let look = |cell| {
        let square = position.square(cell);
        let face = Face {
            entry: position.entry(cell),
            centre_marks: square.centre_marks,
            corner_marks: square.corner_marks,
            is_classic,
            animation: decor.animations.iter().copied().find(|it| shape.holds(it.centre, cell)),
        };
        let solved_box = solved.and_then(|all| all.iter().position(|&at| shape.holds(at, cell)));
        Look {
            face,
            is_given: position.is_given(cell),
            needs_digit: position.clue(cell) == Some(Clue::Filled),
            shade: square.shade,
            sides: square.sides,
            is_boxed: false,
            anchors: square.framed.then_some(anchor),
            is_out: false,
            is_overwritten: solved.is_none() && decor.overwritten.contains(&cell),
            has_fixed_boxes,
            has_sum: false,
            clues: Vec::new(),
            solved_box,
            tint: solved.zip(solved_box).and_then(|(all, at)| tint(position.geometry(), all[at])),
            outside_boxes: solved.is_some() && solved_box.is_none(),
            broken: Vec::new(),
        }
    };
    let mut looks: Vec<Look> = position.cells().map(look).collect();
    for cell in position.centres().into_iter().flat_map(|centre| shape.around(centre)) {
        looks[cell.index(size)].is_boxed = true;
    }
    for cell in &decor.ruled_out {
        looks[cell.index(size)].is_out = solved.is_none();
    }
    for drawn in &shapes {
        if let Shape::Cage { cells, label: Some(_) } = drawn
            && let Some(look) = cells.first().and_then(|cell| looks.get_mut(cell.index(size)))
        {
            look.has_sum = true;
        }
    }
    for rule in position.puzzle().rules.iter() {
        let cells = rule.kind().cells();
        // A loop comes back to a cell that has been told of it.
        for (_, &cell) in cells.iter().enumerate().filter(|&(at, cell)| !cells[..at].contains(cell))
        {
            looks[cell.index(size)].clues.extend(clue_at(rule, cell));
        }
    }
    for each in breaks {
        for cell in each.cells() {
            if let Some(Look { broken, .. }) = looks.get_mut(cell.index(size)) {
                broken.extend(Some(each.label()).filter(|label| !broken.contains(label)));
            }
        }
    }
    looks
}

#[component]
pub fn GridCell(
    cell: Cell,
    look: ReadSignal<Look>,
    is_selected: ReadSignal<bool>,
    /// The cursor's cell is the grid's one stop in the tab order.
    is_cursor: ReadSignal<bool>,
) -> impl IntoView {
    view! {
        <div
            role="gridcell"
            data-cell=cell.to_string()
            class=move || look.read().class()
            aria-label=move || look.read().label(cell)
            aria-invalid=move || (!look.read().broken.is_empty()).then_some("true")
            aria-selected=move || is_selected.get().to_string()
            tabindex=move || if is_cursor.get() { "0" } else { "-1" }
        >
            // A new face animates from its start.
            {remount_on(move || look.read().face, move |face| written(cell, face))}
        </div>
    }
}

impl Look {
    fn class(&self) -> String {
        let Face { entry, centre_marks, corner_marks, .. } = self.face;
        let flags = [
            (" given", self.is_given),
            (" filled", self.needs_digit),
            (" boxed", self.is_boxed),
            (" has-sum", self.has_sum),
            (" ruled-out", self.is_out),
            (" overwritten", self.is_overwritten),
            (" empty", entry == Entry::Empty),
            (" marked", entry == Entry::Blank && !(centre_marks | corner_marks).is_empty()),
        ];
        let mut class = String::from("cell");
        class.extend(flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0));
        match (self.solved_box, self.shade) {
            (Some(order), _) => class += &format!(" voice-{order}"),
            (None, _) if self.outside_boxes => class += " rest",
            (None, 0) => {}
            (None, shade) => class += &format!(" shade-{shade}"),
        }
        class.extend(self.tint.map(|tint| format!(" tint-{tint}")));
        class
    }

    fn label(&self, cell: Cell) -> String {
        let Face { entry, centre_marks, corner_marks, .. } = self.face;
        let mut parts = vec![format!("Row {}, column {}", cell.row + 1, cell.column + 1)];
        match entry {
            Entry::Digit(digit) => parts.push(digit.to_string()),
            Entry::Empty => parts.push("marked empty".into()),
            Entry::Blank => {
                parts.push("blank".into());
                for (place, marks) in [("centre", centre_marks), ("corner", corner_marks)] {
                    if !marks.is_empty() {
                        parts.push(format!("{place} marks {}", joined(marks.iter(), " ")));
                    }
                }
            }
        }
        let flags = [
            ("given", self.is_given),
            ("holds a digit", self.needs_digit),
            (self.anchors.unwrap_or("in a box"), self.is_boxed && !self.has_fixed_boxes),
            ("ruled out as a centre", self.is_out),
        ];
        parts.extend(flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0.to_owned()));
        parts.extend_from_slice(&self.clues);
        if self.shade != 0 {
            parts.push(format!("shade {}", self.shade));
        }
        for side in Side::ALL {
            if self.sides & side.bit() != 0 {
                parts.push(format!("{} side drawn", side.name()));
            }
        }
        if !self.broken.is_empty() {
            parts.push(format!("breaks a rule: {}", self.broken.join(", ")));
        }
        parts.join(", ")
    }
}

fn written(cell: Cell, face: Face) -> AnyView {
    let span = |class: String, text: String| view! { <span class=class>{text}</span> };
    match face.entry {
        Entry::Digit(digit) => {
            let (class, style) = face.animation.map(|it| (it.class, it.style(cell))).unzip();
            let class = format!("digit {}", class.unwrap_or_default());
            view! { <span class=class style=style>{digit.get()}</span> }.into_any()
        }
        Entry::Empty => view! { <span class="empty-mark" /> }.into_any(),
        Entry::Blank => {
            let mut marks = Vec::new();
            for digit in face.corner_marks.iter() {
                marks.push(span(format!("corner corner-{}", marks.len() + 1), digit.to_string()));
            }
            let centre = face.centre_marks;
            if face.is_classic && marks.is_empty() {
                for digit in centre.iter() {
                    marks.push(span(format!("candidate place-{digit}"), digit.to_string()));
                }
            } else if !centre.is_empty() {
                let class = if centre.len() > 4 { "centre many" } else { "centre" };
                marks.push(span(class.into(), centre.to_string()));
            }
            marks.into_any()
        }
    }
}

/// Two boxes that touch are in neighbouring bands of rows, or of columns.
fn tint(geometry: Geometry, centre: Cell) -> Option<u8> {
    let corner = geometry.shape.around(centre).next().filter(|_| !geometry.has_fixed_boxes())?;
    Some(corner.row / geometry.shape.height % 2 * 2 + corner.column / geometry.shape.width % 2)
}
