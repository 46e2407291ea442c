//! Difficulty on the scale of Nicolas Juillerat's Sudoku Explainer, and the levels cut from it.

use crate::base::words::listed;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A difficulty in tenths. It prints as `4.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub(super) u8);

impl Rating {
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(super) const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// The tenths that a chain earns: one for each of 4, 6, 8, 12, 16, 24… that its length exceeds.
pub(super) fn length_surcharge(length: usize) -> u8 {
    let marks = (0..12).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    marks.take_while(|&mark| length > mark).count() as u8
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Fiendish,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Fiendish];

    pub fn of(rating: Rating) -> Self {
        Self::ALL.into_iter().find(|level| rating <= level.ceiling()).unwrap_or(Self::Fiendish)
    }

    /// The highest rating in the band.
    pub(crate) const fn ceiling(self) -> Rating {
        Rating([15, 25, 39, 65, u8::MAX][self as usize])
    }

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "fiendish"][self as usize]
    }

    /// What a puzzle of this level asks of a player.
    pub const fn describe(self) -> &'static str {
        match self {
            Self::Easy => "hidden singles only",
            Self::Medium => "no pencil marks needed",
            Self::Hard => "locked candidates, subsets and fish",
            Self::Expert => "strong links, wings and rectangles",
            Self::Fiendish => "chains",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("“{text}” is not a level: choose {}", listed(Self::ALL, "or")))
    }
}
