//! The first move that no solution agrees with, found without showing the solution.

use crate::Cell;
use crate::base::history::History;
use crate::chapters::madrigal::essay::boxes::Tile;
use crate::puzzle::game::{Entry, Filling, Move, Position, Square, boxes_of, is_in_box};
use std::fmt;

/// Something on the board that can be right or wrong. Pencil marks and shading cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    /// The number of the move that made it, from 1 at the last restart.
    pub number: usize,
    pub cell: Cell,
    pub says: Says,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Says {
    Entry(Entry),
    /// A box stands around the cell.
    Frame,
    /// That box is this way round.
    Copy(Tile),
}

impl Says {
    fn all_of(square: Square) -> [Option<Self>; 3] {
        [
            (square.entry != Entry::Blank).then_some(Self::Entry(square.entry)),
            square.framed.then_some(Self::Frame),
            square.copy.map(Self::Copy),
        ]
    }
}

impl Claim {
    pub fn fits(&self, answer: &Filling, size: u8) -> bool {
        let holds = |cell: Cell, digit| answer[cell.index(size)] == digit;
        match self.says {
            Says::Entry(entry) => holds(self.cell, entry.digit()),
            Says::Frame => {
                boxes_of(answer, size).is_some_and(|centres| centres.contains(&self.cell))
            }
            Says::Copy(tile) => {
                tile.around(self.cell).iter().all(|&(cell, digit)| holds(cell, Some(digit)))
            }
        }
    }

    pub(crate) fn covers(&self, cell: Cell) -> bool {
        if self.is_entry() { cell == self.cell } else { is_in_box(cell, self.cell) }
    }

    pub fn is_copy(&self) -> bool {
        matches!(self.says, Says::Copy(_))
    }

    fn is_entry(&self) -> bool {
        matches!(self.says, Says::Entry(_))
    }
}

/// The player's claims that still stand, the oldest first.
pub(super) fn claims(history: &History<Position>) -> Vec<Claim> {
    let mut claims: Vec<Claim> = Vec::new();
    let mut number = 0;
    for mv in &history.moves()[..history.cursor()] {
        number = if matches!(mv, Move::Restart { .. }) { 0 } else { number + 1 };
        match mv {
            Move::Restart { .. } | Move::KeepBox => claims.clear(),
            Move::Learn(_) => {}
            Move::Set(changes) => {
                for &(cell, square) in changes {
                    let made = Says::all_of(square);
                    claims.retain(|claim| claim.cell != cell || made.contains(&Some(claim.says)));
                    for &says in made.iter().flatten() {
                        if !claims.iter().any(|claim| (claim.cell, claim.says) == (cell, says)) {
                            claims.push(Claim { number, cell, says });
                        }
                    }
                }
            }
        }
    }
    claims.retain(|claim| !claim.is_entry() || !history.now().is_given(claim.cell));
    claims
}

/// What one move got wrong, of all that is still on the board. It prints as `the 5 in r3c4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(super) first: Claim,
    /// The same move's other wrong claims.
    pub(super) others: Vec<Claim>,
}

impl Mistake {
    /// The number of the move, from 1.
    pub fn number(&self) -> usize {
        self.first.number
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.claims().map(|claim| claim.cell).collect()
    }

    pub(super) fn claims(&self) -> impl Iterator<Item = &Claim> {
        std::iter::once(&self.first).chain(&self.others)
    }

    /// The move that takes the mistake off the board, and leaves all that came after it.
    pub(crate) fn taken_back(&self, position: &Position) -> Option<Move> {
        position.changing(position.cells(), |cell, square: &mut Square| {
            for claim in self.claims().filter(|claim| claim.cell == cell) {
                match claim.says {
                    Says::Entry(_) => square.entry = Entry::Blank,
                    Says::Frame => (square.framed, square.copy) = (false, None),
                    Says::Copy(_) => square.copy = None,
                }
            }
        })
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = self.first.cell;
        match self.first.says {
            Says::Entry(Entry::Digit(digit)) => write!(f, "the {digit} in {cell}")?,
            Says::Entry(_) => write!(f, "the empty mark in {cell}")?,
            Says::Frame => write!(f, "the box around {cell}")?,
            Says::Copy(_) => write!(f, "the way that the box around {cell} faces")?,
        }
        if self.others.is_empty() { Ok(()) } else { write!(f, " and {} more", self.others.len()) }
    }
}

/// The earliest move after which the digits, boxes and empty marks that still stand fit none of
/// `answers`, the puzzle's solutions.
pub fn first_mistake(history: &History<Position>, answers: &[Filling]) -> Option<Mistake> {
    first_among(&claims(history), answers, history.now().size())
}

pub(super) fn first_among(claims: &[Claim], answers: &[Filling], size: u8) -> Option<Mistake> {
    let mut open: Vec<&Filling> = answers.iter().collect();
    for (index, &first) in claims.iter().enumerate() {
        let is_wrong = |claim: &Claim| !open.iter().any(|answer| claim.fits(answer, size));
        if is_wrong(&first) {
            // A box in the wrong place is one mistake, whichever way it faces.
            let same_move = claims[index + 1..].iter().filter(|next| {
                next.number == first.number && !(next.is_copy() && next.cell == first.cell)
            });
            return Some(Mistake { first, others: same_move.copied().filter(is_wrong).collect() });
        }
        open.retain(|answer| first.fits(answer, size));
    }
    None
}
