//! A whole game as one line of text, for a save or a link. `docs/board.md` gives the layout.

mod layout;
#[cfg(test)]
mod tests;

use super::bytes::{Reader, crc32};
use super::{Move, Position, Square, Stage};
use crate::base::history::History;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const VERSION: u8 = 1;

/// The most characters that a link's record may have: room for about 15,000 moves.
pub(crate) const LONGEST_LINK: usize = 64_000;

/// The most characters in a player's notes.
pub const LONGEST_NOTES: usize = 5_000;

/// A game with all that is kept of it.
#[derive(Clone, Debug)]
pub struct Record {
    pub history: History<Position>,
    /// All the time played, through any restarts.
    pub seconds: u32,
    pub notes: String,
}

/// Why some text is not a [`Record`]. It completes a sentence that starts “The link” or “The save”.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("has been cut short or changed")]
    Damaged,
    #[error("was made by a newer version of this site")]
    Newer,
    #[error("is too long to be a game")]
    TooLong,
    #[error("holds a puzzle or a move that cannot be played")]
    Unplayable,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { history: History::new(start), seconds: 0, notes: String::new() }
    }

    /// The number of moves that came before the present attempt: those up to the last restart.
    pub fn attempt_start(&self) -> usize {
        let in_force = &self.history.moves()[..self.history.cursor()];
        in_force.iter().rposition(|mv| matches!(mv, Move::Restart { .. })).map_or(0, |at| at + 1)
    }

    /// The seconds spent on the present attempt.
    pub fn clock(&self) -> u32 {
        match self.history.moves()[..self.attempt_start()].last() {
            Some(&Move::Restart { seconds }) => self.seconds.saturating_sub(seconds),
            _ => self.seconds,
        }
    }

    /// The record in the characters of URL-safe base 64.
    pub fn encode(&self) -> String {
        let mut bytes = vec![VERSION];
        layout::write(self, &mut bytes);
        seal(bytes)
    }

    /// Reads a record by replaying its moves.
    pub fn decode(text: &str) -> Result<Self, RecordError> {
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| RecordError::Damaged)?;
        let (body, checksum) = bytes.split_last_chunk().ok_or(RecordError::Damaged)?;
        if crc32(body) != u32::from_le_bytes(*checksum) {
            return Err(RecordError::Damaged);
        }
        match body.split_first() {
            Some((&VERSION, rest)) => layout::read(Reader(rest)).ok_or(RecordError::Unplayable),
            Some((&version, _)) if version > VERSION => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }

    /// Reads the record of a link, which may come from anyone.
    pub fn decode_link(text: &str) -> Result<Self, RecordError> {
        if text.len() > LONGEST_LINK { Err(RecordError::TooLong) } else { Self::decode(text) }
    }

    /// The record for a link, without the player's notes, and whether it has the whole history.
    /// A game too long for a link is cut down to its position.
    pub fn encode_link(&self) -> (String, bool) {
        let whole = Self { notes: String::new(), ..self.clone() }.encode();
        if whole.len() <= LONGEST_LINK {
            return (whole, true);
        }
        let history = shortest_way_to(self.history.start(), self.history.now());
        (Self { history, seconds: self.clock(), notes: String::new() }.encode(), false)
    }

    /// Whether taking this game in place of `other` would lose none of the moves in force there.
    pub fn carries_on_from(&self, other: &Self) -> bool {
        let in_force = &other.history.moves()[..other.history.cursor()];
        self.starts_as(other) && self.history.moves().starts_with(in_force)
    }

    /// Whether the two games have the same start, under any title.
    pub fn starts_as(&self, other: &Self) -> bool {
        self.history.start().plays_as(other.history.start())
    }

    /// Takes the title and author of another game of the same puzzle, if it has a title.
    pub fn take_names_from(&mut self, other: &Self) {
        let start = other.history.start();
        if start.puzzle().title.is_empty() || start == self.history.start() {
            return;
        }
        let mut history = History::new(start.clone());
        for mv in self.history.moves() {
            history.play(mv.clone());
        }
        history.seek(self.history.cursor());
        self.history = history;
    }
}

/// A short name for the text of a record, which differs from game to game.
pub fn fingerprint(text: &str) -> String {
    format!("{:08x}", crc32(text.as_bytes()))
}

/// Adds the checksum, which every version keeps, so that a newer record is told from a damaged one.
fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

/// A history that reaches the board of `goal` in one move for each stage.
fn shortest_way_to(start: &Position, goal: &Position) -> History<Position> {
    let mut history = History::new(start.clone());
    if let Stage::PlaceCopies(tile) = goal.stage() {
        let square = |digit| Square { entry: super::Entry::Digit(digit), ..Square::default() };
        history.play(Move::Set(start.cells().zip(tile.digits().map(square)).collect()));
        history.play(Move::KeepBox);
    }
    let rest = history.now().changing(goal.cells(), |cell, square| *square = goal.square(cell));
    for mv in rest.into_iter().chain(goal.learnt().iter().copied().map(Move::Learn)) {
        history.play(mv);
    }
    history
}
