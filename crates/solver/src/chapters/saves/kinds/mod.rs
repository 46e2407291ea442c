//! The kinds of saved item. To add one, write its file here and name it in [`KINDS`].

mod daily;
mod draft;
pub(super) mod game;
mod hunt;
mod typed;

use crate::chapters::daily::Month;
use crate::puzzle::reconcile::{Reconciled, Save, reconcile};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// In the order in which they are listed.
pub static KINDS: [Kind; 5] = [game::KIND, daily::KIND, draft::KIND, typed::KIND, hunt::KIND];

pub struct Kind {
    pub heading: &'static str,
    /// Each of its keys is one of these, alone or followed by `/` or `~` and more. Of two
    /// kinds that a key fits, it is of the later.
    roots: &'static [&'static str],
    /// The item with this key and text, or a sentence on why it cannot be read.
    read: fn(&str, &str) -> Result<Item, String>,
    /// Whether, under this key, the first text has all the work of the second, which differs from it.
    pub(super) covers: fn(&str, &str, &str) -> bool,
    /// The key to which an item returns, given the one that it was deleted under.
    pub(super) home: fn(&str) -> &str,
    /// Where the list folds the item with this key away, for a kind that grows by the day.
    pub folder: fn(&str) -> Option<Folder>,
}

/// A fold of the list. The greatest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    Course,
    Month(Month),
}

impl Folder {
    pub fn title(self) -> String {
        match self {
            Self::Course => "The course".into(),
            Self::Month(month) => month.to_string(),
        }
    }
}

/// One line of the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    pub title: String,
    /// Where it came from, and what sets it apart from others of that title.
    pub marks: Vec<&'static str>,
    pub detail: String,
    /// The path in the site at which it opens, unless it cannot be read.
    pub address: Option<String>,
}

impl Kind {
    /// `None` for a setting, a deleted item, or anything else that is not listed as work.
    pub fn of(key: &str) -> Option<&'static Self> {
        let is_under = |root: &&str| {
            key.strip_prefix(root).is_some_and(|it| it.is_empty() || it.starts_with(['/', '~']))
        };
        KINDS.iter().rfind(|kind| kind.roots.iter().any(is_under))
    }

    pub fn describe(&self, key: &str, text: &str) -> Item {
        (self.read)(key, text).unwrap_or_else(|detail| Item {
            title: "Unreadable save".into(),
            detail,
            ..Item::default()
        })
    }
}

/// Whether a tab that held `ours` would take on the `other` text, and keep no copy.
fn adopted<T: Save>(ours: &T, other: &str) -> Option<T> {
    match reconcile(ours, false, other) {
        Reconciled::Adopt(other) => Some(other),
        _ => None,
    }
}

fn address(start: &str, name: &str) -> Option<String> {
    Some(format!("{start}{}", utf8_percent_encode(name, NON_ALPHANUMERIC)))
}

/// What names one of many drafts in an address. The first has the bare `root` as its key.
fn id(key: &str, root: &str) -> String {
    let rest = &key[root.len()..];
    rest.strip_prefix('/').map_or_else(|| format!("first{rest}"), str::to_owned)
}
