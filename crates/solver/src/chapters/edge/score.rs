//! The one judge of every board. It shares no table or shortcut with the engines.

use super::piece::{Colour, GREY, SIDE_NAMES, Tile, opposite};
use super::set::PieceSet;
use super::shape::{Join, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    /// Touching sides differ, or both are grey.
    Clash {
        join: Join,
        colours: [Colour; 2],
    },
    ColourOnRim {
        cell: usize,
        side: usize,
    },
}

impl Break {
    /// A side where the break can be marked, as a cell and the side's number.
    pub fn place(self) -> (usize, usize) {
        match self {
            Self::Clash { join, .. } => (join.cell, join.side),
            Self::ColourOnRim { cell, side } => (cell, side),
        }
    }

    pub fn touches(self, cell: usize) -> bool {
        self.place().0 == cell || matches!(self, Self::Clash { join, .. } if join.other == cell)
    }

    pub fn describe(self, shape: Shape) -> String {
        let (cell, side) = self.place();
        let cell = shape.cell_name(cell);
        match self {
            Self::Clash { join, colours: [GREY, GREY] } => {
                format!("{cell} and {} meet in grey.", shape.cell_name(join.other))
            }
            Self::Clash { join, .. } => {
                format!("{cell} and {} do not match.", shape.cell_name(join.other))
            }
            Self::ColourOnRim { .. } => format!("The {} of {cell} must be grey.", SIDE_NAMES[side]),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub placed: usize,
    pub matched: usize,
    pub breaks: Vec<Break>,
    pub solved: bool,
}

/// Why a board has no score at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the board has {0} cells, which is not the number of pieces")]
    WrongSize(usize),
    #[error("the set has no piece {}", .0 + 1)]
    NoSuchPiece(usize),
    #[error("piece {} is used twice", .0 + 1)]
    UsedTwice(usize),
}

pub fn score(set: &PieceSet, board: &[Option<Tile>]) -> Result<Score, Foul> {
    let shape = set.shape();
    if board.len() != shape.cells() {
        return Err(Foul::WrongSize(board.len()));
    }
    let mut score = Score::default();
    let mut used = vec![false; shape.cells()];
    for piece in board.iter().flatten().map(|tile| tile.piece()) {
        if std::mem::replace(used.get_mut(piece).ok_or(Foul::NoSuchPiece(piece))?, true) {
            return Err(Foul::UsedTwice(piece));
        }
        score.placed += 1;
    }

    let colour = |cell: usize, side: usize| board[cell].map(|tile| set.sides(tile)[side]);
    for join in shape.joins() {
        match (colour(join.cell, join.side), colour(join.other, opposite(join.side))) {
            (Some(first), Some(second)) if first == second && first != GREY => score.matched += 1,
            (Some(first), Some(second)) => {
                score.breaks.push(Break::Clash { join, colours: [first, second] });
            }
            _ => {}
        }
    }
    for cell in 0..shape.cells() {
        for side in (0..4).filter(|&side| shape.neighbour(cell, side).is_none()) {
            if colour(cell, side).is_some_and(|colour| colour != GREY) {
                score.breaks.push(Break::ColourOnRim { cell, side });
            }
        }
    }
    score.solved = score.placed == shape.cells() && score.breaks.is_empty();
    Ok(score)
}
