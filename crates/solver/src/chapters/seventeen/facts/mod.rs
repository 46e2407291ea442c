//! This chapter's rows of the fact table.

mod eighteen;
mod lists;
mod seventeen;
mod small;

use crate::chapters::claim::{FactList, Source};

const ARTICLE: Source = Source::Published("“The Seventeenth Clue”");
const PAPER: Source = Source::Published("McGuire, Tugemann and Civario");
const OURS: Source = Source::Derived;

pub(crate) fn list(table: &mut impl FactList) {
    seventeen::deletions(table);
    small::census(table);
    seventeen::unavoidable(table);
    eighteen::regions(table);
    eighteen::puzzles(table);
    eighteen::sampling(table);
    eighteen::exact(table);
    eighteen::automorphisms(table);
    small::six_by_six(table);
    seventeen::hunts(table);
}
