//! Locked candidates: within one unit, a digit lies where that unit crosses another.
//! From a box to a line this is called pointing, and from a line to a box, claiming.

use super::hidden_single::{show_blockers, sole};
use super::{boxes, lines};
use crate::classic::techniques::candidates::units_around;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::cells_in_words;
use crate::classic::techniques::{Candidate, Candidates, Role};
use crate::classic::units::Unit;
use crate::{CellSet, Digit};

pub fn pointing(candidates: &Candidates) -> Option<Finding> {
    locks(candidates, boxes()).find_map(Lock::removal)
}

pub fn claiming(candidates: &Candidates) -> Option<Finding> {
    locks(candidates, lines()).find_map(Lock::removal)
}

pub fn direct_pointing(candidates: &Candidates) -> Option<Finding> {
    locks(candidates, boxes())
        .find_map(|lock| boxes().find_map(|unit| lock.single(candidates, unit)))
}

pub fn direct_claiming(candidates: &Candidates) -> Option<Finding> {
    locks(candidates, lines()).find_map(|lock| {
        let is_parallel = |line: &Unit| line.index() / 9 == lock.home.index() / 9;
        lines().filter(is_parallel).find_map(|unit| lock.single(candidates, unit))
    })
}

#[derive(Clone, Copy)]
struct Lock {
    digit: Digit,
    home: Unit,
    crossed: Unit,
    places: CellSet,
    /// The digit's other places in the crossed unit.
    barred: CellSet,
}

fn locks(candidates: &Candidates, homes: impl Iterator<Item = Unit>) -> impl Iterator<Item = Lock> {
    let pairs = homes.flat_map(|home| Digit::all().map(move |digit| (home, digit)));
    pairs.filter_map(|(home, digit)| {
        let places = candidates.places_in(home, digit);
        let crossed = units_around(places).find(|&unit| unit != home)?;
        let barred = candidates.places_in(crossed, digit) - places;
        (places.len() > 1 && !barred.is_empty()).then_some(Lock {
            digit,
            home,
            crossed,
            places,
            barred,
        })
    })
}

impl Lock {
    fn removal(self) -> Option<Finding> {
        let Self { digit, home, crossed, .. } = self;
        let finding = Finding::removing(Candidate::each(self.barred, digit).collect())?;
        Some(self.shown(finding).reason(format!(
            "Whichever it is, {crossed} has its {digit} inside {home}, and nowhere else."
        )))
    }

    /// The hidden single that the lock leaves in `unit`.
    fn single(self, candidates: &Candidates, unit: Unit) -> Option<Finding> {
        let Self { digit, crossed, .. } = self;
        let places = candidates.places_in(unit, digit);
        let cell = sole(places - self.barred).filter(|_| places.len() > 1)?;
        let blocked = (candidates.blanks() & unit.cells()) - places;
        let finding = self.shown(Finding::placing(Candidate::new(cell, digit)));
        Some(show_blockers(finding, candidates, digit, blocked).reason(format!(
            "That keeps {digit} out of the rest of {crossed}, and leaves it one place in {unit}."
        )))
    }

    fn shown(self, finding: Finding) -> Finding {
        let Self { digit, home, crossed, places, .. } = self;
        finding
            .within([home])
            .crossing([crossed])
            .cells(places)
            .marking(Role::On, Candidate::each(places, digit))
            .nudge(format!("Look at where {digit} can go in {home}."))
            .pattern(format!(
                "In {home}, {digit} can only be in {}, and so must be in {crossed}.",
                cells_in_words(places, "or")
            ))
    }
}
