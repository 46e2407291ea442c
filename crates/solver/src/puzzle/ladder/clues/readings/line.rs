//! Clues that relate each cell to the next: thermometers, whispers, dots and neighbour rules.

use super::{Memory, Next, Read, Reading};
use crate::DigitSet;
use crate::puzzle::Geometry;
use crate::puzzle::ladder::values::{EMPTY, Values};
use crate::puzzle::rules::Constraint;

/// For each value, those that may follow it. It remembers the last value.
struct Line([Values; 10]);

/// The constraints as one line, if each is the same relation and starts where the last ended.
pub fn joined(constraints: &[Constraint]) -> Option<Read> {
    let Constraint::Pair { cells: [first, _], allowed } = *constraints.first()? else {
        return None;
    };
    let mut line = vec![first];
    for constraint in constraints {
        match *constraint {
            Constraint::Pair { cells: [from, to], allowed: same }
                if same == allowed && line.last() == Some(&from) =>
            {
                line.push(to);
            }
            _ => return None,
        }
    }
    Some((line, Box::new(Line(allowed))))
}

/// Every two cells that share a side.
pub fn neighbours(friends: [DigitSet; 9], geometry: Geometry) -> impl Iterator<Item = Read> {
    let allowed = std::array::from_fn(|value| match value {
        0 => Values::MAX,
        digit => friends[digit - 1].bits() << 1 | EMPTY,
    });
    geometry.cells().flat_map(move |cell| {
        let next = [(0, 1), (1, 0)].map(|(down, right)| cell.offset(down, right, geometry.size));
        next.into_iter()
            .flatten()
            .map(move |next| -> Read { (vec![cell, next], Box::new(Line(allowed))) })
    })
}

impl Reading for Line {
    fn read(&self, last: Memory, next: Next) -> Option<Memory> {
        (next.at == 0 || self.0[last as usize] >> next.value & 1 == 1).then_some(next.value)
    }
}

/// A line that passes over empty cells. It remembers the last digit.
pub struct Skipping(pub [DigitSet; 9]);

impl Reading for Skipping {
    fn read(&self, last: Memory, next: Next) -> Option<Memory> {
        match (last, next.value) {
            (last, 0) => Some(last),
            (0, digit) => Some(digit),
            (last, digit) => {
                (self.0[last as usize - 1].bits() >> (digit - 1) & 1 == 1).then_some(digit)
            }
        }
    }
}
