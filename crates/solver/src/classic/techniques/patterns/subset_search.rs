//! The search that subsets, fish and wings share: a few things with few options between them.

use crate::{CellSet, DigitSet};
use std::ops::BitOr;

pub(super) trait Options: Copy + Default + BitOr<Output = Self> {
    fn count(self) -> usize;
}

impl Options for DigitSet {
    fn count(self) -> usize {
        self.len()
    }
}

impl Options for CellSet {
    fn count(self) -> usize {
        self.len()
    }
}

/// Offers `accept` each choice of `size` things that have exactly `spread` options between them,
/// with those options, until it takes one. Things with no options are left out.
pub(super) fn find_subset<T: Copy, S: Options, R>(
    things: impl Iterator<Item = (T, S)>,
    size: usize,
    spread: usize,
    mut accept: impl FnMut(&[T], S) -> Option<R>,
) -> Option<R> {
    let things: Vec<_> = things.filter(|(_, set)| (1..=spread).contains(&set.count())).collect();
    SubsetSearch { size, spread, chosen: Vec::new(), accept: &mut accept }
        .extend(&things, S::default())
}

struct SubsetSearch<'a, T, S, R> {
    size: usize,
    spread: usize,
    chosen: Vec<T>,
    accept: &'a mut dyn FnMut(&[T], S) -> Option<R>,
}

impl<T: Copy, S: Options, R> SubsetSearch<'_, T, S, R> {
    fn extend(&mut self, rest: &[(T, S)], options: S) -> Option<R> {
        if options.count() > self.spread || self.chosen.len() + rest.len() < self.size {
            return None;
        }
        if self.chosen.len() == self.size {
            let is_exact = options.count() == self.spread;
            return if is_exact { (self.accept)(&self.chosen, options) } else { None };
        }
        rest.iter().enumerate().find_map(|(at, &(thing, more))| {
            self.chosen.push(thing);
            let found = self.extend(&rest[at + 1..], options | more);
            self.chosen.pop();
            found
        })
    }
}
