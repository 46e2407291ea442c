//! X-Wing, Swordfish and Jellyfish: some rows confine a digit to as many columns, or the reverse.

use super::subset_search::find_subset;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{lines_in_words, spelt};
use crate::classic::techniques::{Candidate, Candidates, Role};
use crate::classic::units::Unit;
use crate::{CellSet, Digit};

/// Where a row and a column stand in [`Unit::through`].
const ROW: usize = 0;
const COLUMN: usize = 1;

pub fn find<const SIZE: usize>(candidates: &Candidates) -> Option<Finding> {
    Digit::all().find_map(|digit| {
        search(candidates, digit, SIZE, ROW, COLUMN)
            .or_else(|| search(candidates, digit, SIZE, COLUMN, ROW))
    })
}

fn search(
    candidates: &Candidates,
    digit: Digit,
    size: usize,
    base: usize,
    cover: usize,
) -> Option<Finding> {
    // The cover lines are counted as a set of their indices.
    let lines = (0..9).map(|number| Unit::at(9 * base + number)).map(|line| {
        let places = candidates.places_in(line, digit).iter();
        (line, places.map(|cell| Unit::through(cell)[cover].index()).collect::<CellSet>())
    });
    find_subset(lines, size, size, |bases, covers| {
        let covers: Vec<Unit> = covers.iter().map(Unit::at).collect();
        let places = |lines: &[Unit]| -> CellSet {
            lines.iter().flat_map(|&line| candidates.places_in(line, digit).iter()).collect()
        };
        let body = places(bases);
        let finding = Finding::removing(Candidate::each(places(&covers) - body, digit).collect())?;
        let (base_words, cover_words) = (lines_in_words(bases), lines_in_words(&covers));
        let finding = finding
            .within(bases.iter().copied())
            .crossing(covers)
            .cells(body)
            .marking(Role::On, Candidate::each(body, digit))
            .nudge(format!("Look at where {digit} can go in {base_words}."))
            .pattern(format!("In {base_words}, {digit} can only be in {cover_words}."))
            .reason(format!(
                "Those {} {digit}s are all that {cover_words} have room for.",
                spelt(size)
            ));
        Some(finding)
    })
}
