//! Which digits may touch. Two that break none of Madrigal's four rules are *friends*.

use crate::puzzle::neighbours::NeighbourRules;
use crate::{Digit, DigitSet};

/// Two different digits, the lesser first.
pub type Pair = [Digit; 2];

pub fn pair(a: Digit, b: Digit) -> Pair {
    [a.min(b), a.max(b)]
}

/// All 36 pairs, in dictionary order.
pub fn pairs() -> impl Iterator<Item = Pair> + Clone {
    Digit::all().flat_map(|a| Digit::all().filter(move |&b| a < b).map(move |b| [a, b]))
}

/// The rules that the two would break by touching.
pub fn broken([a, b]: Pair) -> NeighbourRules {
    NeighbourRules::ALL.broken_by(a, b)
}

pub fn friendly_pairs() -> impl Iterator<Item = Pair> + Clone {
    pairs().filter(|&pair| broken(pair).is_empty())
}

pub fn forbidden_pairs() -> impl Iterator<Item = Pair> + Clone {
    pairs().filter(|&pair| !broken(pair).is_empty())
}

pub fn of(digit: Digit) -> DigitSet {
    NeighbourRules::ALL.friends(digit)
}

/// The digits that may touch every one of `digits`.
pub fn shared(digits: DigitSet) -> DigitSet {
    digits.iter().fold(DigitSet::ALL, |shared, digit| shared & of(digit))
}
