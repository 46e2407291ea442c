//! The whole search for one box, kept as a tree so that it can be drawn.

use super::boxes;
use crate::Digit;
use crate::puzzle::neighbours::NeighbourRules;
use std::ops::Range;

/// A start of a box that breaks no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The node one digit shorter. The root is its own parent.
    pub parent: usize,
    /// The digit written last; none at the root.
    pub digit: Option<Digit>,
    /// How many digits are written.
    pub depth: usize,
    /// The tips of the tree at or beyond this node, numbered in the order of the search.
    pub tips: Range<usize>,
}

/// The work done on one place of the box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring {
    /// Digits that the box did not hold yet.
    pub tried: u64,
    /// Those that were friends of the digits above and to the left.
    pub kept: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxTree {
    /// In the order of the search, the empty box first.
    pub nodes: Vec<Node>,
}

impl BoxTree {
    pub fn grow() -> Self {
        let mut nodes: Vec<Node> = Vec::new();
        let mut path: Vec<usize> = Vec::new();
        let mut tip = 0;
        boxes::search(NeighbourRules::ALL, |start| {
            let depth = start.len();
            if depth < path.len() {
                tip += 1;
                path.truncate(depth);
            }
            path.iter().for_each(|&ancestor| nodes[ancestor].tips.end = tip + 1);
            let parent = path.last().copied().unwrap_or(0);
            path.push(nodes.len());
            nodes.push(Node { parent, digit: start.last().copied(), depth, tips: tip..tip + 1 });
        });
        Self { nodes }
    }

    pub fn rings(&self) -> [Ring; 9] {
        let mut rings = [Ring::default(); 9];
        for node in &self.nodes {
            if let Some(next) = rings.get_mut(node.depth) {
                next.tried += 9 - node.depth as u64;
            }
            if let Some(place) = node.depth.checked_sub(1) {
                rings[place].kept += 1;
            }
        }
        rings
    }

    /// The nodes that lead to `node`, from its first digit to its last.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent));
        let mut path: Vec<usize> = upwards.take(self.nodes[node].depth).collect();
        path.reverse();
        path
    }

    /// The nodes that are full boxes.
    pub fn full_boxes(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].depth == 9)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_paths_spell_the_boxes() {
        let tree = BoxTree::grow();
        let spelt = |node| tree.path(node).iter().filter_map(|&on| tree.nodes[on].digit).collect();
        let paths: Vec<Vec<Digit>> = tree.full_boxes().map(spelt).collect();
        let boxes: Vec<_> =
            boxes::obeying(NeighbourRules::ALL).iter().map(|tile| tile.digits()).collect();
        assert_eq!(paths, boxes);
    }

    #[test]
    fn children_share_out_the_tips_of_their_parent() {
        let nodes = BoxTree::grow().nodes;
        let mut handed_out: Vec<usize> = nodes.iter().map(|node| node.tips.start).collect();
        for node in &nodes[1..] {
            assert_eq!(node.tips.start, handed_out[node.parent]);
            handed_out[node.parent] = node.tips.end;
        }
        for (node, end) in nodes.iter().zip(handed_out) {
            assert_eq!(node.tips.end, end.max(node.tips.start + 1));
        }
    }
}
