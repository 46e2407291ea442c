//! Nishio: suppose a digit's place, follow that digit alone, and find a unit with no room for it.

use super::link_graph::LinkGraph;
use super::trial::{Reach, shortest_refutation};
use crate::classic::techniques::Candidates;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::a;

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let refutation = shortest_refutation(&LinkGraph::new(candidates), Reach::OneDigit)?;
    let supposed = refutation.supposed;
    let nudge = format!("Suppose {}, and try to place the other {}s.", a(supposed), supposed.digit);
    Some(refutation.finding()?.nudge(nudge))
}
