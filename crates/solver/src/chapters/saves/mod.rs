//! All that a person has saved: what each item is, the file that holds them all, and how two sets
//! of them merge. `docs/saves.md` describes the keys and the file.

pub mod file;
mod kinds;
mod merge;
#[cfg(test)]
mod tests;

pub use kinds::game::{progress, title};
pub use kinds::{Folder, Item, KINDS, Kind};
pub use merge::{Merge, merge, undelete};

use crate::puzzle::game::fingerprint;
use std::collections::BTreeMap;

/// The text of each item, by its key in storage.
pub type Items = BTreeMap<String, String>;

/// What a deleted item's key begins with, before the key that it had.
pub const DELETED: &str = "deleted/";

/// Where `text` is kept when `key` holds other work. A game becomes a copy, which its board
/// offers, and anything else becomes one more of its kind.
pub fn copy_key(key: &str, text: &str) -> String {
    let is_a_game = key.strip_prefix(DELETED).unwrap_or(key).starts_with("game/");
    [key, if is_a_game { "~" } else { "/" }, &fingerprint(text)].concat()
}
