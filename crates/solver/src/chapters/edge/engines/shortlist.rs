//! Keeps the best of the many boards that a beam could go on with.

use crate::base::rng::Rng;

/// A board one cell further on. No two are equal, so every platform keeps the same ones.
///
/// ```text
/// cost (28 bits) | lot (8) | parent (16) | slot (12)
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Child(u64);

impl Child {
    const WORST: Self = Self(u64::MAX);

    pub(super) fn cost(self) -> i32 {
        (self.0 >> 36) as i32
    }

    pub(super) fn link(self) -> Link {
        Link(self.0 as u32 & 0xfff_ffff)
    }
}

/// The parent and the slot of a child, which is all that is kept of earlier layers.
#[derive(Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
    pub(super) fn parent(self) -> usize {
        (self.0 >> 12) as usize
    }

    pub(super) fn slot(self) -> usize {
        (self.0 & 0xfff) as usize
    }
}

pub(super) struct Shortlist {
    children: Vec<Child>,
    width: usize,
    /// No child from here up can be among the best.
    cutoff: Child,
    rng: Rng,
}

impl Shortlist {
    pub(super) fn new(width: usize, rng: Rng) -> Self {
        Self { children: Vec::new(), width, cutoff: Child::WORST, rng }
    }

    pub(super) fn clear(&mut self) {
        self.children.clear();
        self.cutoff = Child::WORST;
    }

    /// A child that costs more than this will not be kept.
    pub(super) fn cutoff(&self) -> i32 {
        self.cutoff.cost()
    }

    #[inline]
    pub(super) fn offer(&mut self, cost: i32, parent: usize, slot: usize) {
        let lot = self.rng.next_u64() >> 56;
        let child = Child((cost as u64) << 36 | lot << 28 | (parent << 12 | slot) as u64);
        if child < self.cutoff {
            self.children.push(child);
            if self.children.len() == 2 * self.width {
                self.trim();
            }
        }
    }

    /// Drops all but the best, and lowers the cutoff to match.
    pub(super) fn trim(&mut self) {
        if self.children.len() >= self.width {
            self.cutoff = *self.children.select_nth_unstable(self.width - 1).1;
            self.children.truncate(self.width);
        }
    }

    pub(super) fn sort(&mut self) {
        self.children.sort_unstable();
    }

    pub(super) fn children(&self) -> &[Child] {
        &self.children
    }
}
