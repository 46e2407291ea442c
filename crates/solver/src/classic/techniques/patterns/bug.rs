//! Bivalue universal grave. If every blank cell had two candidates, and every candidate two places
//! in each of its units, solutions would come in pairs. So one of the surplus candidates is right.

use crate::base::words::listed;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::{Candidates, Role};
use crate::classic::units::Unit;
use crate::{Digit, DigitSet};

/// Beyond this many cells with a surplus, nobody would see the pattern.
const MOST_CELLS: usize = 4;

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let crowded = candidates.blanks() - candidates.cells_with(2);
    if crowded.len() > MOST_CELLS {
        return None;
    }
    let mut surplus = candidates.among(crowded, DigitSet::ALL);
    surplus.retain(|each| {
        Unit::through(each.cell)
            .iter()
            .all(|&unit| candidates.places_in(unit, each.digit).len() > 2)
    });
    let mut grave = candidates.clone();
    surplus.iter().for_each(|each| grave.restrict(each.cell, !DigitSet::only(each.digit)));
    let in_twos =
        |unit| Digit::all().all(|digit| matches!(grave.places_in(unit, digit).len(), 0 | 2));
    if grave.cells_with(2) != candidates.blanks() || !Unit::all().all(in_twos) {
        return None;
    }
    let finding = match surplus[..] {
        [only] => Finding::placing(only).reason("The puzzle has just one, which needs that digit."),
        _ => Finding::removing(candidates.rivals_of_all(&surplus))?
            .surcharge(1)
            .reason("The puzzle has just one, which needs at least one of those."),
    };
    let finding = finding
        .cells(crowded)
        .nudge("Nearly every blank cell has two candidates. Look at what breaks that pattern.")
        .pattern(format!(
            "Without {}, every candidate would appear twice in its row, column and box, and \
             solutions would come in pairs.",
            listed(&surplus, "and")
        ))
        .marking(Role::On, surplus);
    Some(finding)
}
