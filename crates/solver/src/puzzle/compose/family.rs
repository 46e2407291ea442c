//! Shares of the finished grids, so that dates differ without looking at each other's puzzles.

use crate::Cell;
use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};

/// Neither divides the other or a week, so a weekday has the same family once in 3,801 days.
const LAYOUT_SHARES: usize = 3;
const DIGIT_SHARES: usize = 181;

/// Some of the layouts, with some of the ways to fill them. Each grid is in just one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Family {
    layouts: usize,
    digits: usize,
}

impl Family {
    /// The families of two turns in a row share no layout.
    pub fn in_turn(turn: i64) -> Self {
        let of = |shares: usize| turn.rem_euclid(shares as i64) as usize;
        Self { layouts: of(LAYOUT_SHARES), digits: of(DIGIT_SHARES) }
    }

    pub(super) fn has_layout(self, centres: &[Cell]) -> bool {
        let numbers = centres.iter().map(|centre| centre.index(16));
        share(numbers, LAYOUT_SHARES) == self.layouts
    }

    pub(super) fn has_digits(self, values: &[u8]) -> bool {
        let numbers = values.iter().enumerate().map(|(at, &value)| 16 * at + usize::from(value));
        share(numbers, DIGIT_SHARES) == self.digits
    }
}

/// As good as random, and the same for the numbers in any order.
fn share(numbers: impl Iterator<Item = usize>, shares: usize) -> usize {
    let scattered = numbers.map(|number| Rng::new(number as u64).next_u64());
    Rng::new(scattered.fold(0, u64::wrapping_add)).below(shares)
}
