//! An arrow, a little killer or any other sum whose digits may repeat.

use super::{Cage, Memory, Next, Read, Reading};
use crate::Cell;

/// The terms of negative weight, which are a bulb's, come first. It remembers by how much the rest
/// must exceed the total.
struct Sum {
    weights: Vec<i32>,
    total: i32,
    /// From here on every weight is 1.
    plain_from: usize,
}

pub fn of(mut terms: Vec<(Cell, i16)>, total: i16) -> Read {
    terms.sort_by_key(|&(_, weight)| (weight > 0, weight == 1));
    let (cells, weights): (Vec<Cell>, Vec<i32>) =
        terms.into_iter().map(|(cell, weight)| (cell, i32::from(weight))).unzip();
    match weights.iter().rposition(|&weight| weight != 1) {
        None => (cells, Box::new(Cage(total.unsigned_abs().into()))),
        Some(last) => (cells, Box::new(Sum { weights, total: total.into(), plain_from: last + 1 })),
    }
}

impl Reading for Sum {
    fn read(&self, memory: Memory, next: Next) -> Option<Memory> {
        let excess = memory.cast_signed() - self.weights[next.at] * next.value.cast_signed();
        let ahead = next.least_ahead.cast_signed()..=next.most_ahead.cast_signed();
        let can_finish = next.at + 1 < self.plain_from || ahead.contains(&(self.total + excess));
        can_finish.then_some(excess.cast_unsigned())
    }

    fn starts_with_its_total(&self) -> bool {
        (self.plain_from, self.weights[0], self.total) == (1, -1, 0)
    }

    fn way(&self, values: &[u32]) -> Option<String> {
        let (&circle, line) = values.split_first().filter(|_| self.starts_with_its_total())?;
        Some(format!("{} = {circle}", Cage(circle).way(line)?))
    }
}
