//! The first move that no solution agrees with, found without showing the solution.

use super::{Entry, Filling, Playable, attempt_start};
use crate::Cell;
use crate::base::history::History;
use crate::puzzle::Geometry;
use crate::puzzle::tile::Tile;
use std::fmt;

/// Something on the board that can be right or wrong. Pencil marks and shading cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    /// The number of the move that made it, from 1 at the last restart.
    pub number: usize,
    pub cell: Cell,
    pub says: Says,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Says {
    Entry(Entry),
    /// A box stands around the cell.
    Frame,
    /// That box holds these digits.
    Digits(Tile),
}

impl Claim {
    pub fn fits(&self, answer: &Filling, geometry: Geometry) -> bool {
        let holds = |cell: Cell, digit| answer[cell.index(geometry.size)] == digit;
        match self.says {
            Says::Entry(entry) => holds(self.cell, entry.digit()),
            Says::Frame => geometry.boxes_of(answer).is_some_and(|all| all.contains(&self.cell)),
            Says::Digits(tile) => {
                tile.around(self.cell).iter().all(|&(cell, digit)| holds(cell, Some(digit)))
            }
        }
    }

    pub fn fills_a_box(&self) -> bool {
        matches!(self.says, Says::Digits(_))
    }
}

/// The player's claims that still stand, the oldest first.
pub(crate) fn claims<G: Playable>(history: &History<G>) -> Vec<Claim> {
    let start = attempt_start(history);
    let (mut game, mut claims) = (history.after(start), Vec::<Claim>::new());
    let mut before = Vec::new();
    for (mv, number) in history.moves()[start..history.cursor()].iter().zip(1..) {
        game = game.apply(mv).expect("a move that was made once can be made again");
        let now = game.claims();
        claims.retain(|claim| now.binary_search(&(claim.cell, claim.says)).is_ok());
        let made = now.iter().filter(|claim| before.binary_search(*claim).is_err());
        claims.extend(made.map(|&(cell, says)| Claim { number, cell, says }));
        before = now;
    }
    claims
}

/// What one move got wrong, of all that is still on the board. It prints as `the 5 in r3c4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(crate) first: Claim,
    /// The same move's other wrong claims.
    pub(crate) others: Vec<Claim>,
}

impl Mistake {
    /// The number of the move, from 1.
    pub fn number(&self) -> usize {
        self.first.number
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.claims().map(|claim| claim.cell).collect()
    }

    pub(crate) fn claims(&self) -> impl Iterator<Item = &Claim> {
        std::iter::once(&self.first).chain(&self.others)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = self.first.cell;
        match self.first.says {
            Says::Entry(Entry::Digit(digit)) => write!(f, "the {digit} in {cell}")?,
            Says::Entry(_) => write!(f, "the empty mark in {cell}")?,
            Says::Frame => write!(f, "the box around {cell}")?,
            Says::Digits(_) => write!(f, "the way that the box around {cell} faces")?,
        }
        if self.others.is_empty() { Ok(()) } else { write!(f, " and {} more", self.others.len()) }
    }
}

/// The earliest move after which the digits, boxes and empty marks that still stand fit none of
/// `answers`, the puzzle's solutions.
pub fn first_mistake<G: Playable>(history: &History<G>, answers: &[Filling]) -> Option<Mistake> {
    first_among(&claims(history), answers, history.now().position().geometry())
}

pub(crate) fn first_among(
    claims: &[Claim],
    answers: &[Filling],
    geometry: Geometry,
) -> Option<Mistake> {
    let mut open: Vec<&Filling> = answers.iter().collect();
    for (index, &first) in claims.iter().enumerate() {
        let is_wrong = |claim: &Claim| !open.iter().any(|answer| claim.fits(answer, geometry));
        if is_wrong(&first) {
            // A box in the wrong place is one mistake, whichever way it faces.
            let same_move = claims[index + 1..].iter().filter(|next| {
                next.number == first.number && !(next.fills_a_box() && next.cell == first.cell)
            });
            return Some(Mistake { first, others: same_move.copied().filter(is_wrong).collect() });
        }
        open.retain(|answer| first.fits(answer, geometry));
    }
    None
}
