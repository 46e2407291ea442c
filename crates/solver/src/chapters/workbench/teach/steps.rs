//! The ladder's steps to a move, told one press at a time.

use super::picture::EMPTY;
use super::{Fate, Picture, Press};
use crate::base::history::Game;
use crate::puzzle::game::{Entry, Move, Position};
use crate::puzzle::ladder::Step;
use crate::puzzle::rules::Values;
use crate::{Cell, DigitSet};

/// A cell with more digits than this gets no pencil marks, unless they are all that a hint finds.
const MOST_MARKS: usize = 5;

/// A step whose two sentences have more characters than this takes two presses, to fit a phone.
pub(super) const LONGEST: usize = 230;

pub fn presses(position: &Position, steps: &[Step]) -> Vec<Press> {
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else { return Vec::new() };
    let count = steps.len();
    let nudge = match count {
        1 => first.nudge.clone(),
        // The question is the one that the hint will answer, and the tint shows where to begin.
        _ => format!("{} This hint has {count} steps, and starts at the blue cells.", last.nudge),
    };
    let mut telling = Telling {
        presses: vec![Press::showing(nudge, Picture::nudge(first))],
        position: position.clone(),
    };
    let mut found = Found::default();
    for (step, number) in steps.iter().zip(1..) {
        let label = if count == 1 { String::new() } else { format!("Step {number} of {count}. ") };
        telling.tell(step, &label, &found, number == count);
        telling.play(step, number == count);
        found.note(step);
    }
    telling.presses
}

struct Telling {
    presses: Vec<Press>,
    /// The board after the moves of those presses.
    position: Position,
}

impl Telling {
    fn tell(&mut self, step: &Step, label: &str, found: &Found, is_last: bool) {
        let Step { pattern, reason, working, .. } = step;
        let is_short = pattern.chars().count() + reason.chars().count() <= LONGEST;
        let mut conclusion = found.under(Picture::conclusion(step));
        if is_short && !is_last && working.is_empty() {
            if conclusion.places.is_empty() && conclusion.boxes.is_empty() {
                conclusion.places = Picture::pattern(step).places;
            }
            return self.show(format!("{label}{pattern} {reason}"), conclusion);
        }
        self.show(format!("{label}{pattern}"), found.under(Picture::pattern(step)));
        let mut imagined = Found { is_imagined: true, ..found.clone() };
        for (each, number) in working.iter().zip(1..) {
            let label = format!("What if, {number} of {}. ", working.len());
            self.tell(each, &label, &imagined, false);
            imagined.note(each);
            // To suppose one place is no argument against the others.
            if let Some(supposing) = self.presses.last_mut().filter(|_| number == 1) {
                supposing.picture.places.clear();
            }
        }
        self.show(format!("{label}{reason}"), conclusion);
    }

    fn show(&mut self, text: String, picture: Picture) {
        self.presses.push(Press::showing(text.trim_end().replace("  ", " "), picture));
    }

    /// Gives the last press the step's move.
    fn play(&mut self, step: &Step, is_last: bool) {
        let Some(mv) = move_of(&self.position, step, is_last) else { return };
        let Some(next) = self.position.apply(&mv) else { return };
        self.position = next;
        let last = self.presses.pop().map(|press| press.playing(Some(mv)));
        self.presses.extend(last);
    }
}

fn digits(values: Values) -> DigitSet {
    DigitSet::from_bits(values >> 1)
}

/// Writes what the step settles, and the marks from which the next hint can start.
fn move_of(position: &Position, step: &Step, is_last: bool) -> Option<Move> {
    let (outcome, geometry) = (&step.outcome, position.geometry());
    let most = if is_last && !outcome.is_move() { usize::MAX } else { MOST_MARKS };
    let sees = |a: Cell, b: Cell| {
        let is_boxed = position.box_at(a).is_some_and(|centre| geometry.shape.holds(centre, b));
        a.row == b.row || a.column == b.column || is_boxed
    };
    position.changing(position.cells(), |cell, square| {
        square.framed |= outcome.boxes.contains(&cell) && !geometry.has_fixed_boxes();
        if square.entry != Entry::Blank {
            return;
        }
        if let Some(&(_, digit)) = outcome.entries.iter().find(|entry| entry.0 == cell) {
            square.entry = digit.map_or(Entry::Empty, Entry::Digit);
            return;
        }
        if let Some(&(_, had, kept)) = outcome.narrowed.iter().find(|it| it.0 == cell)
            && digits(kept) != digits(had)
            && digits(kept).len() <= most
        {
            square.centre_marks = digits(kept);
        }
        let seen = outcome.entries.iter().filter(|entry| sees(entry.0, cell));
        let left = !seen.filter_map(|entry| entry.1).collect::<DigitSet>();
        square.corner_marks &= left;
        // With its last centre mark gone, a cell would seem free to hold any digit.
        if !(square.centre_marks & left).is_empty() {
            square.centre_marks &= left;
        }
    })
}

/// What the earlier steps of a hint have found, which the board has no way to keep.
#[derive(Clone, Default)]
struct Found {
    values: Vec<(Cell, Values)>,
    /// The cells that might have been empty, and are not.
    filled: Vec<Cell>,
    /// The places that were left to the last box that lost some.
    places: Vec<Cell>,
    entries: Vec<(Cell, u8)>,
    boxes: Vec<Cell>,
    is_imagined: bool,
}

impl Found {
    fn note(&mut self, step: &Step) {
        let Picture { entries, boxes, places, .. } = Picture::conclusion(step);
        for &(cell, had, kept) in &step.outcome.narrowed {
            self.filled.extend((had & !kept & EMPTY != 0).then_some(cell));
            self.values.retain(|known| known.0 != cell);
            self.values.push((cell, kept));
        }
        self.values.retain(|known| entries.iter().all(|entry| entry.0 != known.0));
        if !step.outcome.excluded.is_empty() || !boxes.is_empty() {
            self.places = places.iter().filter(|it| it.1 == Fate::Kept).map(|it| it.0).collect();
        }
        if self.is_imagined {
            self.entries.extend(entries);
            self.boxes.extend(boxes);
        }
    }

    /// The picture, with whatever it has need of and does not draw itself.
    fn under(&self, mut picture: Picture) -> Picture {
        let written = picture.overwritten();
        let is_free = |cell: &Cell| !written.contains(cell);
        let is_near = |cell: &Cell| picture.area.contains(cell) || picture.causes.contains(cell);
        for &(cell, values) in self.values.iter().filter(|known| is_free(&known.0)) {
            if digits(values).len() <= MOST_MARKS && is_near(&cell) {
                picture.values.push((cell, values, 0));
            } else if self.filled.contains(&cell) && is_near(&cell) {
                picture.filled.push(cell);
            }
        }
        let has_no_box = picture.places.is_empty() && picture.boxes.is_empty();
        if has_no_box && self.places.len() <= 2 && self.places.iter().any(is_near) {
            picture.places = self.places.iter().map(|&centre| (centre, Fate::Open)).collect();
        }
        let ghosts = self.entries.iter().copied().filter(|entry| is_free(&entry.0)).collect();
        let ghost_boxes = self.boxes.clone();
        Picture { ghosts, ghost_boxes, is_imagined: self.is_imagined, ..picture }
    }
}
