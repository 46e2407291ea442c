//! Choosing clues: adding one wherever the ladder is stuck, then dropping those it can do without.

use super::answer::Answer;
use super::measure::{steps_at, suppositions};
use super::offer::{Offer, puzzle_of};
use super::stock::Stock;
use super::{Kind, Request};
use crate::base::rng::Rng;
use crate::puzzle::Geometry;
use crate::puzzle::ladder::{self, Climb, Level};
use std::ops::RangeInclusive;

const SUPPOSITIONS: RangeInclusive<usize> = 1..=3;
/// The percentages of open cells at which a supposition may be needed. With more open it is hard to
/// find, and with fewer there is seldom one to be made.
const MIDWAY: RangeInclusive<usize> = 20..=72;

/// Clues with which the ladder finishes at no more than the level asked, and its way there.
pub(super) fn choose(request: &Request, answer: &Answer, rng: &mut Rng) -> Option<Chosen> {
    let stock = Stock::new(&request.kinds, answer);
    let mut chosen = Chosen::new(answer.geometry, Vec::new(), Level::Easy);
    while !chosen.climb.is_finished {
        let clue = stock.best(&chosen.clues, &chosen.climb.values, rng)?;
        chosen = chosen.with(clue, Level::Easy);
    }
    // Suppositions are slow to find, so they are left until the clues are few.
    let stalls = chosen.thin(request.level.min(Level::Medium));
    if request.level == Level::Hard { chosen.harden(&stalls, &stock, rng) } else { Some(chosen) }
}

/// Some clues, and how far the ladder gets with them.
pub(super) struct Chosen {
    geometry: Geometry,
    pub clues: Vec<Offer>,
    pub climb: Climb,
}

impl Chosen {
    fn new(geometry: Geometry, clues: Vec<Offer>, level: Level) -> Self {
        let climb = ladder::climb(&puzzle_of(geometry, &clues), level);
        Self { geometry, clues, climb }
    }

    fn with(&self, clue: Offer, level: Level) -> Self {
        Self::new(self.geometry, [&self.clues[..], &[clue]].concat(), level)
    }

    fn without(&self, at: usize, level: Level) -> Self {
        Self::new(self.geometry, [&self.clues[..at], &self.clues[at + 1..]].concat(), level)
    }

    /// The percentage of the cells that the ladder leaves open.
    fn open_share(&self) -> usize {
        let open = self.climb.values.iter().filter(|values| values.count_ones() > 1);
        100 * open.count() / self.climb.values.len()
    }

    /// Returns, for each clue that stays, the [`open_share`](Self::open_share) without it.
    fn thin(&mut self, level: Level) -> Vec<usize> {
        // Givens are the first to go.
        self.clues.sort_by_key(|clue| clue.kind != Kind::Given);
        // The fewest clues of all would make a long grind.
        let most_medium = 3 * self.geometry.digit_count() / 10;
        let mut stalls = Vec::new();
        while stalls.len() < self.clues.len() {
            let thinner = self.without(stalls.len(), level);
            if thinner.climb.is_finished && steps_at(&thinner.climb, Level::Medium) <= most_medium {
                *self = thinner;
            } else {
                stalls.push(thinner.open_share());
            }
        }
        stalls
    }

    /// Drops or replaces one clue, so that a supposition is needed on the way.
    fn harden(&self, stalls: &[usize], stock: &Stock, rng: &mut Rng) -> Option<Self> {
        let mut midway = (0..stalls.len()).filter(|&at| MIDWAY.contains(&stalls[at]));
        midway.find_map(|at| {
            let mut harder = self.without(at, Level::Hard);
            if !harder.climb.is_finished && SUPPOSITIONS.contains(&suppositions(&harder.climb)) {
                // The clue that has gone keeps its room, so that it does not come back.
                let clue = stock.best(&self.clues, &harder.climb.values, rng)?;
                harder = harder.with(clue, Level::Hard);
            }
            let is_fair = SUPPOSITIONS.contains(&suppositions(&harder.climb));
            (harder.climb.is_finished && is_fair).then_some(harder)
        })
    }
}
