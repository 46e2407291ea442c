//! How a puzzle is named: in an address, in storage, and to a reader.

use super::course::LESSONS;
use super::{Date, Pick};
use crate::base::words::sentence;
use crate::puzzle::ladder::Level;

/// A level as a heading has it.
pub const fn level_title(level: Level) -> &'static str {
    ["Easy", "Medium", "Hard"][level as usize]
}

/// About how long a level takes.
pub const fn minutes(level: Level) -> u8 {
    [3, 10, 30][level as usize]
}

impl Pick {
    /// What follows `/daily/#` to open it.
    pub fn fragment(self) -> String {
        match self {
            Self::Lesson(index) => format!("lesson={}", index + 1),
            Self::Day { date, level } => format!("date={date}&level={level}"),
        }
    }

    /// The end of its keys in storage, which never changes.
    pub fn slug(self) -> String {
        match self {
            Self::Lesson(index) => format!("lesson-{}", LESSONS.get(index).map_or("", |it| it.id)),
            Self::Day { date, level } => format!("{date}-{level}"),
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        if let Some(id) = slug.strip_prefix("lesson-") {
            return LESSONS.iter().position(|lesson| lesson.id == id).map(Self::Lesson);
        }
        let (date, level) = slug.rsplit_once('-')?;
        Some(Self::Day { date: date.parse().ok()?, level: level.parse().ok()? })
    }

    /// `Lesson 1: Find the boxes`, or `Easy, 25 December 2026`.
    pub fn caption(self) -> String {
        match self {
            Self::Lesson(index) => {
                format!("Lesson {}: {}", index + 1, LESSONS.get(index).map_or("", |it| it.title))
            }
            Self::Day { date, level } => format!("{}, {}", level_title(level), date.in_words()),
        }
    }
}

/// What an address asks `/daily/` to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The three puzzles of a day: of today, whichever day that becomes, if it names none.
    Day(Option<Date>),
    Puzzle(Pick),
}

impl Wanted {
    /// Reads the parameters that `get` gives. With a bad one it is a puzzle of `today`, and a
    /// message that says why.
    pub fn read<'a>(get: impl Fn(&str) -> Option<&'a str>, today: Date) -> (Self, Option<String>) {
        let puzzle = |date, level| Self::Puzzle(Pick::Day { date, level });
        let instead = |level: Level, causes: String| {
            (puzzle(today, level), Some(format!("{causes} Here is today’s {level} puzzle.")))
        };
        if let Some(text) = get("lesson") {
            let last = LESSONS.len();
            return match text.trim().parse::<usize>() {
                Ok(number) if (1..=last).contains(&number) => {
                    (Self::Puzzle(Pick::Lesson(number - 1)), None)
                }
                _ => instead(
                    Level::Easy,
                    format!("“{text}” is not a lesson: the lessons are 1 to {last}."),
                ),
            };
        }
        let date = get("date").map(str::parse::<Date>).transpose().map_err(sentence);
        let level = get("level").map(str::parse::<Level>).transpose().map_err(sentence);
        match (date, level) {
            (Ok(date), Ok(None)) => (Self::Day(date), None),
            (Ok(date), Ok(Some(level))) => (puzzle(date.unwrap_or(today), level), None),
            (Err(cause), Ok(level)) => instead(level.unwrap_or_default(), cause),
            (Ok(_), Err(cause)) => instead(Level::Easy, cause),
            (Err(one), Err(other)) => instead(Level::Easy, format!("{one} {other}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(fragment: &str) -> (Wanted, Option<String>) {
        let pairs = || fragment.split('&').filter_map(|pair| pair.split_once('='));
        let get = |name: &str| pairs().find(|pair| pair.0 == name).map(|pair| pair.1);
        Wanted::read(get, "2026-12-30".parse().unwrap())
    }

    fn puzzle(slug: &str) -> Wanted {
        Wanted::Puzzle(Pick::from_slug(slug).unwrap())
    }

    #[test]
    fn every_puzzle_is_found_by_its_address_and_its_slug() {
        let days = Level::ALL.map(|level| Pick::Day { date: Date::default(), level });
        for pick in (0..LESSONS.len()).map(Pick::Lesson).chain(days) {
            assert_eq!(read(&pick.fragment()), (Wanted::Puzzle(pick), None));
            assert_eq!(Pick::from_slug(&pick.slug()), Some(pick));
        }
    }

    #[test]
    fn what_an_address_leaves_out_is_of_today() {
        assert_eq!(read(""), (Wanted::Day(None), None));
        assert_eq!(read("date=1970-01-01"), (Wanted::Day(Some(Date::default())), None));
        assert_eq!(read("level=hard"), (puzzle("2026-12-30-hard"), None));
    }

    #[test]
    fn a_bad_address_gets_its_cause_and_a_puzzle_of_today() {
        for (fragment, level, cause) in [
            ("date=2026-02-30&level=hard", "hard", "the days of February 2026"),
            ("date=soon", "easy", "“soon” is not a date"),
            ("date=2026-12-25&level=evil", "easy", "“evil” is not a level"),
            ("date=&level=", "easy", "2026-12-25. “” is not a level"),
            ("lesson=0", "easy", "the lessons are 1 to 8"),
            ("lesson=9", "easy", "“9” is not a lesson"),
        ] {
            let (wanted, message) = read(fragment);
            assert_eq!(wanted, puzzle(&format!("2026-12-30-{level}")));
            assert!(message.as_ref().unwrap().contains(cause), "{message:?}");
        }
    }
}
