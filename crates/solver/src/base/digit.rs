//! The digits 1 to 9, and sets of them.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit of that value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit of a value that is known to be in range.
    ///
    /// # Panics
    /// If `value` is not from 1 to 9.
    pub const fn of(value: u8) -> Self {
        Self::new(value).expect("a digit is from 1 to 9")
    }

    /// All nine, rising.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (1..10).map(Self::of)
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing a table.
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is from 1 to 9")
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// A set of digits. It prints as its members, rising: `147`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "u16", into = "u16")]
pub struct DigitSet(u16);

impl DigitSet {
    /// All nine digits.
    pub const ALL: Self = Self(0x1ff);

    /// The set whose lowest bit stands for 1. Bits past the ninth are dropped.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set of one digit.
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The members, rising.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        self.positions().map(|index| Digit::of(index as u8 + 1))
    }

    /// The member of a set that has exactly one.
    pub fn single(self) -> Option<Digit> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }
}

crate::base::bit_set::bit_set!(DigitSet, u16, Digit);

impl From<u16> for DigitSet {
    fn from(bits: u16) -> Self {
        Self::from_bits(bits)
    }
}

impl From<DigitSet> for u16 {
    fn from(set: DigitSet) -> Self {
        set.0
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
