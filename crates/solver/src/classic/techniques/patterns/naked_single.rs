//! Naked single: a cell with one candidate left.

use crate::CellSet;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::name;
use crate::classic::techniques::{Candidate, Candidates};
use crate::classic::units::Unit;

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let (cell, digit) = (0..81).find_map(|cell| Some((cell, candidates.of(cell).single()?)))?;
    let [row, column, block] = Unit::through(cell);
    let finding = Finding::placing(Candidate::new(cell, digit))
        .within([block])
        .crossing([row, column])
        .cells(CellSet::only(cell))
        .nudge(format!("One cell in {block} has only one digit left."))
        .pattern(format!("Go through the digits for {}. Which of them still fits?", name(cell)))
        .reason(format!("Every digit but {digit} is ruled out there."));
    Some(finding)
}
