//! A cell that holds one of some digits.

use super::{Memory, Next, Reading};
use crate::puzzle::rules::Values;

pub struct OneOf(pub Values);

impl Reading for OneOf {
    fn read(&self, _: Memory, next: Next) -> Option<Memory> {
        (self.0 >> next.value & 1 == 1).then_some(0)
    }
}
