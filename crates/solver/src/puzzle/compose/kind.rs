//! The kinds of clue that the composer draws, and their names.

use super::ComposeError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A given digit or an empty mark.
    Given,
    Cage,
    /// A cage whose digits may repeat.
    Sum,
    Thermo,
    Arrow,
    Whisper,
    Renban,
    Between,
    Palindrome,
    WhiteDot,
    BlackDot,
    Xv,
    Quadruple,
    /// An odd or an even cell.
    Parity,
}

/// Each choice under its name in the JSON, and then the names that players use.
const NAMES: [(&[&str], &[Kind]); 15] = [
    (&["cage", "killer", "killer_cage"], &[Kind::Cage]),
    (&["sum"], &[Kind::Sum]),
    (&["thermo", "thermometer"], &[Kind::Thermo]),
    (&["arrow"], &[Kind::Arrow]),
    (&["whisper", "german_whisper"], &[Kind::Whisper]),
    (&["renban"], &[Kind::Renban]),
    (&["between", "between_line"], &[Kind::Between]),
    (&["palindrome"], &[Kind::Palindrome]),
    (&["dots", "kropki", "kropki_dot"], &[Kind::WhiteDot, Kind::BlackDot]),
    (&["difference", "white_dot"], &[Kind::WhiteDot]),
    (&["ratio", "black_dot"], &[Kind::BlackDot]),
    (&["xv"], &[Kind::Xv]),
    (&["quadruple", "quad"], &[Kind::Quadruple]),
    (&["digits", "parity", "odd_even"], &[Kind::Parity]),
    (&["givens"], &[Kind::Given]),
];

impl Kind {
    /// The kinds in a list such as `cages,thermo`. Case and plurals do not matter.
    pub fn list(text: &str) -> Result<Vec<Self>, ComposeError> {
        let plain = |name: &str| {
            let name = name.trim().to_lowercase().replace([' ', '-', '/'], "_");
            name.strip_suffix('s').unwrap_or(&name).to_owned()
        };
        let mut kinds = Vec::new();
        for word in text.split(',') {
            let row = NAMES.iter().find(|row| row.0.iter().any(|name| plain(name) == plain(word)));
            for kind in row.ok_or_else(|| ComposeError::Kind(word.trim().to_owned()))?.1 {
                if !kinds.contains(kind) {
                    kinds.push(*kind);
                }
            }
        }
        Ok(kinds)
    }

    /// One name for each choice that [`list`](Self::list) takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().map(|row| row.0[0])
    }
}
