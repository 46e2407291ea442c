//! A renban.

use super::{Memory, Next, Reading};

/// Its length. It remembers the set of values so far.
pub struct Run(pub usize);

impl Reading for Run {
    fn read(&self, seen: Memory, next: Next) -> Option<Memory> {
        let with = seen | 1 << next.value;
        let spread = (with.ilog2() - with.trailing_zeros()) as usize;
        (with != seen && spread < self.0).then_some(with)
    }

    fn way(&self, values: &[u32]) -> Option<String> {
        Some(format!("the run {} to {}", values.iter().min()?, values.iter().max()?))
    }
}
