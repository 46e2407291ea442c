//! A page of the calendar.

use super::Date;
use std::fmt;

/// Written as `December 2026`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Date,
}

impl Month {
    pub fn of(date: Date) -> Self {
        Self { first: date.first_of_month() }
    }

    pub fn previous(self) -> Option<Self> {
        self.first.plus(-1).map(Self::of)
    }

    pub fn next(self) -> Option<Self> {
        self.first.plus(self.first.days_in_month().into()).map(Self::of)
    }

    /// Its days, in weeks from Monday. There are always six, so that a calendar keeps its height.
    pub fn weeks(self) -> [[Option<Date>; 7]; 6] {
        let (start, length) = (self.first.weekday(), self.first.days_in_month());
        let at = |place: u8| {
            self.first.plus(place.checked_sub(start).filter(|&days| days < length)?.into())
        };
        std::array::from_fn(|week| std::array::from_fn(|day| at((7 * week + day) as u8)))
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.first.month_name(), self.first.year())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_months_hold_every_day_once_and_under_its_weekday() {
        let mut day = Date::new(2026, 1, 1).unwrap();
        let mut month = Month::of(day);
        for _ in 0..36 {
            for (place, date) in month.weeks().as_flattened().iter().enumerate() {
                let Some(date) = *date else { continue };
                assert_eq!((date, usize::from(date.weekday())), (day, place % 7));
                day = day.plus(1).unwrap();
            }
            assert_eq!(month.next().and_then(Month::previous), Some(month));
            month = month.next().unwrap();
        }
        assert_eq!(
            (day.to_string(), month.to_string()),
            ("2029-01-01".into(), "January 2029".into())
        );
    }
}
