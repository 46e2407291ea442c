//! A quadruple.

use super::{Memory, Next, Read, Reading};
use crate::puzzle::rules::Constraint;

/// The digits, each as often as it is listed. It remembers which of them it has met.
struct Contains(Vec<u32>);

/// The constraints as one clue, if all ask for digits among the same cells.
pub fn joined(constraints: &[Constraint]) -> Option<Read> {
    let Constraint::Contains { cells: among, .. } = constraints.first()? else { return None };
    let mut digits = Vec::new();
    for constraint in constraints {
        match constraint {
            Constraint::Contains { cells, digit, times } if cells == among => {
                digits.extend((0..*times).map(|_| u32::from(digit.get())));
            }
            _ => return None,
        }
    }
    Some((among.clone(), Box::new(Contains(digits))))
}

impl Reading for Contains {
    fn read(&self, met: Memory, next: Next) -> Option<Memory> {
        let wanted = (0..self.0.len()).find(|&at| met >> at & 1 == 0 && self.0[at] == next.value);
        Some(wanted.map_or(met, |at| met | 1 << at))
    }

    fn accepts(&self, met: Memory) -> bool {
        met.count_ones() as usize == self.0.len()
    }
}
