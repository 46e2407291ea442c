//! The list of keys that a player can call up.

use leptos::prelude::*;

pub type KeyList = &'static [(&'static str, &'static str)];

const KEYS: KeyList = &[
    ("Arrows", "Move. With Shift, add cells; so do a drag and Shift+click"),
    ("Double-click", "Select every cell with that digit"),
    ("Ctrl+A, Esc", "Select all, or none"),
    ("1 to 9", "Write a digit. With Shift, a pencil mark"),
    ("Delete", "Erase the digit, then the marks, then the shading"),
    ("P", "Change between digits, centre marks and corner marks"),
    ("Space", "Mark as empty"),
    ("B", "Draw or remove a box around each selected cell"),
    ("V", "Shade in the next colour"),
];

const COMMON_KEYS: KeyList = &[
    ("Z, Ctrl+Z", "Undo. With Shift, or as Ctrl+Y, redo. Cmd works as Ctrl"),
    ("H", "Hint, and again for the answer"),
];

#[component]
pub(super) fn KeyTable(own: Option<KeyList>) -> impl IntoView {
    let own = own.unwrap_or(KEYS);
    let row = |&(key, effect): &(&'static str, &'static str)| {
        view! { <tr><th scope="row">{key}</th><td>{effect}</td></tr> }
    };
    view! { <table>{own.iter().chain(COMMON_KEYS).map(row).collect_view()}</table> }
}
