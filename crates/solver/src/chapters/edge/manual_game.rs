//! The puzzle as a person plays it.

use super::piece::{Board, Tile};
use super::score::{Score, score};
use super::set::PieceSet;
use crate::base::history::Game;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Puts a tile in a cell. What lay there goes to where the tile came from: a cell, or the tray.
    Place {
        cell: usize,
        tile: Tile,
    },
    Turn(usize),
    Lift(usize),
    /// Lays out a whole board at once.
    Lay(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManualGame {
    set: Arc<PieceSet>,
    board: Board,
}

impl ManualGame {
    pub fn new(set: PieceSet) -> Self {
        Self { board: vec![None; set.shape().cells()], set: Arc::new(set) }
    }

    pub fn set(&self) -> &PieceSet {
        &self.set
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn score(&self) -> Score {
        score(&self.set, &self.board).expect("no move uses a piece twice")
    }

    /// Where the piece lies, unless it is in the tray.
    pub fn cell_of(&self, piece: usize) -> Option<usize> {
        self.board.iter().position(|tile| tile.is_some_and(|tile| tile.piece() == piece))
    }

    /// The move that puts `tile` in `cell`, turned to face the rim with its grey if it can.
    pub fn placing(&self, tile: Tile, cell: usize) -> Move {
        let suited = (0..4).map(|turns| tile.turned(turns)).find(|&t| self.set.suits(t, cell));
        Move::Place { cell, tile: suited.unwrap_or(tile) }
    }
}

impl Game for ManualGame {
    type Move = Move;

    fn apply(&self, mv: &Move) -> Option<Self> {
        let mut board = self.board.clone();
        match *mv {
            Move::Place { cell, tile } => {
                let displaced = *board.get(cell)?;
                if let Some(from) = self.cell_of(tile.piece()) {
                    board[from] = displaced;
                }
                board[cell] = Some(tile);
            }
            Move::Turn(cell) => board[cell] = Some((*board.get(cell)?)?.turned(1)),
            Move::Lift(cell) => *board.get_mut(cell)? = None,
            Move::Lay(ref whole) => board.clone_from(whole),
        }
        let is_a_move = board != self.board && score(&self.set, &board).is_ok();
        is_a_move.then(|| Self { set: Arc::clone(&self.set), board })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::history::History;
    use crate::chapters::edge::{Break, Planted};

    #[test]
    fn a_board_is_solved_by_the_rules_and_each_slip_is_a_break() {
        let Planted { set, solution } = Planted::square(4, 1);
        let mut history = History::new(ManualGame::new(set));
        for (cell, tile) in solution.iter().flatten().enumerate() {
            assert!(!history.now().score().solved);
            // Only an inner piece needs to be given the right way up.
            let turns = u8::from(history.now().set().shape().rim_count(cell) > 0);
            assert!(history.play(history.now().placing(tile.turned(turns), cell)));
        }
        assert!(history.now().score().solved);

        assert!(history.play(Move::Turn(0)));
        let breaks = history.now().score().breaks;
        assert!(breaks.contains(&Break::ColourOnRim { cell: 0, side: 3 }));
        assert!(breaks.iter().any(|fault| fault.touches(1)));
        history.undo();
        assert_eq!(history.now().score().matched, 24);
    }

    #[test]
    fn pieces_swap_and_a_move_that_changes_nothing_is_refused() {
        let Planted { set, solution } = Planted::square(4, 1);
        let empty = ManualGame::new(set);
        let stranger = Move::Place { cell: 0, tile: Tile::new(16, 0) };
        for mv in [Move::Turn(0), Move::Lift(0), Move::Lift(16), Move::Lay(vec![]), stranger] {
            assert_eq!(empty.apply(&mv), None);
        }
        let full = empty.apply(&Move::Lay(solution.clone())).unwrap();
        let swapped = full.apply(&Move::Place { cell: 5, tile: solution[6].unwrap() }).unwrap();
        assert_eq!(swapped.board()[5..7], [solution[6], solution[5]]);
    }
}
