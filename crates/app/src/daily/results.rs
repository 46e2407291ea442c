//! Games and results in storage. Each result has a key of its own and is written once, so two tabs
//! never write over each other.

use super::today;
use crate::board::LiveGame;
use crate::browser::storage;
use leptos::prelude::*;
use madrigal_solver::daily::{GAMES, Outcome, Pick, Progress, RESULTS};
use madrigal_solver::saves::copy_key;

/// `save` is the host's name for its saves, which is empty on the site itself.
pub(super) fn game_name(pick: Pick, save: &str) -> String {
    format!("daily/{save}/{}", pick.slug())
}

/// Whether the site's own game of this puzzle has been begun.
pub fn has_game(pick: Pick) -> bool {
    storage::get(&(GAMES.to_owned() + &pick.slug())).is_some()
}

/// All that storage holds at this moment.
pub fn progress() -> Progress {
    Progress::read(&storage::keys(""), storage::get)
}

/// Counts the hints of one game, and records its first win.
#[derive(Clone, Copy)]
pub(super) struct Scorer {
    pick: Pick,
    game: LiveGame,
    outcome: RwSignal<Option<Outcome>>,
    /// The count, for when storage will not hold it.
    hints: StoredValue<u32>,
}

impl Scorer {
    pub(super) fn new(pick: Pick, game: LiveGame, outcome: RwSignal<Option<Outcome>>) -> Self {
        let scorer = Self { pick, game, outcome, hints: StoredValue::new(0) };
        outcome.set(scorer.stored());
        // Storage may have had no room for the result when the game was won.
        if game.now().read_untracked().is_solved() {
            scorer.record();
        }
        scorer
    }

    fn result_key(self) -> String {
        RESULTS.to_owned() + &self.pick.slug()
    }

    fn hints_key(self) -> String {
        format!("daily-hints/{}", self.pick.slug())
    }

    fn stored(self) -> Option<Outcome> {
        Progress::read(&storage::keys(&self.result_key()), storage::get).outcome(self.pick)
    }

    fn hints(self) -> u32 {
        let stored = storage::get(&self.hints_key()).and_then(|text| text.parse().ok());
        self.hints.get_value().max(stored.unwrap_or(0))
    }

    pub(super) fn count_a_hint(self) {
        if self.outcome.read_untracked().is_none() {
            let hints = self.hints().saturating_add(1);
            self.hints.set_value(hints);
            _ = storage::set(&self.hints_key(), &hints.to_string());
        }
    }

    pub(super) fn record(self) {
        self.outcome.set(self.stored().or_else(|| Some(self.store())));
    }

    fn store(self) -> Outcome {
        let outcome = self.outcome.get_untracked().unwrap_or_else(|| Outcome {
            solved_on: today(),
            moment: (js_sys::Date::now() / 60_000.0) as u32,
            seconds: self.game.record.read_untracked().clock(),
            hints: self.hints(),
        });
        let (key, text) = (self.result_key(), outcome.encode());
        // What is there cannot be read, and may be a newer version's.
        let key = if storage::get(&key).is_some() { copy_key(&key, &text) } else { key };
        if storage::set(&key, &text).is_ok() {
            storage::remove(&self.hints_key());
        }
        outcome
    }
}
