//! A day of the calendar, in no time zone.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The Julian day of 1970-01-01.
const EPOCH: i32 = 2_440_588;
/// The day numbers of 0001-01-01 to 9999-12-31, which four digits can name.
const DAYS: RangeInclusive<i32> = -719_162..=2_932_896;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Written and read as `YYYY-MM-DD`. The default is 1970-01-01.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i32", into = "i32")]
pub struct Date(i32);

impl Date {
    /// `month` and `day` count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
        Self::try_from(date.to_julian_day() - EPOCH).ok()
    }

    /// The days from 1970-01-01.
    pub const fn day_number(self) -> i32 {
        self.0
    }

    /// 0 is Monday.
    pub fn weekday(self) -> u8 {
        self.civil().weekday().number_days_from_monday()
    }

    pub fn plus(self, days: i32) -> Option<Self> {
        Self::try_from(self.0.checked_add(days)?).ok()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.civil().day()
    }

    pub fn year(self) -> i32 {
        self.civil().year()
    }

    pub fn month_name(self) -> &'static str {
        MONTHS[self.civil().month() as usize - 1]
    }

    pub fn days_in_month(self) -> u8 {
        self.civil().month().length(self.year())
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 + 1 - i32::from(self.day()))
    }

    /// `25 December 2026`.
    pub fn in_words(self) -> String {
        format!("{} {} {}", self.day(), self.month_name(), self.year())
    }

    /// `Friday 25 December`.
    pub fn with_weekday(self) -> String {
        let weekday = WEEKDAYS[usize::from(self.weekday())];
        format!("{weekday} {} {}", self.day(), self.month_name())
    }

    fn civil(self) -> time::Date {
        time::Date::from_julian_day(self.0 + EPOCH).unwrap_or(time::Date::MIN)
    }
}

impl From<Date> for i32 {
    fn from(date: Date) -> Self {
        date.0
    }
}

impl TryFrom<i32> for Date {
    type Error = &'static str;

    fn try_from(day_number: i32) -> Result<Self, Self::Error> {
        DAYS.contains(&day_number).then_some(Self(day_number)).ok_or("no such date")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.civil().month() as u8, self.day())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{text}” is not a date: {cause}")]
pub struct DateError {
    text: String,
    cause: String,
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let refused = |cause: &str| DateError { text: text.to_owned(), cause: cause.to_owned() };
        let Some((year, month, day)) = numbers(text.trim().as_bytes()) else {
            return Err(refused("write the year, the month and the day, as in 2026-12-25"));
        };
        if year == 0 {
            return Err(refused("there is no year 0"));
        }
        let first = Self::new(year, month, 1).ok_or_else(|| refused("the months are 01 to 12"))?;
        Self::new(year, month, day).ok_or_else(|| {
            let (name, last) = (first.month_name(), first.days_in_month());
            refused(&format!("the days of {name} {year} are 01 to {last}"))
        })
    }
}

fn numbers(text: &[u8]) -> Option<(i32, u8, u8)> {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text else { return None };
    let digit = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
    let pair = |tens, units| Some(10 * digit(tens)? + digit(units)?);
    let year = 100 * i32::from(pair(y1, y2)?) + i32::from(pair(y3, y4)?);
    Some((year, pair(m1, m2)?, pair(d1, d2)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn known_days_have_their_numbers_and_names() {
        assert_eq!(date("1970-01-01").day_number(), 0);
        let christmas = date("2026-12-25");
        assert_eq!((christmas.day_number(), christmas.weekday()), (20_812, 4));
        assert_eq!(christmas.with_weekday(), "Friday 25 December");
        assert_eq!(christmas.in_words(), "25 December 2026");
        assert_eq!(date("2028-02-28").plus(2), Some(date("2028-03-01")));
    }

    #[test]
    fn every_date_is_read_as_it_is_written_and_none_lies_beyond_them() {
        for day in DAYS.step_by(997).map(Date) {
            assert_eq!(date(&day.to_string()), day);
        }
        assert_eq!(date("0001-01-01").plus(-1), None);
        assert_eq!(date("9999-12-31").plus(1), None);
        assert_eq!(date("2026-12-25").plus(i32::MAX), None);
    }

    #[test]
    fn a_bad_date_is_refused_with_its_cause() {
        for (text, cause) in [
            ("2026-02-29", "the days of February 2026 are 01 to 28"),
            ("2026-13-01", "the months are 01 to 12"),
            ("0000-01-01", "no year 0"),
            ("25/12/2026", "as in 2026-12-25"),
            ("+026-12-25", "as in 2026-12-25"),
            ("", "as in 2026-12-25"),
        ] {
            let message = text.parse::<Date>().unwrap_err().to_string();
            assert!(message.ends_with(cause), "{message}");
        }
    }
}
