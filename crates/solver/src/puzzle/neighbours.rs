//! The four rules on digits that share a side.

use crate::{Digit, DigitSet};
use serde::{Deserialize, Serialize};

/// A relation that two touching digits may not be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum NeighbourRule {
    Consecutive,
    Double,
    Sum5,
    Sum10,
}

impl NeighbourRule {
    pub const ALL: [Self; 4] = [Self::Consecutive, Self::Double, Self::Sum5, Self::Sum10];

    pub const fn forbids(self, a: Digit, b: Digit) -> bool {
        let (a, b) = (a.get(), b.get());
        match self {
            Self::Consecutive => a.abs_diff(b) == 1,
            Self::Double => a == 2 * b || b == 2 * a,
            Self::Sum5 => a + b == 5,
            Self::Sum10 => a + b == 10,
        }
    }

    /// Its name in a puzzle's JSON, and in the style sheets.
    pub const fn id(self) -> &'static str {
        ["consecutive", "double", "sum5", "sum10"][self as usize]
    }

    /// Its name on a page.
    pub const fn label(self) -> &'static str {
        ["consecutive", "1:2", "sum 5", "sum 10"][self as usize]
    }
}

/// The neighbour rules that are in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NeighbourRules(u8);

impl NeighbourRules {
    pub const ALL: Self = Self(0b1111);

    /// Bit `i` stands for `NeighbourRule::ALL[i]`.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn only(rule: NeighbourRule) -> Self {
        Self(1 << rule as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = NeighbourRule> + Clone {
        self.positions().map(|index| NeighbourRule::ALL[index])
    }

    /// The rules that `a` and `b` break by touching.
    pub(crate) fn broken_by(self, a: Digit, b: Digit) -> Self {
        self.iter().filter(|rule| rule.forbids(a, b)).collect()
    }

    /// The other digits that may touch `digit`.
    pub fn friends(self, digit: Digit) -> DigitSet {
        Digit::all()
            .filter(|&other| other != digit && self.broken_by(digit, other).is_empty())
            .collect()
    }
}

crate::base::bit_set::bit_set!(NeighbourRules, u8, NeighbourRule);
