//! What the general game asks of a game that is built on it.

use super::mistake::Says;
use super::{Entry, Move, Position};
use crate::Cell;
use crate::base::history::{Game, History};

/// A game that shows a [`Position`]: the position itself, or a chapter's own game above it.
pub trait Playable: Game<Move: From<Move> + PartialEq> + PartialEq {
    fn position(&self) -> &Position;

    /// The part of a move that is made on the board.
    fn board_move(mv: &Self::Move) -> Option<&Move>;

    /// What the player has put down that can be right or wrong, in order.
    fn claims(&self) -> Vec<(Cell, Says)>;

    /// The fewest moves that lead here from the start.
    fn shortest_way(&self) -> Vec<Self::Move>;
}

impl Playable for Position {
    fn position(&self) -> &Self {
        self
    }

    fn board_move(mv: &Move) -> Option<&Move> {
        Some(mv)
    }

    fn claims(&self) -> Vec<(Cell, Says)> {
        let claims = |cell| {
            let (entry, framed) = (self.entry(cell), self.square(cell).framed);
            let is_own = entry != Entry::Blank && !self.is_given(cell);
            [is_own.then_some((cell, Says::Entry(entry))), framed.then_some((cell, Says::Frame))]
        };
        self.cells().flat_map(claims).flatten().collect()
    }

    fn shortest_way(&self) -> Vec<Move> {
        Vec::from_iter(
            self.cleared().changing(self.cells(), |at, square| *square = self.square(at)),
        )
    }
}

/// The number of moves that came before the present attempt: those up to the last restart.
pub fn attempt_start<G: Playable>(history: &History<G>) -> usize {
    let restarts = |mv| matches!(G::board_move(mv), Some(Move::Restart { .. }));
    history.moves()[..history.cursor()].iter().rposition(restarts).map_or(0, |at| at + 1)
}
