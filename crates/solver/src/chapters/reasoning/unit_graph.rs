//! One unit of the riddle's board as a graph of cells and digits, to show matching at work.

use super::matching::keep_matchable;
use super::{Rung, samples};
use crate::base::job::Query;
use crate::classic::techniques::Candidates;
use crate::classic::units::Unit;
use crate::{Digit, DigitSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitGraph {
    pub unit: Unit,
    /// Its blank cells.
    pub cells: Vec<CellNode>,
    /// Every way to give those cells different digits.
    pub fillings: Vec<Vec<Digit>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellNode {
    pub cell: usize,
    pub candidates: DigitSet,
    /// The candidates that matching keeps.
    pub kept: DigitSet,
}

impl UnitGraph {
    /// The graph of a unit, if matching strikes anything there.
    fn of(candidates: &Candidates, unit: Unit) -> Option<Self> {
        let choices = candidates.choices();
        let mut kept: Vec<u32> =
            unit.cells().iter().map(|cell| choices[cell].bits().into()).collect();
        keep_matchable(&mut kept)?;
        let nodes = unit.cells().iter().zip(kept).map(|(cell, kept)| CellNode {
            cell,
            candidates: candidates.of(cell),
            kept: DigitSet::from_bits(kept as u16),
        });
        let cells: Vec<CellNode> = nodes.filter(|node| !node.candidates.is_empty()).collect();
        let strikes = cells.iter().any(|node| node.kept != node.candidates);
        strikes.then(|| Self { unit, fillings: fillings(&cells), cells })
    }
}

fn fillings(cells: &[CellNode]) -> Vec<Vec<Digit>> {
    cells.iter().fold(vec![Vec::new()], |starts, node| {
        let longer = starts.iter().flat_map(|start| {
            let unused = node.candidates.iter().filter(|digit| !start.contains(digit));
            unused.map(|digit| [&start[..], &[digit]].concat())
        });
        longer.collect()
    })
}

/// Finds the smallest unit that matching helps, once singles and crossings have stalled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitJob;

impl Query for UnitJob {
    const KIND: &'static str = "unit-graph";
    type Answer = Option<UnitGraph>;

    fn answer(&self) -> Option<UnitGraph> {
        let candidates = Rung::LockedCandidates.stall(&samples::riddle());
        let graphs = Unit::all().filter_map(|unit| UnitGraph::of(&candidates, unit));
        graphs.min_by_key(|graph| graph.cells.len())
    }
}
