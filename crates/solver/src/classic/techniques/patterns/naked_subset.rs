//! Naked pair, triple and quad: some cells of a unit with only as many candidates as cells.

use super::boxes_then_lines;
use super::subset_search::find_subset;
use crate::CellSet;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{cells_in_words, digits_in_words, spelt};
use crate::classic::techniques::{Candidates, Role};

pub fn find<const SIZE: usize>(candidates: &Candidates) -> Option<Finding> {
    boxes_then_lines().find_map(|unit| {
        let cells = unit.cells().iter().map(|cell| (cell, candidates.of(cell)));
        find_subset(cells, SIZE, SIZE, |cells, digits| {
            let cells: CellSet = cells.iter().copied().collect();
            let size = spelt(SIZE);
            let finding = Finding::removing(candidates.among(unit.cells() - cells, digits))?
                .within([unit])
                .cells(cells)
                .marking(Role::On, candidates.among(cells, digits))
                .nudge(format!("In {unit}, look for {size} cells with {size} digits between them."))
                .pattern(format!(
                    "Between them, {} can only hold {}.",
                    cells_in_words(cells, "and"),
                    digits_in_words(digits, "and")
                ))
                .reason(format!("They use up those digits, leaving none for the rest of {unit}."));
            Some(finding)
        })
    })
}
