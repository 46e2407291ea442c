//! Bringing items in among those that are stored, with no loss on either side.

use super::{Items, Kind, copy_key};
use crate::base::words::{joined, sentence};

/// What to store, and how the incoming items fared.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merge {
    pub writes: Items,
    added: usize,
    advanced: usize,
    copied: usize,
    known: usize,
}

/// An item that has got further replaces the stored one. One that went another way is kept beside it.
pub fn merge(stored: &Items, incoming: &Items) -> Merge {
    let mut merge = Merge::default();
    for (key, text) in incoming {
        merge.place(stored, key, text);
    }
    merge
}

/// Brings back what was deleted under `key`, where other work may since have been saved.
pub fn undelete(stored: &Items, key: &str, text: &str) -> Merge {
    let mut merge = Merge::default();
    merge.place(stored, Kind::of(key).map_or(key, |kind| (kind.home)(key)), text);
    merge
}

impl Merge {
    fn place(&mut self, stored: &Items, key: &str, text: &str) {
        let covers =
            |one: &str, other: &str| Kind::of(key).is_some_and(|it| (it.covers)(key, one, other));
        let mut place = key.to_owned();
        let count = loop {
            match self.writes.get(&place).or_else(|| stored.get(&place)) {
                None if place == key => break &mut self.added,
                None => break &mut self.copied,
                Some(held) if held == text || covers(held, text) => return self.known += 1,
                Some(held) if covers(text, held) => break &mut self.advanced,
                Some(_) => place = copy_key(&place, text),
            }
        };
        *count += 1;
        self.writes.insert(place, text.to_owned());
    }

    /// As in “2 added, 1 already here.”
    pub fn summary(&self) -> String {
        let counts = [
            (self.added, "added"),
            (self.advanced, "brought up to date"),
            (self.copied, "kept beside other work of the same name"),
            (self.known, "already here"),
        ];
        if self.writes.is_empty() {
            return "Nothing in it is new here.".into();
        }
        let parts =
            counts.iter().filter(|it| it.0 > 0).map(|(count, fate)| format!("{count} {fate}"));
        sentence(joined(parts, ", "))
    }
}
