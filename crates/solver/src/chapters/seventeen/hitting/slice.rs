//! Cuts the search tree into numbered slices, any of which can be searched on its own.
//!
//! The root owns the whole range of slices and each node shares its range out among its children.
//! Where the range is down to one slice, that slice has the whole subtree.

use super::Node;

/// One slice of the `count` that a node owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    index: u64,
    count: u64,
}

impl Slice {
    /// The tree, uncut.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// The slice whose `turn` it is, of 2 to the power `halvings`, which is at most 52. The turns
    /// jump about, so that any run of them is a fair sample of the tree.
    pub fn in_turn(turn: u64, halvings: u32) -> Self {
        Self { index: turn.reverse_bits().unbounded_shr(64 - halvings), count: 1 << halvings }
    }

    pub(super) fn is_whole(self) -> bool {
        self.count == 1
    }

    /// A leaf that owns several slices belongs to the first.
    pub(super) fn is_first(self) -> bool {
        self.index == 0
    }

    /// What this slice is to each of a node's `children`: nothing, to most of them.
    /// A child's range is in proportion to the number of clue sets below it.
    pub(super) fn among(self, children: usize, node: Node) -> impl Iterator<Item = Option<Self>> {
        let (live, left) = (node.live.len(), node.left);
        let running_totals = (0..children).scan((0.0, 1.0), move |(total, weight), dead| {
            *total += *weight;
            *weight *= (live - dead).saturating_sub(left) as f64 / (live - dead - 1).max(1) as f64;
            Some(*total)
        });
        let total = running_totals.clone().last().unwrap_or(1.0);
        let mut boundary = 0;
        running_totals.map(move |so_far: f64| {
            let start = boundary.min(self.count - 1);
            boundary = (so_far / total * self.count as f64) as u64;
            let range = start..boundary.max(start + 1);
            range
                .contains(&self.index)
                .then(|| Self { index: self.index - start, count: range.end - start })
        })
    }
}
