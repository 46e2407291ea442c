//! Dealing a lesson or a day's puzzle.

use super::edition::{Edition, size};
use super::{Date, course, level_title};
use crate::base::job::Job;
use crate::chapters::workbench::Packed;
use crate::puzzle::compose::{Best, Composed, Family, Request};
use crate::puzzle::deconstruct::Search;
use crate::puzzle::game::Filling;
use crate::puzzle::ladder::Level;
use serde::{Deserialize, Serialize};

/// A third or more of tries succeed, so the chance that so many fail is less than 1 in 10²¹.
const MOST_TRIES: u64 = 120;

/// One of the puzzles of `/daily/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    /// An index in [`course::LESSONS`].
    Lesson(usize),
    Day {
        date: Date,
        level: Level,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub puzzle: Packed,
    pub solution: Filling,
}

/// Deals a puzzle. Each part is one of the composer's tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal(pub Pick);

/// The output of a [`Deal`].
#[derive(Clone, Default)]
pub struct Dealing(Best<Dealt>);

impl Dealing {
    /// The puzzle, once no later try can replace it. There is none for a lesson that does not exist.
    pub fn dealt(&self) -> Option<Dealt> {
        self.0.chosen().cloned()
    }
}

impl Deal {
    fn tries(self) -> u64 {
        match self.0 {
            Pick::Lesson(_) => 1,
            Pick::Day { date, level } => Edition::of(date).tries(level),
        }
    }
}

impl Job for Deal {
    const NAME: &'static str = "deal";
    type Scratch = ();
    /// A puzzle, after its cost.
    type Part = Option<(u32, Dealt)>;
    type Output = Dealing;

    fn parts(&self) -> u64 {
        match self.0 {
            Pick::Lesson(_) => 1,
            Pick::Day { .. } => MOST_TRIES,
        }
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), part: u64) -> Self::Part {
        match self.0 {
            Pick::Lesson(index) => Some((0, lesson(index)?)),
            Pick::Day { date, level } => day(date, level, part),
        }
    }

    fn merge(&self, output: &mut Dealing, part: Self::Part) {
        output.0.add(part, self.tries());
    }

    fn is_settled(&self, output: &Dealing) -> bool {
        output.0.chosen().is_some()
    }

    fn progress(&self, _: &Dealing, merged: u64) -> f64 {
        merged as f64 / self.tries().max(merged + 1) as f64
    }
}

fn lesson(index: usize) -> Option<Dealt> {
    let puzzle = course::puzzle(index)?;
    let solution = Search::new(&puzzle).ok()?.next()?.filling();
    Some(Dealt { puzzle: Packed::new(&puzzle), solution })
}

fn day(date: Date, level: Level, index: u64) -> Option<(u32, Dealt)> {
    let request = Request::new(size(level), level, Edition::of(date).kinds(date)).ok()?;
    let day = i64::from(date.day_number());
    let seed = (3 * day + level as i64).cast_unsigned();
    let Composed { mut puzzle, solution, cost } =
        request.within(Family::in_turn(day)).attempt(seed, index)?;
    puzzle.title = format!("{}, {}", level_title(level), date.in_words());
    Some((cost, Dealt { puzzle: Packed::new(&puzzle), solution }))
}
