//! What a setter is told of the ladder's path: a grade, and the board at each step.

use crate::base::history::Game;
use crate::base::job::Job;
use crate::base::words::counted;
use crate::puzzle::Puzzle;
use crate::puzzle::deconstruct::IN_A_BOX;
use crate::puzzle::game::{Entry, Position, Square};
use crate::puzzle::ladder::{self, Grade, Level, Step};
use crate::puzzle::rules::Values;
use crate::{Cell, Digit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The job that grades a puzzle with at least one solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grading(pub Puzzle);

impl Job for Grading {
    const NAME: &'static str = "grading";
    const SLOW: bool = true;
    type Scratch = ();
    type Part = Grade;
    type Output = Option<Arc<Walkthrough>>;

    fn parts(&self) -> u64 {
        1
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), _: u64) -> Grade {
        ladder::grade(&self.0)
    }

    fn merge(&self, output: &mut Self::Output, grade: Grade) {
        *output = Some(Arc::new(Walkthrough { start: Position::new(self.0.clone()), grade }));
    }
}

/// A puzzle with the path that the ladder took through it.
pub struct Walkthrough {
    start: Position,
    grade: Grade,
}

impl Walkthrough {
    pub fn path(&self) -> &[Step] {
        &self.grade.path
    }

    pub fn has_stalled(&self) -> bool {
        self.grade.stall.is_some()
    }

    pub fn level(&self) -> &'static str {
        if self.has_stalled() { "beyond hard" } else { self.grade.level.name() }
    }

    pub fn first_supposition(&self) -> Option<usize> {
        self.path().iter().position(is_supposition)
    }

    /// The cells that are left at a stall, with what each could hold.
    fn open_cells(&self) -> impl Iterator<Item = (Cell, Values)> {
        self.grade.stall.iter().flatten().copied().filter(|(_, values)| values.count_ones() > 1)
    }

    /// The grade in a sentence or, for a puzzle with several solutions, how far logic gets.
    pub fn summary(&self, is_unique: bool) -> String {
        let suppositions = match self.path().iter().filter(|step| is_supposition(step)).count() {
            0 => "no supposition".into(),
            count => counted(count, "supposition", "suppositions"),
        };
        let steps = format!("{}, with {suppositions}", counted(self.path().len(), "step", "steps"));
        let open = counted(self.open_cells().count(), "cell", "cells");
        let outcome = match (self.has_stalled(), self.path().is_empty()) {
            (false, _) => format!("Solving it takes {steps}."),
            (true, true) => {
                format!("The solving path finds no first step, and leaves {open} open.")
            }
            (true, false) => {
                format!("The solving path stalls after {steps}, and leaves {open} open.")
            }
        };
        match is_unique {
            true => format!("This puzzle is {}. {outcome}", self.level()),
            false => format!("With several solutions there is no grade. {outcome}"),
        }
    }

    /// Each technique with its level and its number of steps: the easiest first, then as first used.
    pub fn techniques(&self) -> Vec<(&str, Level, usize)> {
        let mut used: Vec<(&str, Level, usize)> = Vec::new();
        for level in Level::ALL {
            for step in self.path().iter().filter(|step| step.level == level) {
                match used.iter_mut().find(|it| it.0 == step.technique && it.1 == level) {
                    Some((.., count)) => *count += 1,
                    None => used.push((&step.technique, level, 1)),
                }
            }
        }
        used
    }

    /// The board before the step at `index`. After the last step it is the solution, or the stall
    /// with its candidates.
    pub fn position(&self, index: usize) -> Position {
        let (start, geometry) = (&self.start, self.start.geometry());
        let mut squares: Vec<Square> = start.cells().map(|cell| start.square(cell)).collect();
        let at = |cell: Cell| cell.index(geometry.size);
        let shade = |values: Values| if values & 1 == 0 { IN_A_BOX } else { 0 };
        for Step { outcome, .. } in self.path().iter().take(index) {
            for &(cell, digit) in &outcome.entries {
                squares[at(cell)].entry = digit.map_or(Entry::Empty, Entry::Digit);
            }
            for &(cell, _, kept) in &outcome.narrowed {
                squares[at(cell)].shade = shade(kept);
            }
            for &centre in &outcome.boxes {
                squares[at(centre)].framed = true;
            }
        }
        for (cell, values) in self.open_cells().filter(|_| index >= self.path().len()) {
            let digits = Digit::all().filter(|digit| values >> digit.get() & 1 == 1);
            squares[at(cell)].centre_marks = digits.collect();
            squares[at(cell)].shade = shade(values);
        }
        let drawing = start.changing(start.cells(), |cell, square| {
            *square = squares[at(cell)];
            // A digit or a box says already that the cell is filled.
            let is_boxed = geometry.has_fixed_boxes()
                || geometry.centres_near(cell).any(|centre| squares[at(centre)].framed);
            if is_boxed || square.entry != Entry::Blank {
                square.shade = 0;
            }
        });
        drawing.and_then(|drawing| start.apply(&drawing)).unwrap_or_else(|| start.clone())
    }
}

fn is_supposition(step: &Step) -> bool {
    !step.working.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::ladder::Outcome;
    use crate::puzzle::{Clue, Geometry};

    /// A 4×4 sudoku with these rows.
    fn small(rows: &str) -> Puzzle {
        let given = |(cell, symbol): (Cell, u8)| {
            Some((cell, Clue::Given(Digit::all().find(|it| it.get() + b'0' == symbol)?)))
        };
        let clues = Cell::all(4).zip(rows.replace(' ', "").bytes()).filter_map(given).collect();
        Puzzle { clues, ..Puzzle::with_geometry(Geometry::OFFERED[0]) }
    }

    #[test]
    fn a_path_leads_from_the_clues_to_the_solution() {
        let puzzle = small(".234 3.12 21.3 4321");
        let walk = Grading(puzzle.clone()).run_here().unwrap();
        let steps = walk.path().len();
        assert_eq!(walk.position(0), Position::new(puzzle));
        assert!(!walk.position(steps - 1).is_solved() && walk.position(steps).is_solved());
        assert_eq!(walk.techniques().iter().map(|it| it.2).sum::<usize>(), steps);
        assert_eq!(
            walk.summary(true),
            "This puzzle is easy. Solving it takes 3 steps, with no supposition."
        );
    }

    #[test]
    fn a_stall_shows_the_candidates_of_the_open_cells() {
        let walk = Grading(small("..34 3412 ..43 432.")).run_here().unwrap();
        assert_eq!(
            walk.summary(false),
            "With several solutions there is no grade. \
             The solving path stalls after 1 step, with no supposition, and leaves 4 cells open."
        );
        let marks = |index| walk.position(index).square(Cell::new(2, 1)).centre_marks;
        assert!(marks(0).is_empty());
        assert_eq!(marks(1).to_string(), "12");
    }

    #[test]
    fn what_is_supposed_stays_off_the_board() {
        let (cell, digit) = (Cell::new(0, 0), Digit::all().next());
        let outcome = Outcome { entries: vec![(cell, digit)], ..Outcome::default() };
        let working = vec![Step { outcome, ..Step::default() }, Step::default()];
        let path = vec![Step::default(), Step { working, ..Step::default() }];
        let grade = Grade { level: Level::Hard, path, stall: None };
        let walk = Walkthrough { start: Position::new(small("")), grade };
        assert_eq!(walk.first_supposition(), Some(1));
        assert!(
            walk.summary(true).ends_with("hard. Solving it takes 2 steps, with 1 supposition.")
        );
        assert_eq!(walk.position(2).digit(cell), None);
    }
}
