//! Two-string kite: two strong links on one digit, in a row and a column.

use super::strong_links::two_links;
use crate::classic::techniques::Position;
use crate::classic::techniques::finding::Finding;
use crate::classic::units::Unit;

pub fn find(position: &Position) -> Option<Finding> {
    two_links(position, |units| matches!(units, [Unit::Row(_), Unit::Column(_)]))
}
