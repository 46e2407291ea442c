//! XYZ-Wing: a pivot `xyz` sees two pincers, `xz` and `yz`, so one of the three is `z`.

use super::xy_wing::pincers;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{a, digits_in_words, name};
use crate::classic::techniques::{Candidate, Candidates, Role};
use crate::{CellSet, DigitSet};

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let pairs = candidates.cells_with(2);
    candidates.cells_with(3).iter().find_map(|pivot| {
        pincers(pairs, pivot).find_map(|[first, second]| wing(candidates, pivot, first, second))
    })
}

fn wing(candidates: &Candidates, pivot: usize, first: usize, second: usize) -> Option<Finding> {
    let [xyz, xz, yz] = [pivot, first, second].map(|cell| candidates.of(cell));
    if xz | yz != xyz {
        return None;
    }
    let (x, y, z) = ((xz - yz).single()?, (yz - xz).single()?, (xz & yz).single()?);
    let cells: CellSet = [pivot, first, second].into_iter().collect();
    let finding = Finding::removing(candidates.seeing_all(cells, z))?
        .cells(cells)
        .marking(Role::On, Candidate::each(cells, z))
        .marking(Role::Off, candidates.among(cells, !DigitSet::only(z)))
        .nudge(format!("Look for three cells made of {}.", digits_in_words(xyz, "and")))
        .pattern(format!(
            "If {} is {x}, then {} is {z}. If it is {y}, then {} is {z}. Or it is {z} itself.",
            name(pivot),
            name(first),
            name(second)
        ))
        .reason(format!("In each case, a cell that sees all three sees {}.", a(z)));
    Some(finding)
}
