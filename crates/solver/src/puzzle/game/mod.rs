//! A game on the board: a puzzle and the moves made on it.
//!
//! Input becomes a [`Move`] through [`Position::edit`] or [`Position::edit_box`], and only
//! [`Game::apply`](crate::base::history::Game::apply) makes a new [`Position`]. Breaks and the win follow
//! from the rules. A [`Record`] is a whole game as one line of text, for a save or a link.

mod breaks;
mod bytes;
mod cages;
mod copies;
mod edit;
mod findings;
mod judge;
mod motion;
mod position;
mod record;
mod rules;
mod square;
mod step;
#[cfg(test)]
pub(crate) mod testing;

pub use breaks::{Break, House};
pub use copies::{BoxEdit, Reorientation};
pub use edit::{Edit, Pencil, Refusal};
pub use judge::{Filling, boxes_of};
pub use motion::Motion;
pub(crate) use position::BOXES;
pub use position::{Move, Position, Stage, box_around, is_in_box};
pub use record::{LONGEST_NOTES, Record, RecordError, fingerprint};
pub use rules::rules_in_words;
pub(crate) use square::SHADES;
pub use square::{Entry, Square};
pub use step::Step;
