//! The setter's draft, saved after every change and kept in step with other tabs.

use leptos::prelude::*;
use madrigal_app::browser::storage;
use madrigal_solver::deconstruct::{Change, Draft};
use madrigal_solver::game::fingerprint;
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::puzzle::reconcile::{Reconciled, Save, reconcile};

const KEY: &str = "set/draft";

const UNSAVED: &str =
    "Not saved: this browser’s storage is blocked or full. Use File to keep a copy.";
const OUTDATED: &str =
    "Not saved: a newer version of this site holds your puzzle. Reload the page.";

#[derive(Clone, Copy)]
pub struct DraftStore {
    pub puzzle: Memo<Puzzle>,
    /// A remark for the status line, until the next change.
    pub remark: RwSignal<Option<String>>,
    /// Why the draft is not being saved, if it is not.
    pub warning: RwSignal<Option<&'static str>>,
    draft: RwSignal<Draft>,
    /// The save as this tab last wrote or read it. Any other text is another tab's work.
    last_seen: StoredValue<String>,
}

impl DraftStore {
    /// The saved draft, or else Madrigal.
    pub fn open() -> Self {
        let draft = RwSignal::new(Draft::new(Puzzle::madrigal()));
        let store = Self {
            puzzle: Memo::new(move |_| draft.read().0.now().clone()),
            remark: RwSignal::new(None),
            warning: RwSignal::new(None),
            draft,
            last_seen: StoredValue::default(),
        };
        store.warning.set(store.adopt());
        storage::watch(move |key| {
            if key == KEY {
                store.warning.set(store.adopt());
            }
        });
        store
    }

    /// Takes on the save if it is new to this tab, and gives any reason not to write over it.
    fn adopt(self) -> Option<&'static str> {
        let text = storage::get(KEY).filter(|text| *text != self.last_seen.get_value())?;
        let ours = self.draft.get_untracked();
        match reconcile(&ours, ours.0.moves().is_empty(), &text) {
            Reconciled::Adopt(theirs) => self.draft.set(theirs),
            Reconciled::KeepCopy(mut theirs) => {
                for puzzle in [ours.0.now().clone(), theirs.0.now().clone()] {
                    theirs.0.play(puzzle);
                }
                self.draft.set(theirs);
                self.say("This puzzle went another way in another tab. Undo brings back yours.");
            }
            Reconciled::Newer => return Some(OUTDATED),
            Reconciled::Damaged(_) => {
                if storage::set(&format!("{KEY}~{}", fingerprint(&text)), &text).is_err() {
                    return Some(UNSAVED);
                }
                self.say(
                    "Your saved puzzle could not be read. It is kept aside, and this is a new one.",
                );
            }
        }
        self.last_seen.set_value(text);
        None
    }

    pub fn say(self, remark: impl Into<String>) {
        self.remark.set(Some(remark.into()));
    }

    /// Makes the change, or gives a sentence on why not.
    pub fn change(self, change: Change) -> Result<(), String> {
        self.update(|draft| draft.change(change)).map_err(|error| format!("Not changed: {error}."))
    }

    /// Makes the change, or says why not on the status line.
    pub fn change_or_say(self, change: Change) {
        self.remark.set(self.change(change).err());
    }

    pub fn undo(self) {
        self.update(|draft| draft.0.undo());
    }

    pub fn redo(self) {
        self.update(|draft| draft.0.redo());
    }

    pub fn can_undo(self) -> bool {
        self.draft.read().0.can_undo()
    }

    pub fn can_redo(self) -> bool {
        self.draft.read().0.can_redo()
    }

    fn update<T>(self, update: impl FnOnce(&mut Draft) -> T) -> T {
        self.remark.set(None);
        let obstacle = self.adopt();
        let outcome = update(&mut self.draft.write());
        self.warning.set(obstacle.or_else(|| {
            let save = self.draft.read_untracked().encode();
            storage::set(KEY, &save).map(|()| self.last_seen.set_value(save)).err().map(|_| UNSAVED)
        }));
        outcome
    }
}
