//! XY-Wing: a pivot `xy` sees two pincers, `xz` and `yz`, so one of the pincers is `z`.

use crate::CellSet;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{a, digits_in_words, name};
use crate::classic::techniques::{Candidate, Candidates};
use crate::classic::units::peers;

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let pairs = candidates.cells_with(2);
    pairs.iter().find_map(|pivot| {
        pincers(pairs, pivot).find_map(|[first, second]| wing(candidates, pivot, first, second))
    })
}

/// Every two of `cells` that both see the pivot.
pub(super) fn pincers(cells: CellSet, pivot: usize) -> impl Iterator<Item = [usize; 2]> {
    let seen = (cells & peers(pivot)).iter();
    seen.clone().flat_map(move |first| {
        seen.clone().filter(move |&second| first < second).map(move |second| [first, second])
    })
}

fn wing(candidates: &Candidates, pivot: usize, first: usize, second: usize) -> Option<Finding> {
    let [xy, xz, yz] = [pivot, first, second].map(|cell| candidates.of(cell));
    let (x, y, z) = ((xy & xz).single()?, (xy & yz).single()?, ((xz & yz) - xy).single()?);
    if x == y {
        return None;
    }
    let ends: CellSet = [first, second].into_iter().collect();
    let chain = [(first, z), (first, x), (pivot, x), (pivot, y), (second, y), (second, z)];
    let finding = Finding::removing(candidates.seeing_all(ends, z))?
        .cells(ends | CellSet::only(pivot))
        .chain(&chain.map(|(cell, digit)| Candidate::new(cell, digit)))
        .nudge(format!(
            "Look for three two-digit cells made of {}.",
            digits_in_words(xy | xz, "and")
        ))
        .pattern(format!(
            "If {} is {x}, then {} is {z}. If it is {y}, then {} is {z}.",
            name(pivot),
            name(first),
            name(second)
        ))
        .reason(format!("Either way, a cell that sees both of them sees {}.", a(z)));
    Some(finding)
}
