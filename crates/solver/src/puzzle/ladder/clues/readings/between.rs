//! A between line, read from its two ends and then along it.

use super::{Memory, Next, Reading};

/// It remembers the lesser end as tens and the greater as units.
pub struct Between;

impl Reading for Between {
    fn read(&self, ends: Memory, Next { at, value, .. }: Next) -> Option<Memory> {
        match at {
            0 => Some(value),
            1 => Some(10 * ends.min(value) + ends.max(value)),
            _ => (ends / 10 < value && value < ends % 10).then_some(ends),
        }
    }
}
