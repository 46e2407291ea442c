//! The patterns that a puzzle's clues can be laid out in.

use crate::CellSet;
use crate::base::words::listed;
use serde::{Deserialize, Serialize};
use std::{fmt, iter, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symmetry {
    #[default]
    None,
    HalfTurn,
    QuarterTurn,
    /// Left to right.
    Mirror,
    /// In the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal];

    pub const fn id(self) -> &'static str {
        ["none", "half-turn", "quarter-turn", "mirror", "diagonal"][self as usize]
    }

    pub(super) const fn image(self, cell: usize) -> usize {
        let (row, column) = (cell / 9, cell % 9);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::HalfTurn => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Diagonal => (column, row),
        };
        9 * row + column
    }

    /// The sets of cells that are clues together or not at all.
    pub(super) fn groups(self) -> Vec<CellSet> {
        let orbit = |cell| iter::successors(Some(cell), |&at| Some(self.image(at))).take(4);
        let leaders = (0..81).filter(|&cell| orbit(cell).min() == Some(cell));
        leaders.map(|cell| orbit(cell).collect()).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Symmetry {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|each| each.id().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            format!("“{text}” is not a symmetry: choose {}", listed(Self::ALL, "or"))
        })
    }
}
