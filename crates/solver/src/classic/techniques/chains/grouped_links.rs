//! Any chain of so many strong links on one digit, without groups if there is one.

use super::strong_links::any_links;
use crate::classic::techniques::Position;
use crate::classic::techniques::finding::Finding;

pub fn find<const LINKS: usize>(position: &Position) -> Option<Finding> {
    [false, true].into_iter().find_map(|groups| any_links(position, LINKS, groups))
}
