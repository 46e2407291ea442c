//! Rows, columns, boxes and the like: cells among which no digit repeats.

use super::board::{Board, NO_BOX, Slot};
use super::phrases::box_name;
use super::region::Region;
use super::state::State;
use crate::Cell;
use crate::base::words::sentence;
use crate::puzzle::Geometry;

#[derive(Clone, Copy)]
enum Kind {
    Row(u8),
    Column(u8),
    Box(usize),
    /// A cage, a diagonal or a region, by the index of its rule.
    Rule(usize),
}

pub struct House {
    kind: Kind,
    /// Every cell that may belong to it.
    pub range: Region,
}

impl House {
    /// The boxes, in which people look first, and then the rows and columns.
    pub fn usual(geometry: Geometry, slots: &[Slot]) -> Vec<Self> {
        let size = geometry.size;
        let line = |kind, cell: &dyn Fn(u8) -> Cell| Self {
            kind,
            range: (0..size).map(|at| cell(at).index(size)).collect(),
        };
        let boxes = slots.iter().enumerate();
        (boxes.map(|(at, slot)| Self { kind: Kind::Box(at), range: slot.range }))
            .chain((0..size).map(|row| line(Kind::Row(row), &|at| Cell::new(row, at))))
            .chain((0..size).map(|column| line(Kind::Column(column), &|at| Cell::new(at, column))))
            .collect()
    }

    pub fn of_rule(rule: usize, range: Region) -> Self {
        Self { kind: Kind::Rule(rule), range }
    }

    pub fn slot(&self) -> Option<usize> {
        if let Kind::Box(slot) = self.kind { Some(slot) } else { None }
    }

    /// The cells that are in it unless they are empty.
    pub fn members(&self, state: &State) -> Region {
        self.slot().map_or(self.range, |slot| state.territory[slot])
    }

    /// For a row or a column, how many boxes it takes to give it every digit.
    pub fn room(&self, board: &Board) -> Option<usize> {
        match self.kind {
            Kind::Row(_) => Some(board.geometry.shape.height.into()),
            Kind::Column(_) => Some(board.geometry.shape.width.into()),
            Kind::Box(_) | Kind::Rule(_) => None,
        }
    }

    /// The slots whose boxes are sure to cross it.
    pub fn crossing(&self, board: &Board, state: &State) -> impl Iterator<Item = usize> {
        (0..board.slots.len()).filter(|&slot| state.sure[slot].meets(self.range))
    }

    /// If it is known to hold every digit, the cells that they are among.
    pub fn complete(&self, board: &Board, state: &State) -> Option<Region> {
        let is_complete = match self.kind {
            Kind::Box(slot) => {
                return (state.places[slot] & NO_BOX == 0).then(|| state.reach[slot]);
            }
            Kind::Rule(_) => {
                self.range.filter(|cell| state.is_filled(cell)).len() >= board.geometry.boxes
            }
            _ => Some(self.crossing(board, state).count()) == self.room(board),
        };
        is_complete.then_some(self.range)
    }

    /// The digits that are not yet written in it.
    pub fn missing(&self, board: &Board, state: &State) -> u16 {
        board.digits & !state.union(self.members(state) & state.written)
    }

    pub fn name(&self, board: &Board) -> String {
        match self.kind {
            Kind::Row(row) => format!("row {}", row + 1),
            Kind::Column(column) => format!("column {}", column + 1),
            Kind::Box(slot) => box_name(board, slot),
            Kind::Rule(rule) => format!("the {}", board.puzzle.rules[rule].kind().name()),
        }
    }

    /// A sentence that says why it is complete, and ends in `and_so`, which may be nothing.
    pub fn why_complete(&self, board: &Board, and_so: &str) -> String {
        let name = self.name(board);
        match self.room(board).filter(|_| !board.geometry.has_fixed_boxes()) {
            Some(room) => {
                let boxes = if room == 2 { "two" } else { "three" };
                sentence(format!("{name} crosses {boxes} boxes, so it holds every digit{and_so}"))
            }
            None => sentence(format!("{name} holds every digit{and_so}")),
        }
    }
}
