//! The next step from a player's own digits and marks, or what is wrong with those.

use super::phrases::cells_in_words;
use super::{Candidates, Family, Improper, Step, next_step};
use crate::base::job::Query;
use crate::{CellSet, DigitSet, Grid, Solver};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Step {
        step: Box<Step>,
        /// The candidates of each cell, from which the step reasons.
        candidates: Vec<DigitSet>,
    },
    /// Digits or marks that no solution agrees with. The nudge does not say where they are.
    Mistake {
        cells: CellSet,
        nudge: String,
        message: String,
    },
    Solved,
    /// Why there is nothing to deduce.
    NoStep(String),
}

/// A request for a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintJob {
    pub givens: Grid,
    /// What the player has entered. A given takes precedence.
    pub digits: Grid,
    /// The player's candidates for each cell. A cell with none may hold any digit.
    pub marks: Vec<DigitSet>,
}

impl HintJob {
    fn hint(&self, solver: &mut Solver) -> Hint {
        let proper = match Improper::check(solver, &self.givens) {
            Err(Improper::NoSolution) => {
                return Hint::NoStep("These givens have no solution. Is one miscopied?".into());
            }
            checked => checked.is_ok(),
        };
        if let Some(mistake) = self.mistake(solver) {
            return mistake;
        }
        let candidates = self.candidates();
        if candidates.is_full() {
            return Hint::Solved;
        }
        match next_step(&candidates, |technique| proper || technique.family != Family::Uniqueness) {
            Some(step) => Hint::Step {
                step: Box::new(step),
                candidates: (0..81).map(|cell| candidates.of(cell)).collect(),
            },
            None => Hint::NoStep(
                "Logic can go no further: this puzzle has more than one solution, and every \
                 candidate that is left belongs to one of them. The choice is yours."
                    .into(),
            ),
        }
    }

    fn marked(&self, cell: usize) -> DigitSet {
        self.marks.get(cell).copied().filter(|marks| !marks.is_empty()).unwrap_or(DigitSet::ALL)
    }

    fn candidates(&self) -> Candidates {
        let mut grid = self.digits;
        self.givens.filled().iter().for_each(|cell| grid.set(cell, self.givens.get(cell)));
        let mut candidates = Candidates::new(&grid);
        (0..81).for_each(|cell| candidates.restrict(cell, self.marked(cell)));
        candidates
    }

    /// Wrong digits come first: marks that follow from them are not the player's real trouble.
    fn mistake(&self, solver: &mut Solver) -> Option<Hint> {
        let mut choices = Candidates::new(&self.givens).choices();
        let entered = self.digits.filled() - self.givens.filled();
        let digits = entered.iter().map(|cell| (cell, self.digits.get(cell).into_iter().collect()));
        let cells = misfits(solver, &mut choices, digits);
        if !cells.is_empty() {
            let (subject, verb, object) =
                if cells.len() == 1 { ("digit", "does", "it") } else { ("digits", "do", "them") };
            return Some(Hint::Mistake {
                cells,
                nudge: "Before going on, check your digits: not all of them can stay.".into(),
                message: format!(
                    "The {subject} in {} {verb} not lead to a solution. Take {object} out, and \
                     ask again.",
                    cells_in_words(cells, "and")
                ),
            });
        }
        let blanks = !(entered | self.givens.filled());
        let marks = blanks.iter().map(|cell| (cell, self.marked(cell)));
        let cells = misfits(solver, &mut choices, marks);
        (!cells.is_empty()).then(|| Hint::Mistake {
            cells,
            nudge: "Nothing is wrong with your digits, but check your pencil marks.".into(),
            message: format!(
                "Your marks in {} leave out a digit that is needed there. Fill them in afresh or \
                 clear them, and ask again.",
                cells_in_words(cells, "and")
            ),
        })
    }
}

/// Narrows `choices` by each claim that still leaves a solution, and lists the cells of the rest.
fn misfits(
    solver: &mut Solver,
    choices: &mut [DigitSet; 81],
    claims: impl Iterator<Item = (usize, DigitSet)>,
) -> CellSet {
    let mut witness = Grid::EMPTY;
    let mut misfits = CellSet::EMPTY;
    for (cell, digits) in claims {
        let before = choices[cell];
        choices[cell] &= digits;
        let mut fits = witness.get(cell).is_some_and(|digit| digits.contains(digit));
        if !fits {
            solver.for_each_within(choices, |&solution| {
                (witness, fits) = (solution, true);
                ControlFlow::Break(())
            });
        }
        if !fits {
            choices[cell] = before;
            misfits.insert(cell);
        }
    }
    misfits
}

impl Query for HintJob {
    const KIND: &'static str = "hint";
    type Answer = Hint;

    fn answer(&self) -> Hint {
        self.hint(&mut Solver::new())
    }
}
