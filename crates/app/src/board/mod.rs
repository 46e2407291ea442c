//! The one board, which plays Madrigal, a classic sudoku or a setter's own puzzle.
//! `docs/board.md` describes it, and its styles are in `web/styles/board/`.
//!
//! Keys and pointers become a [`Command`] or a gesture, `controls` makes those into moves of a
//! [`LiveGame`], and everything on show is derived from its position.

mod advice;
mod buttons;
mod cell;
mod clock;
mod controls;
mod dialogs;
mod drawing;
mod givens;
mod grid;
mod host;
mod icons;
mod key_table;
mod keys;
mod layout;
mod live_game;
mod madrigal;
mod notes;
mod outline;
mod pad;
mod pointer;
mod rules;
mod saves;
mod selection;
mod status;
mod window_input;

pub use advice::{Action, Advice, Adviser, Helpers, Reply};
pub use buttons::{DigitKeys, Key};
pub use givens::GivensEditor;
pub use grid::Grid;
pub use host::Host;
pub use icons::KeyIcon;
pub use keys::Command;
pub use layout::Board;
pub use live_game::LiveGame;
pub use madrigal::MadrigalBoard;
pub use rules::{Forbidden, NEIGHBOURS_MAY_NOT};
pub use saves::{SavedGames, save_name};
pub use selection::Selection;
