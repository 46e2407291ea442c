//! A cage with a total. That its digits differ is known from its cells being peers.

use super::{Memory, Next, Reading};
use crate::base::words::joined;

/// It remembers the sum so far.
pub struct Cage(pub u32);

impl Reading for Cage {
    fn read(&self, sum: Memory, next: Next) -> Option<Memory> {
        let sum = sum + next.value;
        (sum + next.least_ahead..=sum + next.most_ahead).contains(&self.0).then_some(sum)
    }

    fn total(&self) -> Option<u32> {
        Some(self.0)
    }

    fn way(&self, values: &[u32]) -> Option<String> {
        let mut values = values.to_vec();
        values.sort_unstable();
        Some(joined(values, " + "))
    }
}
