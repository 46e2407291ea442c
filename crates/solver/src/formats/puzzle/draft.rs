//! A setter's draft as it is saved.

use super::json;
use crate::base::history::History;
use crate::puzzle::draft::Draft;
use crate::puzzle::reconcile::{Save, SaveError};
use serde::{Deserialize, Serialize};

/// How many steps of undo, and of redo, a save keeps.
const STEPS_SAVED: usize = 50;

const VERSION: u32 = 1;

/// What every version has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedDraft {
    version: u32,
    /// Each in the form of [`json`], the oldest first.
    puzzles: Vec<String>,
    current: usize,
}

impl Save for Draft {
    fn encode(&self) -> String {
        let first = self.0.cursor().saturating_sub(STEPS_SAVED);
        let current = self.0.cursor() - first;
        let kept = self.versions().skip(first).take(current + 1 + STEPS_SAVED);
        let save =
            SavedDraft { version: VERSION, puzzles: kept.map(json::write).collect(), current };
        serde_json::to_string(&save).expect("strings and numbers are JSON")
    }

    fn decode(text: &str) -> Result<Self, SaveError> {
        use SaveError::{Damaged, Newer};
        if serde_json::from_str(text).is_ok_and(|header: Header| header.version > VERSION) {
            return Err(Newer);
        }
        let save: SavedDraft = serde_json::from_str(text).map_err(|_| Damaged)?;
        if save.version != VERSION || save.current >= save.puzzles.len() {
            return Err(Damaged);
        }
        // Nobody types a save, so a key or a rule that is unknown here comes from a later release.
        let read =
            |text| json::read(text).map_err(|it| if it.is_unknown() { Newer } else { Damaged });
        let mut history = History::new(read(&save.puzzles[0])?);
        for text in &save.puzzles[1..] {
            history.play(read(text)?).then_some(()).ok_or(Damaged)?;
        }
        history.seek(save.current);
        Ok(Self(history))
    }

    fn belongs_with(&self, _: &Self) -> bool {
        true
    }

    fn carries_on_from(&self, other: &Self) -> bool {
        self.versions().any(|puzzle| puzzle == other.0.now())
    }
}
