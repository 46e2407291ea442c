//! Unique rectangle: four blank corners in two boxes cannot end as two digits crosswise, since
//! swapping them would give a second solution. So some corner holds one of its extra candidates.

use super::subset_search::find_subset;
use crate::classic::techniques::candidates::units_around;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{cells_in_words, digits_in_words};
use crate::classic::techniques::{Candidates, Role};
use crate::{CellSet, DigitSet};

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let rectangles: Vec<Rectangle> = rectangles(candidates).collect();
    let ways = [Rectangle::one_corner, Rectangle::one_extra, Rectangle::locked, Rectangle::subset];
    ways.iter().find_map(|way| rectangles.iter().find_map(|each| Some(each.shown(way(each)?))))
}

struct Rectangle<'a> {
    candidates: &'a Candidates,
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
    /// Those other candidates.
    extras: DigitSet,
}

fn rectangles(candidates: &Candidates) -> impl Iterator<Item = Rectangle<'_>> {
    candidates.cells_with(2).iter().flat_map(move |cell| {
        let digits = candidates.of(cell);
        let holders = digits.iter().fold(CellSet::ALL, |all, digit| all & candidates.places(digit));
        holders.iter().filter_map(move |opposite| {
            let ([top, left], [bottom, right]) =
                ([cell / 9, cell % 9], [opposite / 9, opposite % 9]);
            let corners: CellSet =
                [cell, opposite, 9 * top + right, 9 * bottom + left].into_iter().collect();
            let in_two_boxes = (top / 3 == bottom / 3) != (left / 3 == right / 3);
            if corners.len() < 4 || !in_two_boxes || !corners.is_subset(holders) {
                return None;
            }
            let roof: CellSet =
                corners.iter().filter(|&corner| candidates.of(corner) != digits).collect();
            let extras = roof.iter().flat_map(|each| (candidates.of(each) - digits).iter());
            Some(Rectangle { candidates, corners, digits, roof, extras: extras.collect() })
        })
    })
}

impl Rectangle<'_> {
    /// Type 1.
    fn one_corner(&self) -> Option<Finding> {
        if self.roof.len() != 1 {
            return None;
        }
        let finding = Finding::removing(self.candidates.among(self.roof, self.digits))?;
        Some(finding.reason(format!("Only {} can break the pattern.", self.roof_in_words())))
    }

    /// Type 2.
    fn one_extra(&self) -> Option<Finding> {
        let extra = self.extras.single()?;
        let finding = Finding::removing(self.candidates.seeing_all(self.roof, extra))?;
        Some(finding.reason(format!("To break the pattern, {} is {extra}.", self.roof_in_words())))
    }

    /// Type 3: the roof acts as one cell of a naked subset.
    fn subset(&self) -> Option<Finding> {
        let candidates = self.candidates;
        units_around(self.roof).find_map(|unit| {
            let rest = (unit.cells() & candidates.blanks()) - self.corners;
            (2..=4).find_map(|size| {
                let cells = rest.iter().map(|cell| (cell, candidates.of(cell) | self.extras));
                find_subset(cells, size - 1, size, |cells, digits| {
                    let cells: CellSet = cells.iter().copied().collect();
                    let finding = Finding::removing(candidates.among(rest - cells, digits))?
                        .within([unit])
                        .marking(Role::On, candidates.among(cells, digits))
                        .surcharge(size as u8 - 1)
                        .reason(format!(
                            "To break the pattern, {} is {}. With {}, that uses up {} in {unit}.",
                            self.roof_in_words(),
                            digits_in_words(self.extras, "or"),
                            cells_in_words(cells, "and"),
                            digits_in_words(digits, "and")
                        ));
                    Some(finding)
                })
            })
        })
    }

    /// Type 4: the roof must hold one of the two digits, and so cannot hold the other.
    fn locked(&self) -> Option<Finding> {
        units_around(self.roof).filter(|_| self.roof.len() == 2).find_map(|unit| {
            let is_locked = |&digit: &_| self.candidates.places_in(unit, digit) == self.roof;
            let digit = self.digits.iter().find(is_locked)?;
            let other = self.digits - DigitSet::only(digit);
            let finding = Finding::removing(self.candidates.among(self.roof, other))?;
            Some(finding.within([unit]).reason(format!(
                "In {unit}, {digit} is in {}. With {other} in the other, that would complete the pattern.",
                self.roof_in_words()
            )))
        })
    }

    fn roof_in_words(&self) -> String {
        cells_in_words(self.roof, "or")
    }

    fn shown(&self, finding: Finding) -> Finding {
        let digits = digits_in_words(self.digits, "and");
        finding
            .cells(self.corners)
            .marking(Role::Off, self.candidates.among(self.corners, self.digits))
            .marking(Role::On, self.candidates.among(self.roof, self.extras))
            .nudge(format!("The puzzle has one solution. Look for a rectangle of {digits}."))
            .pattern(format!(
                "If {} held only {digits}, the two could be swapped for a second solution.",
                cells_in_words(self.corners, "and")
            ))
    }
}
