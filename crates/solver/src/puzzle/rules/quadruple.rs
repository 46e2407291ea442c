//! A circle of digits where four cells meet.

use super::legend::{places, with_digits};
use super::{Constraint, Contents, Findings, Ink, Kind, Point, Shape, line};
use crate::base::words::{counted, joined, listed};
use crate::puzzle::{Geometry, Puzzle};
use crate::{Cell, Digit};
use serde::{Deserialize, Serialize};

/// Four cells that hold each listed digit, as often as it is listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quadruple {
    pub cells: Vec<Cell>,
    pub digits: Vec<Digit>,
}

impl Quadruple {
    fn counts(&self) -> impl Iterator<Item = (Digit, u8)> {
        let times = |digit| self.digits.iter().filter(|&&it| it == digit).count() as u8;
        Digit::all().map(move |digit| (digit, times(digit))).filter(|&(_, times)| times > 0)
    }
}

impl Kind for Quadruple {
    fn name(&self) -> &'static str {
        "quadruple"
    }

    fn cells(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<(), String> {
        line::refuse_repeats(&self.cells)?;
        let touches_all = |&a: &Cell| self.cells.iter().all(|&b| a == b || line::touch(a, b));
        if self.cells.len() != 4 || !self.cells.iter().all(touches_all) {
            return Err("needs the four cells round one corner".into());
        }
        if !(1..=4).contains(&self.digits.len()) {
            return Err(format!("needs 1 to 4 digits, and has {}", self.digits.len()));
        }
        let top = puzzle.geometry.top();
        self.counts().try_for_each(|(digit, times)| match times {
            _ if digit.get() > top => Err(format!("lists {digit}, but the digits end at {top}")),
            3.. => {
                Err(format!("lists {digit} {times} times, but its cells can hold it only twice"))
            }
            _ => Ok(()),
        })
    }

    fn breaks(&self, contents: &Contents, found: &mut Findings) {
        let mut missing = self.digits.clone();
        for digit in self.cells.iter().filter_map(|&cell| contents.digit(cell)) {
            if let Some(at) = missing.iter().position(|&it| it == digit) {
                missing.remove(at);
            }
        }
        let open = self.cells.iter().filter(|&&cell| contents.value(cell).is_none()).count();
        if missing.len() > open {
            let room = if open == 0 {
                "no cell".into()
            } else {
                format!("only {}", counted(open, "cell", "cells"))
            };
            found.clue(
                &self.cells,
                format!(
                    "This quadruple still needs {}, but has {room} left.",
                    listed(missing, "and")
                ),
            );
        }
    }

    fn constraints(&self, _: &Puzzle) -> Vec<Constraint> {
        self.counts()
            .map(|(digit, times)| Constraint::Contains { cells: self.cells(), digit, times })
            .collect()
    }

    fn words(&self, _: &Puzzle) -> String {
        "Each digit in a circle on a corner is in one of the four cells round it. One that is listed twice is in two.".into()
    }

    fn shapes(&self, _: Geometry) -> Vec<Shape> {
        let corner = self.cells.iter().fold(self.cells[0], |least, &cell| least.min(cell));
        let centre = Point::centre(corner).moved(50, 50);
        let mut shapes = vec![Shape::disc(centre, 74, Some(Ink::Paper), Some(Ink::Text))];
        let heights: &[i16] = if self.digits.len() > 2 { &[-14, 14] } else { &[0] };
        for (row, &down) in self.digits.chunks(2).zip(heights) {
            shapes.push(Shape::text(centre.moved(0, down), joined(row, " "), 32));
        }
        shapes
    }

    fn picture(&self, geometry: Geometry) -> Vec<Shape> {
        with_digits(
            Self { cells: places(&[0, 1, 3, 4]), digits: vec![Digit::of(1), Digit::of(4)] }
                .shapes(geometry),
            "12 34",
        )
    }
}
