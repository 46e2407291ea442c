//! Choosing clues: adding one wherever the ladder is stuck, then dropping those it can do without.

use super::answer::Answer;
use super::gain::gain;
use super::measure::suppositions;
use super::offer::{Offer, puzzle_of};
use super::room::Room;
use super::{Kind, Request, offers};
use crate::base::rng::Rng;
use crate::puzzle::Geometry;
use crate::puzzle::ladder::{self, Climb, Level};

/// How many clues of each kind are weighed for each one that is added.
const SAMPLE: usize = 120;
/// What a clue's gain is multiplied by, if it is of the first kind, of another, or a given.
const WEIGHTS: [u32; 3] = [10, 10, 5];
/// How many clues a hard puzzle tries to drop, at the price of suppositions.
const HARD_DROPS: usize = 4;
const MOST_SUPPOSITIONS: usize = 3;

/// Clues with which the ladder finishes at no more than the level asked, and its way there.
pub(super) fn clues(
    request: &Request,
    answer: &Answer,
    rng: &mut Rng,
) -> Option<(Vec<Offer>, Climb)> {
    // Suppositions are slow to find, so they are left until the clues are few.
    let level = request.level.min(Level::Medium);
    let mut chosen = Chosen::new(answer.geometry, level);
    chosen.build(&request.kinds, answer, rng)?;
    chosen.thin();
    if request.level == Level::Hard {
        chosen.harden();
    }
    Some((chosen.clues, chosen.climb))
}

struct Chosen {
    geometry: Geometry,
    level: Level,
    clues: Vec<Offer>,
    climb: Climb,
}

impl Chosen {
    fn new(geometry: Geometry, level: Level) -> Self {
        let climb = ladder::climb(&puzzle_of(geometry, &[]), level);
        Self { geometry, level, clues: Vec::new(), climb }
    }

    fn build(&mut self, kinds: &[Kind], answer: &Answer, rng: &mut Rng) -> Option<()> {
        let weights = std::iter::once(WEIGHTS[0]).chain(std::iter::repeat(WEIGHTS[1]));
        let mut pools: Vec<(Vec<Offer>, u32)> = (kinds.iter().copied().zip(weights))
            .filter(|&(kind, _)| kind != Kind::Given)
            .chain([(Kind::Given, WEIGHTS[2])])
            .map(|(kind, weight)| (offers::list(kind, answer), weight))
            .collect();
        let mut room = Room::default();
        while !self.climb.is_finished {
            let mut best = (0, None);
            for (pool, weight) in &mut pools {
                pool.retain(|offer| room.fits(offer) && self.is_open(offer));
                rng.shuffle(pool);
                for offer in pool.iter().take(SAMPLE) {
                    let worth = *weight * gain(offer, &self.climb.values, self.geometry.size);
                    if worth > best.0 {
                        best = (worth, Some(*offer));
                    }
                }
            }
            let clue = best.1?;
            room.take(&clue);
            self.clues.push(clue);
            self.climb = ladder::climb(&puzzle_of(self.geometry, &self.clues), self.level);
        }
        Some(())
    }

    fn is_open(&self, offer: &Offer) -> bool {
        let values = offer.cells().iter().map(|it| self.climb.values[it.index(self.geometry.size)]);
        values.into_iter().any(|values| values.count_ones() > 1)
    }

    fn thin(&mut self) {
        // Givens are the first to go.
        self.clues.sort_by_key(|clue| clue.kind != Kind::Given);
        let mut at = 0;
        while at < self.clues.len() {
            at += usize::from(!self.drop(at));
        }
    }

    fn harden(&mut self) {
        self.level = Level::Hard;
        let mut at = 0;
        for _ in 0..HARD_DROPS {
            if at < self.clues.len() {
                at += usize::from(!self.drop(at));
            }
        }
    }

    /// Takes a clue away if the ladder still finishes, and says whether it did.
    fn drop(&mut self, at: usize) -> bool {
        let clue = self.clues.remove(at);
        let climb = ladder::climb(&puzzle_of(self.geometry, &self.clues), self.level);
        let is_spare = climb.is_finished && suppositions(&climb) <= MOST_SUPPOSITIONS;
        if is_spare {
            self.climb = climb;
        } else {
            self.clues.insert(at, clue);
        }
        is_spare
    }
}
