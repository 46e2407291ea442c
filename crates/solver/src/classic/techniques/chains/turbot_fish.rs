//! Turbot fish: two strong links on one digit, of which one is in a box.

use super::strong_links::two_links;
use crate::classic::techniques::Position;
use crate::classic::techniques::finding::Finding;
use crate::classic::units::Unit;

pub fn find(position: &Position) -> Option<Finding> {
    two_links(position, |units| matches!(units, [Unit::Box(_), _]))
}
