//! A game on the board: a puzzle and the moves made on it.
//!
//! Input becomes a [`Move`] through [`Position::edit`], and only
//! [`Game::apply`](crate::base::history::Game::apply) makes a new [`Position`]. Breaks and the win
//! follow from the rules. A [`SavedGame`] is written as one line of text, its *record*, for a save
//! or a link.

mod cache;
mod edit;
mod judge;
pub(crate) mod mistake;
mod playable;
mod position;
pub(crate) mod saved_game;
mod side;
mod square;
#[cfg(test)]
pub(crate) mod testing;

pub use super::geometry::Filling;
pub use super::rules::{Break, Unit};
pub use edit::{Edit, Pencil, Refusal};
pub use mistake::{Mistake, first_mistake};
pub use playable::{Playable, attempt_start};
pub use position::{Move, Position};
pub use saved_game::{LONGEST_NOTES, SavedGame, fingerprint, save_name};
pub use side::Side;
pub(crate) use square::SHADES;
pub use square::{Entry, Square};
