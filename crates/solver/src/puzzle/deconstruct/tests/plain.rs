//! The oracle: a search that walks the cells in reading order and reads the rules as written.

use crate::puzzle::deconstruct::Solution;
use crate::puzzle::{Clue, Geometry, Puzzle};
use crate::{Cell, Digit};

pub fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let digits = Cell::all(puzzle.geometry.size).map(|cell| puzzle.given(cell)).collect();
    let mut walk = Walk { puzzle, digits, boxes: Vec::new(), found: Vec::new() };
    walk.lay_boxes(0);
    walk.found.sort();
    walk.found
}

struct Walk<'a> {
    puzzle: &'a Puzzle,
    digits: Vec<Option<Digit>>,
    boxes: Vec<Vec<Cell>>,
    found: Vec<Solution>,
}

impl Walk<'_> {
    /// A cell that no box covers yet is the top left corner of a new one, or is empty.
    fn lay_boxes(&mut self, index: usize) {
        let Geometry { size, shape, boxes } = self.puzzle.geometry;
        if index == self.digits.len() {
            if self.boxes.len() == boxes {
                self.fill(&self.boxes.concat());
            }
            return;
        }
        let (cell, covered) = (Cell::at(index, size), self.boxes.concat());
        let clue = |cell| self.puzzle.clues.get(&cell).copied();
        if covered.contains(&cell) || matches!(clue(cell), None | Some(Clue::Empty)) {
            self.lay_boxes(index + 1);
        }
        let square: Option<Vec<Cell>> = (0..shape.area())
            .map(|place| Cell::at(place, shape.width))
            .map(|step| cell.offset(step.row as i8, step.column as i8, size))
            .map(|cell| cell.filter(|&cell| clue(cell) != Some(Clue::Empty)))
            .map(|cell| cell.filter(|cell| !covered.contains(cell)))
            .collect();
        if let Some(square) = square.filter(|_| self.boxes.len() < boxes) {
            self.boxes.push(square);
            self.lay_boxes(index + 1);
            self.boxes.pop();
        }
    }

    fn fill(&mut self, cells: &[Cell]) {
        let Some((&cell, rest)) = cells.split_first() else {
            if self.sums_hold() {
                self.found.push(Solution::new(self.digits.clone()));
            }
            return;
        };
        let (index, given) = (cell.index(self.puzzle.geometry.size), self.puzzle.given(cell));
        for digit in self
            .puzzle
            .geometry
            .shape
            .digits()
            .iter()
            .filter(|&digit| given.is_none_or(|given| given == digit))
        {
            if Cell::all(self.puzzle.geometry.size).all(|other| !self.clashes(cell, digit, other)) {
                self.digits[index] = Some(digit);
                self.fill(rest);
                self.digits[index] = given;
            }
        }
    }

    fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index(self.puzzle.geometry.size)]
    }

    fn clashes(&self, cell: Cell, digit: Digit, other: Cell) -> bool {
        let Some(held) = self.get(other).filter(|_| other != cell) else { return false };
        if held != digit {
            let touches = cell.row.abs_diff(other.row) + cell.column.abs_diff(other.column) == 1;
            return touches && !self.puzzle.rules.neighbours().broken_by(digit, held).is_empty();
        }
        let mut cages = self.puzzle.rules.cages().map(|cage| &cage.cells);
        cell.row == other.row
            || cell.column == other.column
            || self.boxes.iter().any(|square| square.contains(&cell) && square.contains(&other))
            || cages.any(|cage| cage.contains(&cell) && cage.contains(&other))
    }

    fn sums_hold(&self) -> bool {
        self.puzzle.rules.cages().all(|cage| {
            let digits = cage.cells.iter().filter_map(|&cell| self.get(cell));
            cage.sum.is_none_or(|sum| sum == digits.map(Digit::get).sum::<u8>())
        })
    }
}
