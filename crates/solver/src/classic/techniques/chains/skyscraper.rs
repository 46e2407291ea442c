//! Skyscraper: two strong links on one digit, in parallel lines.

use super::strong_links::two_links;
use crate::classic::techniques::Candidates;
use crate::classic::techniques::finding::Finding;
use crate::classic::units::Unit;

pub fn find(candidates: &Candidates) -> Option<Finding> {
    two_links(candidates, |units| {
        matches!(units, [Unit::Row(_), Unit::Row(_)] | [Unit::Column(_), Unit::Column(_)])
    })
}
