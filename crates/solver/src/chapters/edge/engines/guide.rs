//! Where an idea plugs into the backtracker: to order its moves, or to cut its branches.

use crate::chapters::edge::piece::{Sides, Tile};
use crate::chapters::edge::set::PieceSet;

/// A board part of the way through a search.
pub struct PartialBoard<'a> {
    pub set: &'a PieceSet,
    pub board: &'a [Option<Tile>],
    /// The cell that is being filled.
    pub cell: usize,
}

impl PartialBoard<'_> {
    pub fn sides(&self, cell: usize) -> Option<Sides> {
        self.board[cell].map(|tile| self.set.sides(tile))
    }

    /// Whether each piece is on the board.
    pub fn used(&self) -> Vec<bool> {
        let mut used = vec![false; self.board.len()];
        self.board.iter().flatten().for_each(|tile| used[tile.piece()] = true);
        used
    }
}

pub trait Guide {
    /// Whether the guide is consulted at all.
    const LOOKS: bool = true;

    /// Of the tiles that fit the cell, those of most merit are tried first.
    fn merit(&self, _partial: &PartialBoard, _tile: Tile) -> f64 {
        0.0
    }

    /// Whether to take back at once the tile that was just put in the cell.
    fn cuts(&mut self, _partial: &PartialBoard) -> bool {
        false
    }
}

pub(super) struct Unguided;

impl Guide for Unguided {
    const LOOKS: bool = false;
}
