//! How many arrangements of centres, or of kings, a square of each size has.

use super::centres::Spacing;
use crate::base::job::Job;
use serde::{Deserialize, Serialize};

/// The largest square that is counted.
pub const LARGEST: u8 = 12;

/// Counts the arrangements for each size from 1 to [`LARGEST`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CentreCounts(pub Spacing);

impl Job for CentreCounts {
    const NAME: &'static str = "centre-counts";
    type Scratch = ();
    type Part = u64;
    type Output = Vec<u64>;

    fn parts(&self) -> u64 {
        LARGEST.into()
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), part: u64) -> u64 {
        count(self.0, part as usize + 1)
    }

    fn merge(&self, counts: &mut Vec<u64>, count: u64) {
        counts.push(count);
    }
}

/// Fills the rows from the top. What can follow depends only on the set of columns used and on the
/// last two of them, so starts that agree on those are counted together.
fn count(spacing: Spacing, size: usize) -> u64 {
    let reach = usize::from(spacing.reach());
    // `size` stands for a row above the first, which keeps nothing out.
    let states = (size + 1).pow(2);
    let index = |used: usize, older: usize, last: usize| used * states + older * (size + 1) + last;
    let near = |a: usize, b: usize| a != size && a.abs_diff(b) <= reach;

    let mut ways = vec![0u64; states << size];
    ways[index(0, size, size)] = 1;
    for state in 0..ways.len() {
        let starts = ways[state];
        if starts == 0 {
            continue;
        }
        let (used, older, last) = (state / states, state % states / (size + 1), state % (size + 1));
        // A king has no hold on the row after next.
        let remembered = if reach > 1 { last } else { size };
        for column in (0..size).filter(|column| used >> column & 1 == 0) {
            if !near(last, column) && !near(older, column) {
                ways[index(used | 1 << column, remembered, column)] += starts;
            }
        }
    }
    ways[ways.len() - states..].iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_agrees_with_listing() {
        for (spacing, largest) in [(Spacing::Boxes, LARGEST), (Spacing::Kings, 9)] {
            for (size, count) in (1..=largest).zip(CentreCounts(spacing).run_here()) {
                assert_eq!(count, spacing.arrangements(size).len() as u64, "{spacing:?} {size}");
            }
        }
    }
}
