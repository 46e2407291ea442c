//! A sandwich sum.

use super::{Memory, Next, Reading};

/// It remembers where it is and, between the crusts, the sum so far above `INSIDE`.
pub struct Sandwich {
    pub top: u32,
    pub sum: u32,
}

const BEFORE: Memory = 0;
const AFTER: Memory = 1;
const INSIDE: Memory = 2;

impl Reading for Sandwich {
    fn read(&self, memory: Memory, Next { value, .. }: Next) -> Option<Memory> {
        match (memory, value == 1 || value == self.top) {
            (BEFORE, true) => Some(INSIDE),
            (BEFORE | AFTER, false) => Some(memory),
            (_, true) => (memory == INSIDE + self.sum).then_some(AFTER),
            (_, false) => Some(memory + value).filter(|&memory| memory <= INSIDE + self.sum),
        }
    }

    fn is_counting(&self, memory: Memory, _: usize) -> bool {
        memory >= INSIDE
    }

    fn accepts(&self, memory: Memory) -> bool {
        memory == AFTER
    }
}
