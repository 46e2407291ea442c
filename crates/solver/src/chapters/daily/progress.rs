//! What a reader has begun and solved, and what follows from it: the streak, and what to play next.

use super::course::LESSONS;
use super::{Date, Outcome, Pick, level_title};
use crate::puzzle::ladder::Level;

/// What the key of a result begins with, before its puzzle's slug.
pub const RESULTS: &str = "daily/";
/// The same for a game on the site itself.
pub const GAMES: &str = "game/daily//";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Started,
    Solved(Outcome),
}

/// Days in a row on which a puzzle of that day was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It lives until today ends, whether or not today has added to it.
    pub current: u32,
    pub best: u32,
    pub has_today: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    started: Vec<Pick>,
    solved: Vec<(Pick, Outcome)>,
}

/// The puzzle of a result's key. A result that met an unreadable one has more after its slug.
pub(crate) fn result_pick(key: &str) -> Option<Pick> {
    Pick::from_slug(key.strip_prefix(RESULTS)?.split('/').next()?)
}

impl Progress {
    /// Reads the items with these `keys`, and passes over any that is not its own or is unreadable.
    pub fn read(keys: &[String], text_of: impl Fn(&str) -> Option<String>) -> Self {
        let mut progress = Self::default();
        for key in keys {
            progress.started.extend(key.strip_prefix(GAMES).and_then(Pick::from_slug));
            let result = || Some((result_pick(key)?, Outcome::decode(&text_of(key)?).ok()?));
            progress.solved.extend(result());
        }
        progress
    }

    pub fn outcome(&self, pick: Pick) -> Option<Outcome> {
        let all = self.solved.iter().filter(|it| it.0 == pick).map(|it| it.1);
        all.reduce(|one, other| if one.stands_over(other, pick) { one } else { other })
    }

    pub fn standing(&self, pick: Pick) -> Standing {
        match self.outcome(pick) {
            Some(outcome) => Standing::Solved(outcome),
            None if self.started.contains(&pick) => Standing::Started,
            None => Standing::New,
        }
    }

    pub fn streak(&self, today: Date) -> Streak {
        // They are put in order as they come, so the bundle needs no sort.
        let mut days = Vec::new();
        for (_, outcome) in self.solved.iter().filter(|it| it.1.is_on_the_day(it.0)) {
            let day = outcome.solved_on.day_number();
            if let Err(place) = days.binary_search(&day) {
                days.insert(place, day);
            }
        }
        let (mut streak, today) = (Streak::default(), today.day_number());
        for run in days.chunk_by(|day, next| day + 1 == *next) {
            streak.best = streak.best.max(run.len() as u32);
            // A reader who has flown west may have solved a day that is now tomorrow.
            if run.contains(&today) || run.contains(&(today - 1)) {
                streak.current = run.len() as u32;
                streak.has_today = run.contains(&today);
            }
        }
        streak
    }

    /// The latest game of a day before `today` that was begun and not solved.
    pub fn unfinished(&self, today: Date) -> Option<Pick> {
        let earlier = self.started.iter().filter_map(|&pick| match pick {
            Pick::Day { date, level } if date < today && self.outcome(pick).is_none() => {
                Some((date, level))
            }
            _ => None,
        });
        earlier.max().map(|(date, level)| Pick::Day { date, level })
    }

    /// The last lesson ends the course, even for a reader who skipped some.
    pub fn has_finished_course(&self) -> bool {
        self.outcome(Pick::Lesson(LESSONS.len() - 1)).is_some()
    }

    pub fn has_finished_day(&self, date: Date) -> bool {
        Level::ALL.into_iter().all(|level| self.outcome(Pick::Day { date, level }).is_some())
    }

    /// Whether the reader has neither finished the course nor solved a daily.
    pub fn is_newcomer(&self) -> bool {
        !self.has_finished_course() && self.solved.iter().all(|it| matches!(it.0, Pick::Lesson(_)))
    }

    /// The `outcome` of `pick` to pass on, with the other results of its day and a link to `page`.
    pub fn to_share(&self, pick: Pick, outcome: Outcome, page: &str) -> String {
        let Pick::Day { date, level: own } = pick else { return outcome.to_share(pick, page) };
        let (mut lines, mut count) = (String::new(), 0);
        for level in Level::ALL {
            // Storage may have had no room for this one.
            let result =
                if level == own { Some(outcome) } else { self.outcome(Pick::Day { date, level }) };
            if let Some(result) = result {
                lines += &format!("{} in {}.\n", level_title(level), result.in_words());
                count += 1;
            }
        }
        if count == 1 {
            return outcome.to_share(pick, page);
        }
        let all = if count == Level::ALL.len() { "All three solved!\n" } else { "" };
        format!("Madrigal daily · {}\n{lines}{all}{page}#date={date}", date.in_words())
    }

    /// The lesson to lead a reader to, until they have finished the course or solved a daily.
    pub fn lesson_due(&self) -> Option<usize> {
        let is_new = self.is_newcomer();
        (0..LESSONS.len()).find(|&index| is_new && self.outcome(Pick::Lesson(index)).is_none())
    }

    /// What to offer once `pick` is won: the next lesson, or an unsolved puzzle of its day, or of
    /// today. `None` after the last lesson, and when all of those are solved.
    pub fn after(&self, pick: Pick, today: Date) -> Option<Pick> {
        let (date, level) = match pick {
            Pick::Lesson(index) => return LESSONS.get(index + 1).map(|_| Pick::Lesson(index + 1)),
            Pick::Day { date, level } => (date, level),
        };
        let onward = |step| Level::ALL[(level as usize + step) % Level::ALL.len()];
        let own = [1, 2].map(|step| Pick::Day { date, level: onward(step) });
        let todays = Level::ALL.map(|level| Pick::Day { date: today, level });
        own.into_iter().chain(todays).find(|&it| it != pick && self.outcome(it).is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn december(day: u8) -> Date {
        Date::new(2026, 12, day).unwrap()
    }

    fn pick(day: u8, level: Level) -> Pick {
        Pick::Day { date: december(day), level }
    }

    /// Each of `solved` has the day of December on which it was won.
    fn progress(solved: &[(Pick, u8)], started: &[Pick]) -> Progress {
        let results = solved.iter().map(|(pick, _)| RESULTS.to_owned() + &pick.slug());
        let games = started.iter().map(|pick| GAMES.to_owned() + &pick.slug());
        Progress::read(&Vec::from_iter(results.chain(games)), |key| {
            let &(_, day) = solved.iter().find(|it| Some(it.0) == result_pick(key))?;
            Some(format!("1 {} 0 60 0", december(day)))
        })
    }

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let mut solved = Vec::from([9, 2, 3, 1, 8].map(|day| (pick(day, Level::Easy), day)));
        solved.push((pick(9, Level::Hard), 9));
        let on = |day| progress(&solved, &[]).streak(december(day));
        assert_eq!(on(9), Streak { current: 2, best: 3, has_today: true });
        assert_eq!(on(10), Streak { current: 2, best: 3, has_today: false });
        assert_eq!(on(11), Streak { current: 0, best: 3, has_today: false });
        assert_eq!(on(8).current, 2);
    }

    #[test]
    fn a_lesson_or_a_puzzle_of_another_day_counts_for_no_streak() {
        let solved = [(pick(4, Level::Easy), 5), (pick(6, Level::Easy), 5), (Pick::Lesson(0), 5)];
        for day in 4..=6 {
            assert_eq!(progress(&solved, &[]).streak(december(day)), Streak::default());
        }
    }

    #[test]
    fn the_latest_unfinished_game_of_an_earlier_day_is_offered() {
        let started = [3, 4, 5, 6].map(|day| pick(day, Level::Medium));
        let progress = progress(&[(started[2], 5)], &started);
        assert_eq!(progress.unfinished(december(6)), Some(started[1]));
        assert_eq!(progress.unfinished(december(3)), None);
        assert_eq!(progress.standing(started[0]), Standing::Started);
        assert_eq!(progress.standing(pick(3, Level::Easy)), Standing::New);
        assert!(matches!(progress.standing(started[2]), Standing::Solved(_)));
    }

    #[test]
    fn a_win_leads_on_through_its_day_and_then_to_today() {
        let [easy, medium, hard] = Level::ALL.map(|level| pick(1, level));
        let after = |won, solved: &[Pick], today| {
            let solved = Vec::from_iter(solved.iter().map(|&it| (it, 1)));
            progress(&solved, &[]).after(won, december(today))
        };
        assert_eq!(after(medium, &[], 1), Some(hard));
        assert_eq!(after(medium, &[hard], 1), Some(easy));
        assert_eq!(after(medium, &[easy, hard], 1), None);
        assert_eq!(after(medium, &[easy, hard], 2), Some(pick(2, Level::Easy)));
        assert_eq!(after(Pick::Lesson(0), &[], 1), Some(Pick::Lesson(1)));
        assert_eq!(after(Pick::Lesson(LESSONS.len() - 1), &[], 1), None);
    }

    #[test]
    fn only_a_newcomer_is_led_to_the_course() {
        assert_eq!(Progress::default().lesson_due(), Some(0));
        assert_eq!(progress(&[(Pick::Lesson(0), 1)], &[]).lesson_due(), Some(1));
        assert_eq!(progress(&[(pick(1, Level::Easy), 1)], &[]).lesson_due(), None);
        let skipped_to_the_end = progress(&[(Pick::Lesson(LESSONS.len() - 1), 1)], &[]);
        assert!(skipped_to_the_end.has_finished_course());
        assert_eq!(skipped_to_the_end.lesson_due(), None);
    }

    #[test]
    fn a_shared_result_lists_every_level_solved_of_its_day() {
        let [easy, medium, hard] = Level::ALL.map(|level| (pick(1, level), 1));
        let won = Outcome::decode("1 2026-12-01 0 187 2").unwrap();
        let shared = |solved: &[_]| progress(solved, &[]).to_share(medium.0, won, "page/");
        assert_eq!(shared(&[(pick(2, Level::Easy), 2)]), won.to_share(medium.0, "page/"));
        assert_eq!(
            shared(&[hard]),
            "Madrigal daily · 1 December 2026\nMedium in 3:07 with 2 hints.\n\
             Hard in 1:00 with no hints.\npage/#date=2026-12-01"
        );
        assert!(shared(&[easy, hard]).contains("\nAll three solved!\n"));
        assert!(progress(&[easy, medium, hard], &[]).has_finished_day(december(1)));
        assert!(!progress(&[easy, hard], &[]).has_finished_day(december(1)));
    }

    #[test]
    fn an_unreadable_result_does_not_hide_the_one_beside_it() {
        let keys =
            ["daily/2026-12-01-easy", "daily/2026-12-01-easy/1", "daily/?"].map(String::from);
        let text = |key: &str| Some(if key == keys[0] { "?" } else { "1 2026-12-01 0 9 0" }.into());
        assert_eq!(Progress::read(&keys, text).outcome(pick(1, Level::Easy)).unwrap().seconds, 9);
    }
}
