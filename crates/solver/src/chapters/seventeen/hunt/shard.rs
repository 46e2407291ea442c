//! Shares of a hunt, for a scheduler to spread over machines.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// One of several equal shares of a hunt: every `count`th part. It prints and parses as `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    /// From 1.
    number: u32,
    count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Its share of the work.
    pub fn share(self) -> f64 {
        1.0 / f64::from(self.count)
    }

    /// How many it has of `all` the parts.
    pub(super) fn parts_of(self, all: u64) -> u64 {
        all.saturating_sub((self.number - 1).into()).div_ceil(self.count.into())
    }

    /// The place among all the parts of its own `part`.
    pub(super) fn place_of(self, part: u64) -> u64 {
        part * u64::from(self.count) + u64::from(self.number - 1)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (number, count) = text.split_once('/')?;
            let (number, count) = (number.trim().parse().ok()?, count.trim().parse().ok()?);
            (1..=count).contains(&number).then_some(Self { number, count })
        };
        parse().ok_or("a shard is I/N with I from 1 to N, like 3/8")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
