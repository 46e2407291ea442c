//! The result of one solved puzzle: its stored text, and its words.

use super::{Date, Pick};
use crate::base::words::{clock_text, counted};
use crate::puzzle::reconcile::SaveError;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The reader's own date at the win.
    pub solved_on: Date,
    /// The minutes from 1970 to the win, in UTC, which tell the first of two results.
    pub moment: u32,
    pub seconds: u32,
    pub hints: u32,
}

impl Outcome {
    pub fn encode(self) -> String {
        let Self { solved_on, moment, seconds, hints } = self;
        format!("{VERSION} {solved_on} {moment} {seconds} {hints}")
    }

    pub fn decode(text: &str) -> Result<Self, SaveError> {
        let mut fields = text.split(' ');
        let mut field = || fields.next().unwrap_or_default();
        let number = |field: &str| field.parse::<u32>().map_err(|_| SaveError::Damaged);
        if number(field())? > VERSION {
            return Err(SaveError::Newer);
        }
        let outcome = Self {
            solved_on: field().parse().map_err(|_| SaveError::Damaged)?,
            moment: number(field())?,
            seconds: number(field())?,
            hints: number(field())?,
        };
        if outcome.encode() == text { Ok(outcome) } else { Err(SaveError::Damaged) }
    }

    /// Whether it counts for a streak, as the result of `pick`.
    pub fn is_on_the_day(self, pick: Pick) -> bool {
        matches!(pick, Pick::Day { date, .. } if date == self.solved_on)
    }

    /// Whether it stands when it meets `other`, as a result of `pick`. The first does, unless
    /// only the later one counts for a streak.
    pub fn stands_over(self, other: Self, pick: Pick) -> bool {
        let rank = |it: Self| (!it.is_on_the_day(pick), it.moment, it.seconds, it.hints);
        rank(self) <= rank(other)
    }

    /// `3:07 with 2 hints`.
    pub fn in_words(self) -> String {
        let hints = match self.hints {
            0 => "no hints".into(),
            hints => counted(hints, "hint", "hints"),
        };
        format!("{} with {hints}", clock_text(self.seconds))
    }

    /// A result to pass on, with a link to the puzzle on `page`. It tells nothing of the grid.
    pub fn to_share(self, pick: Pick, page: &str) -> String {
        let (caption, fragment) = (pick.caption(), pick.fragment());
        format!("Madrigal daily · {caption}\nSolved in {}.\n{page}#{fragment}", self.in_words())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = "1 2026-12-25 29970000 187 2";

    #[test]
    fn version_1_is_read_and_written_as_it_always_was() {
        let outcome = Outcome::decode(STORED).unwrap();
        assert_eq!((outcome.seconds, outcome.hints), (187, 2));
        assert_eq!(outcome.encode(), STORED);
        assert_eq!(Outcome::decode("2 anything"), Err(SaveError::Newer));
        for damaged in ["", "1 2026-12-25 29970000 187", "1 2026-12-32 1 1 1", "0 2026-12-25 1 1 1"]
        {
            assert_eq!(Outcome::decode(damaged), Err(SaveError::Damaged), "{damaged}");
        }
    }

    #[test]
    fn a_shared_result_has_the_date_the_level_the_time_and_the_link() {
        let pick = Pick::from_slug("2026-12-25-easy").unwrap();
        assert_eq!(
            Outcome::decode(STORED).unwrap().to_share(pick, "https://example.org/daily/"),
            "Madrigal daily · Easy, 25 December 2026\nSolved in 3:07 with 2 hints.\n\
             https://example.org/daily/#date=2026-12-25&level=easy"
        );
    }
}
