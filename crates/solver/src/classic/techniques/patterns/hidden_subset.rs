//! Hidden pair, triple and quad: some digits with only as many places in a unit as digits.

use super::boxes_then_lines;
use super::hidden_single::sole;
use super::subset_search::find_subset;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{cells_in_words, digits_in_words, spelt};
use crate::classic::techniques::{Candidate, Candidates, Role};
use crate::classic::units::Unit;
use crate::{CellSet, Digit, DigitSet};

pub fn find<const SIZE: usize>(candidates: &Candidates) -> Option<Finding> {
    search(candidates, SIZE, |_, digits, cells| {
        let finding = Finding::removing(candidates.among(cells, !digits))?;
        Some(finding.reason("They fill those cells, which leaves no room for another digit."))
    })
}

/// A subset that leaves another digit one place in the same unit.
pub fn direct<const SIZE: usize>(candidates: &Candidates) -> Option<Finding> {
    search(candidates, SIZE, |unit, digits, cells| {
        (!digits).iter().find_map(|digit| {
            let places = candidates.places_in(unit, digit);
            let cell = sole(places - cells).filter(|_| places.len() > 1)?;
            let reason =
                format!("They fill those cells, which leaves {digit} one place in {unit}.");
            Some(Finding::placing(Candidate::new(cell, digit)).reason(reason))
        })
    })
}

fn search(
    candidates: &Candidates,
    size: usize,
    conclude: impl Fn(Unit, DigitSet, CellSet) -> Option<Finding>,
) -> Option<Finding> {
    boxes_then_lines().find_map(|unit| {
        let digits = Digit::all().map(|digit| (digit, candidates.places_in(unit, digit)));
        find_subset(digits, size, size, |digits, cells| {
            let digits: DigitSet = digits.iter().copied().collect();
            let size = spelt(size);
            let finding = conclude(unit, digits, cells)?
                .within([unit])
                .cells(cells)
                .marking(Role::On, candidates.among(cells, digits))
                .nudge(format!("In {unit}, look for {size} digits that share {size} cells."))
                .pattern(format!(
                    "In {unit}, {} can only go in {}.",
                    digits_in_words(digits, "and"),
                    cells_in_words(cells, "and")
                ));
            Some(finding)
        })
    })
}
