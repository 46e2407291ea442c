//! What each date asks of the composer. A row that has been released is never changed: see
//! `docs/composer.md`.

use super::Date;
use crate::puzzle::compose::Kind;
use crate::puzzle::ladder::Level;

/// How puzzles are dealt from one date until the next edition's.
pub(super) struct Edition {
    /// The day number of its first date.
    first_day: i32,
    /// Each weekday's name and kinds of clue, from Monday.
    week: [(&'static str, &'static [Kind]); 7],
    /// For each level, how many tries the best is chosen from.
    tries: [u64; 3],
}

/// The earliest first.
const EDITIONS: [Edition; 1] = [Edition {
    first_day: i32::MIN,
    week: [
        ("Cages", &[Kind::Cage]),
        ("Dots", &[Kind::WhiteDot, Kind::BlackDot]),
        ("Thermometers", &[Kind::Thermo, Kind::BlackDot]),
        ("Arrows", &[Kind::Arrow, Kind::Cage]),
        ("Whispers", &[Kind::Whisper, Kind::WhiteDot]),
        ("Renbans", &[Kind::Renban, Kind::Xv]),
        ("X, V and quadruples", &[Kind::Xv, Kind::Quadruple]),
    ],
    tries: [24, 20, 3],
}];

impl Edition {
    pub(super) fn of(date: Date) -> &'static Self {
        let has_begun = |edition: &&Self| edition.first_day <= date.day_number();
        EDITIONS.iter().rfind(has_begun).unwrap_or(&EDITIONS[0])
    }

    pub(super) fn kinds(&self, date: Date) -> &'static [Kind] {
        self.week[usize::from(date.weekday())].1
    }

    pub(super) fn tries(&self, level: Level) -> u64 {
        self.tries[level as usize]
    }
}

/// The day's kind of clue, such as “Cages”.
pub fn theme(date: Date) -> &'static str {
    Edition::of(date).week[usize::from(date.weekday())].0
}

/// The width of a day's grid.
pub const fn size(level: Level) -> u8 {
    match level {
        Level::Easy => 5,
        Level::Medium => 7,
        Level::Hard => 11,
    }
}
