//! The clues that an answer offers, and which of them to take next.

use super::answer::Answer;
use super::gain::gain;
use super::offer::Offer;
use super::room::Room;
use super::{Kind, offers};
use crate::base::rng::Rng;
use crate::puzzle::rules::Values;

/// How many clues of each kind are weighed for each one that is taken.
const SAMPLE: usize = 60;

pub(super) struct Stock {
    size: u8,
    /// The clues of each kind, and what their gain is multiplied by.
    shelves: Vec<(Vec<Offer>, u32)>,
}

impl Stock {
    /// The first kind is preferred to the others, and any to a given.
    pub fn new(kinds: &[Kind], answer: &Answer) -> Self {
        let drawn = kinds.iter().copied().filter(|&kind| kind != Kind::Given);
        let weight = |kind| match kind {
            Kind::Given => 3,
            _ if kind == kinds[0] => 10,
            // These tell so much that they would crowd out the first kind.
            Kind::Cage | Kind::Quadruple => 4,
            _ => 7,
        };
        let shelves = drawn.chain([Kind::Given]).map(|it| (offers::list(it, answer), weight(it)));
        Self { size: answer.geometry.size, shelves: shelves.collect() }
    }

    /// A clue that has room beside those `taken`, and tells much where the cells can hold `values`.
    pub fn best(&self, taken: &[Offer], values: &[Values], rng: &mut Rng) -> Option<Offer> {
        let (room, mut best) = (Room::left_by(taken), (0, None));
        for (shelf, weight) in &self.shelves {
            let mut free: Vec<&Offer> = shelf.iter().filter(|offer| room.fits(offer)).collect();
            rng.shuffle(&mut free);
            let gains = free.into_iter().map(|offer| (gain(offer, values, self.size), offer));
            for (gain, offer) in gains.filter(|&(gain, _)| gain > 0).take(SAMPLE) {
                // A line that slants less is easier to follow, and luck keeps small puzzles varied.
                let luck = 12 + rng.below(8) as u32;
                let worth = weight * gain * (10 - offer.slants()) * luck;
                if worth > best.0 {
                    best = (worth, Some(*offer));
                }
            }
        }
        best.1
    }
}
