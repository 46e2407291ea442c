//! An X-sum.

use super::{Memory, Next, Reading};

/// Its total. It remembers the first digit as units, and the sum so far as tens.
pub struct XSum(pub u32);

impl Reading for XSum {
    fn read(&self, memory: Memory, next: Next) -> Option<Memory> {
        let count = if memory == 0 { next.value } else { memory % 10 };
        let is_counted = next.at < count as usize;
        let sum = memory / 10 + if is_counted { next.value } else { 0 };
        let may_grow = count == 0 || next.at + 1 < count as usize;
        (sum == self.0 || (may_grow && sum < self.0)).then_some(10 * sum + count)
    }

    fn is_counting(&self, memory: Memory, at: usize) -> bool {
        at + 1 < memory as usize % 10
    }

    fn accepts(&self, memory: Memory) -> bool {
        memory != 0 && memory / 10 == self.0
    }
}
