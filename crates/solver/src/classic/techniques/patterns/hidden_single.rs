//! Hidden single: a digit with one place left in a unit.

use super::{boxes, boxes_then_lines, lines};
use crate::classic::techniques::candidates::units_around;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::name;
use crate::classic::techniques::{Candidate, Candidates};
use crate::classic::units::{Unit, peers};
use crate::{CellSet, Digit};

pub fn last_in_unit(candidates: &Candidates) -> Option<Finding> {
    let blanks = candidates.blanks();
    boxes_then_lines().find_map(|unit| {
        let cell = sole(blanks & unit.cells())?;
        let digit = candidates.of(cell).single()?;
        let finding = Finding::placing(Candidate::new(cell, digit))
            .within([unit])
            .cells(CellSet::only(cell))
            .nudge(format!("Look at {unit}."))
            .pattern(format!("The only blank cell in {unit} is {}.", name(cell)))
            .reason(format!("Every digit but {digit} is there already."));
        Some(finding)
    })
}

pub fn in_box(candidates: &Candidates) -> Option<Finding> {
    boxes().find_map(|unit| in_unit(candidates, unit))
}

pub fn in_line(candidates: &Candidates) -> Option<Finding> {
    lines().find_map(|unit| in_unit(candidates, unit))
}

fn in_unit(candidates: &Candidates, unit: Unit) -> Option<Finding> {
    Digit::all().find_map(|digit| {
        let cell = sole(candidates.places_in(unit, digit))?;
        let others = (candidates.blanks() & unit.cells()) - CellSet::only(cell);
        let finding =
            show_blockers(Finding::placing(Candidate::new(cell, digit)), candidates, digit, others)
                .within([unit])
                .nudge(format!("Look for a digit with only one place left in {unit}."))
                .pattern(format!("Where can {digit} go in {unit}?"))
                .reason(format!("Every other cell of {unit} is filled or cannot be {digit}."));
        Some(finding)
    })
}

/// Shows placed copies of `digit` that keep it out of `cells`, and the units through which they do.
pub(super) fn show_blockers(
    mut finding: Finding,
    candidates: &Candidates,
    digit: Digit,
    mut cells: CellSet,
) -> Finding {
    let copies: CellSet =
        (0..81).filter(|&cell| candidates.grid().get(cell) == Some(digit)).collect();
    while let Some(copy) = copies.iter().max_by_key(|&copy| (peers(copy) & cells).len())
        && let Some(blocked) = (peers(copy) & cells).iter().next()
        && let Some(unit) = units_around([copy, blocked].into_iter().collect()).next()
    {
        finding = finding.cells(CellSet::only(copy)).crossing([unit]);
        cells -= unit.cells();
    }
    finding
}

/// The member of a set that has exactly one.
pub(super) fn sole(cells: CellSet) -> Option<usize> {
    cells.iter().next().filter(|_| cells.bits().is_power_of_two())
}
