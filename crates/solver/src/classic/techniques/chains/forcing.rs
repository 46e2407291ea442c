//! Forcing chains: suppose a candidate, and follow it until a cell or a unit has no option left.

use super::link_graph::LinkGraph;
use super::trial::{Reach, shortest_refutation};
use crate::classic::techniques::Candidates;
use crate::classic::techniques::finding::Finding;

/// Every branch follows strong links that are on the board already.
pub fn plain(candidates: &Candidates) -> Option<Finding> {
    find(candidates, Reach::Static)
}

/// The chain may use what it has itself removed.
pub fn dynamic(candidates: &Candidates) -> Option<Finding> {
    find(candidates, Reach::Dynamic)
}

/// The chain may hold others, to any depth, so this refutes every candidate that is in no solution.
pub fn nested(candidates: &Candidates) -> Option<Finding> {
    find(candidates, Reach::Nested)
}

fn find(candidates: &Candidates, reach: Reach) -> Option<Finding> {
    shortest_refutation(&LinkGraph::new(candidates), reach)?.finding()
}
