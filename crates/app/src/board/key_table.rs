//! The list of keys that a player can call up.

use super::input_mode::Keymap;
use leptos::prelude::*;

pub type KeyList = &'static [(&'static str, &'static str)];

/// Stands for the keys of the puzzle's own digits.
const DIGITS: &str = "1 to 9";

const KEYS: KeyList = &[
    ("Arrows", "Move. With Shift, add cells; so do a drag and Shift+click"),
    ("Double-click", "Select every cell with that digit"),
    ("Ctrl+A, Esc", "Select all, or none"),
    ("Delete", "Erase the digit, then the marks, the shading and the sides"),
    ("P", "Change between digits, centre marks and corner marks"),
    ("B", "Draw or remove the box that the selection spans, or one around each selected cell"),
    ("L", "Take up the pen, or put it down. With it, Shift+arrow draws that side of a cell"),
];

const STANDARD_KEYS: KeyList = &[
    (
        DIGITS,
        "Write a digit. With Shift, a centre mark; with Ctrl, a corner mark; with both, a shade",
    ),
    ("Space", "Mark as empty"),
    ("V", "Go on to the next shade"),
];

const SUDOKUPAD_KEYS: KeyList = &[
    (
        DIGITS,
        "Write a digit. With Shift, a corner mark; with Ctrl, a centre mark; with both, a shade",
    ),
    ("Z, X, C, V", "Change to digits, corner marks, centre marks or shades"),
    ("Space", "Go round those four"),
    ("E", "Mark as empty"),
];

#[component]
pub(super) fn KeyTable(own: Option<KeyList>, keymap: Keymap, digits: usize) -> impl IntoView {
    let (writing, undo) = match keymap {
        Keymap::Basic => (&[][..], "Z, Ctrl+Z"),
        Keymap::Standard => (STANDARD_KEYS, "Z, Ctrl+Z"),
        Keymap::SudokuPad => (SUDOKUPAD_KEYS, "Ctrl+Z"),
    };
    let common = [
        (undo, "Undo. With Shift, or as Ctrl+Y, redo. Cmd works as Ctrl"),
        ("H", "Hint, and again for more"),
    ];
    let row = |(key, effect): (&'static str, &'static str)| {
        let key = if key == DIGITS { format!("1 to {digits}") } else { key.into() };
        view! { <tr><th scope="row">{key}</th><td>{effect}</td></tr> }
    };
    let keys = [writing, own.unwrap_or(KEYS), &common].concat();
    view! { <table>{keys.into_iter().map(row).collect_view()}</table> }
}
