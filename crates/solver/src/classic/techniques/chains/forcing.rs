//! Forcing chains: suppose a candidate, and follow it until a cell or a unit has no option left.

use super::trial::{Reach, shortest_refutation};
use super::web::Web;
use crate::classic::techniques::Position;
use crate::classic::techniques::finding::Finding;

/// Every branch follows strong links that are on the board already.
pub fn plain(position: &Position) -> Option<Finding> {
    find(position, Reach::Static)
}

/// The chain may use what it has itself removed.
pub fn dynamic(position: &Position) -> Option<Finding> {
    find(position, Reach::Dynamic)
}

/// The chain may hold others, to any depth, so this refutes every candidate that is in no solution.
pub fn nested(position: &Position) -> Option<Finding> {
    find(position, Reach::Nested)
}

fn find(position: &Position, reach: Reach) -> Option<Finding> {
    shortest_refutation(&Web::new(position), reach)?.finding()
}
