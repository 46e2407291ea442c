//! WXYZ-Wing and its larger kin. A body of cells in one unit has one digit to spare, and a
//! two-digit cell, the wing, would take that digit from it.

use super::boxes_then_lines;
use super::subset_search::find_subset;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{cells_in_words, digits_in_words, name, spelt};
use crate::classic::techniques::{Candidates, Role};
use crate::classic::units::{Unit, peers};
use crate::{CellSet, Digit, DigitSet};

pub fn find<const BODY: usize>(candidates: &Candidates) -> Option<Finding> {
    let pairs = candidates.cells_with(2);
    boxes_then_lines().find_map(|unit| {
        let cells = unit.cells().iter().map(|cell| (cell, candidates.of(cell)));
        find_subset(cells, BODY, BODY + 1, |cells, digits| {
            let body = Body { unit, cells: cells.iter().copied().collect(), digits };
            let wings = (pairs - unit.cells()).iter();
            wings.filter(|&wing| candidates.of(wing).is_subset(digits)).find_map(|wing| {
                candidates.of(wing).iter().find_map(|x| body.with_wing(candidates, wing, x))
            })
        })
    })
}

struct Body {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
}

impl Body {
    fn with_wing(&self, candidates: &Candidates, wing: usize, x: Digit) -> Option<Finding> {
        let sees_every = |digit| (candidates.places(digit) & self.cells).is_subset(peers(wing));
        if !sees_every(x) {
            return None;
        }
        let z = (candidates.of(wing) - DigitSet::only(x)).single()?;
        let cells = self.cells | CellSet::only(wing);
        let (body, size) = (cells_in_words(self.cells, "and"), spelt(cells.len()));
        // With both of the wing's digits tied to the body, every digit is used exactly once.
        let (certain, reason) = if sees_every(z) {
            let reason = format!(
                "If it is {z}, they lose {z} instead. Either way these {size} cells use all \
                 {size} digits, and a cell that sees every place for one of them cannot hold it."
            );
            (self.digits, reason)
        } else {
            let reason = format!(
                "Either {} is {z} or one of the others is, and a cell that sees all these {z}s \
                 cannot be one.",
                name(wing)
            );
            (DigitSet::only(z), reason)
        };
        let seeing = |digit| candidates.seeing_all(candidates.places(digit) & cells, digit);
        let finding = Finding::removing(certain.iter().flat_map(seeing).collect())?
            .within([self.unit])
            .cells(cells)
            .marking(Role::On, candidates.among(cells, certain))
            .marking(Role::Off, candidates.among(cells, !certain))
            .nudge(format!(
                "Look for {size} cells made of {}, all but one of them in {}.",
                digits_in_words(self.digits, "and"),
                self.unit
            ))
            .pattern(format!(
                "If {} is {x}, then {body} lose {x}, and must hold all of {}.",
                name(wing),
                digits_in_words(self.digits - DigitSet::only(x), "and")
            ))
            .reason(reason);
        Some(finding)
    }
}
