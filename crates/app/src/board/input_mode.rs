//! How a board takes its input: the tool in hand, and which set of keys is in use.

use crate::browser::storage;
use leptos::prelude::*;
use madrigal_solver::game::Pencil;

/// The key in storage that is set while SudokuPad's keys are in use, on every board.
const SUDOKUPAD_KEYS: &str = "sudokupad-keys";

/// What the digit keys do or, for the pen, what a touch on the grid does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Digit,
    Pencil(Pencil),
    Shade,
    Pen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keymap {
    /// For a grid with no pen and no choice of shade, which leaves Ctrl+digit to the browser.
    #[default]
    Basic,
    Standard,
    SudokuPad,
}

#[derive(Clone, Copy, Default)]
pub struct InputMode {
    pub tool: RwSignal<Tool>,
    pub keymap: RwSignal<Keymap>,
}

impl InputMode {
    /// With every tool, and the keys that the player last chose.
    pub fn stored() -> Self {
        let mode = Self::default();
        mode.keymap.set(keymap(storage::get(SUDOKUPAD_KEYS).is_some()));
        mode
    }

    pub fn use_sudokupad_keys(self, on: bool) {
        self.keymap.set(keymap(on));
        if on { _ = storage::set(SUDOKUPAD_KEYS, "yes") } else { storage::remove(SUDOKUPAD_KEYS) }
    }
}

fn keymap(is_sudokupads: bool) -> Keymap {
    if is_sudokupads { Keymap::SudokuPad } else { Keymap::Standard }
}
