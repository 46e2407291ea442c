//! Any chain of so many strong links on one digit, without groups if there is one.

use super::strong_links::any_links;
use crate::classic::techniques::Candidates;
use crate::classic::techniques::finding::Finding;

pub fn find<const LINKS: usize>(candidates: &Candidates) -> Option<Finding> {
    [false, true].into_iter().find_map(|groups| any_links(candidates, LINKS, groups))
}
