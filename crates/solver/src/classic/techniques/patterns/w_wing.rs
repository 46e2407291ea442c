//! W-Wing: two cells `xz` cannot both be `x`, which would leave some unit no place for it.

use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{cells_in_words, digits_in_words};
use crate::classic::techniques::{Candidate, Candidates};
use crate::classic::units::{Unit, peers};
use crate::{CellSet, Digit, DigitSet};

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let pairs = candidates.cells_with(2);
    pairs.iter().find_map(|first| {
        let digits = candidates.of(first);
        let mut twins = pairs.iter().filter(|&cell| cell > first && candidates.of(cell) == digits);
        twins.find_map(|second| digits.iter().find_map(|x| wing(candidates, first, second, x)))
    })
}

fn wing(candidates: &Candidates, first: usize, second: usize, x: Digit) -> Option<Finding> {
    let digits = candidates.of(first);
    let z = (digits - DigitSet::only(x)).single()?;
    let ends: CellSet = [first, second].into_iter().collect();
    let finding = Finding::removing(candidates.seeing_all(ends, z))?;
    let (unit, near, far) = Unit::all().find_map(|unit| {
        let places = Some(candidates.places_in(unit, x)).filter(|places| places.len() == 2)?;
        let near = (places & peers(first)).iter().next()?;
        let far = ((places - CellSet::only(near)) & peers(second)).iter().next()?;
        (!places.intersects(ends)).then_some((unit, near, far))
    })?;
    let chain = [(first, z), (first, x), (near, x), (far, x), (second, x), (second, z)];
    let finding = finding
        .within([unit])
        .cells(ends)
        .chain(&chain.map(|(cell, digit)| Candidate::new(cell, digit)))
        .nudge(format!(
            "Two cells that hold only {} are tied together by {unit}.",
            digits_in_words(digits, "or")
        ))
        .pattern(format!(
            "If {} were both {x}, then {unit} would have no place for {x}.",
            cells_in_words(ends, "and")
        ))
        .reason(format!("At least one of them is {z}, and a cell that sees both sees it."));
    Some(finding)
}
