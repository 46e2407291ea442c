//! Local repair: swap two pieces of a full board, and keep the swap by the rule of annealing.

use super::beam::{Beam, Ranking};
use super::index::{ANY, Index, slots_in};
use crate::base::rng::Rng;
use crate::chapters::edge::order::Order;
use crate::chapters::edge::piece::{Board, GREY, Sides, Tile, opposite};
use crate::chapters::edge::set::PieceSet;

/// The chance of keeping a swap that loses one join, at the start of a run and at its end.
const HOT: f64 = 0.03;
const COLD: f64 = 0.004;

/// Lies in a cell whose piece is lifted, and matches nothing.
const LIFTED: Sides = Sides([u8::MAX; 4]);

pub struct Repair {
    set: PieceSet,
    index: Box<Index>,
    neighbours: Vec<[Option<usize>; 4]>,
    tiles: Vec<Tile>,
    sides: Vec<Sides>,
    /// The cell of each piece.
    homes: Vec<usize>,
    /// Joins won since the start: now, and on the best board.
    gain: i32,
    best_gain: i32,
    best: Vec<Tile>,
    nodes: u64,
    length: u64,
    rng: Rng,
}

impl Repair {
    /// A run of `length` tries from `start`, once its gaps and misplaced greys are filled greedily.
    pub fn new(set: &PieceSet, start: &[Option<Tile>], length: u64, rng: &mut Rng) -> Self {
        let shape = set.shape();
        let suited = |(cell, tile): (usize, &Option<Tile>)| tile.filter(|&t| set.suits(t, cell));
        let kept: Board = start.iter().enumerate().map(suited).collect();
        let filled = Beam::new(set, &kept, &Order::Rows.cells(shape), 1, Ranking::Breaks, rng);
        let tiles: Vec<Tile> = filled.finish().best().into_iter().flatten().collect();
        let mut homes = vec![0; tiles.len()];
        tiles.iter().enumerate().for_each(|(cell, tile)| homes[tile.piece()] = cell);
        Self {
            set: set.clone(),
            index: Index::new(set, rng),
            neighbours: (0..shape.cells()).map(|cell| shape.neighbours(cell)).collect(),
            sides: tiles.iter().map(|&tile| set.sides(tile)).collect(),
            best: tiles.clone(),
            tiles,
            homes,
            gain: 0,
            best_gain: 0,
            nodes: 0,
            length,
            rng: Rng::new(rng.next_u64()),
        }
    }

    /// The swaps tried so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn board(&self) -> Board {
        self.tiles.iter().copied().map(Some).collect()
    }

    pub fn best(&self) -> Board {
        self.best.iter().copied().map(Some).collect()
    }

    /// Makes `budget` more tries, or as many as the run has left.
    pub fn run(&mut self, budget: u64) {
        for _ in 0..budget.min(self.length - self.nodes) {
            self.nodes += 1;
            let cell = self.rng.below(self.tiles.len());
            if let Some(tile) = self.propose(cell) {
                self.try_swap(cell, tile);
            }
        }
    }

    /// A tile that matches two of the cell's neighbours: hardly any other swap would be kept.
    fn propose(&mut self, cell: usize) -> Option<Tile> {
        let anchor = self.rng.below(4);
        let second = 1 + self.rng.below(3);
        let wants = std::array::from_fn(|turn| {
            let side = (anchor + turn) % 4;
            match self.neighbours[cell][side] {
                None => GREY,
                Some(other) if turn == 0 || turn == second => self.sides[other][opposite(side)],
                Some(_) => ANY,
            }
        });
        let mut chosen = None;
        self.index.candidates(&self.index.all, wants, 0, |word, fits| {
            let pick = self.rng.below(fits.count_ones() as usize);
            chosen = slots_in(word, fits).nth(pick).or(chosen);
        });
        chosen.map(|slot| self.index.slot(slot).tile(anchor))
    }

    fn matches(&self, cell: usize, sides: Sides) -> i32 {
        let agrees = |side: usize| {
            self.neighbours[cell][side]
                .is_some_and(|other| self.sides[other][opposite(side)] == sides[side])
        };
        (0..4).map(|side| i32::from(agrees(side))).sum()
    }

    /// Takes the piece out of the cell, and returns the joins that this loses.
    fn lift(&mut self, cell: usize) -> i32 {
        let sides = std::mem::replace(&mut self.sides[cell], LIFTED);
        self.matches(cell, sides)
    }

    /// The best way for the piece to lie in the cell, and the joins that it matches.
    fn best_turn(&self, tile: Tile, cell: usize) -> (Tile, i32) {
        let rim = self.neighbours[cell].map(|neighbour| neighbour.is_none());
        let turns = (0..4).map(|turns| tile.turned(turns));
        let suited = turns.filter(|&tile| self.set.sides(tile).greys() == rim);
        let rated = suited.map(|tile| (tile, self.matches(cell, self.set.sides(tile))));
        rated.max_by_key(|&(_, matches)| matches).expect("swapped pieces are of one kind")
    }

    /// Puts `tile` in `cell`, and the piece that lay there where the tile was.
    fn try_swap(&mut self, cell: usize, tile: Tile) {
        let other = self.homes[tile.piece()];
        let before = [self.sides[cell], self.sides[other]];
        let mut gain = -self.lift(cell);
        if other != cell {
            gain -= self.lift(other);
        }
        self.sides[cell] = self.set.sides(tile);
        gain += self.matches(cell, self.sides[cell]);
        let (moved, matches) =
            if other == cell { (tile, 0) } else { self.best_turn(self.tiles[cell], other) };
        gain += matches;

        let chance = HOT + (COLD - HOT) * self.nodes as f64 / self.length as f64;
        if !(gain..0).all(|_| self.rng.fraction() < chance) {
            [self.sides[cell], self.sides[other]] = before;
            return;
        }
        self.sides[other] = self.set.sides(moved);
        (self.tiles[cell], self.tiles[other]) = (tile, moved);
        (self.homes[tile.piece()], self.homes[moved.piece()]) = (cell, other);
        self.gain += gain;
        if self.gain > self.best_gain {
            self.best_gain = self.gain;
            self.best.clone_from(&self.tiles);
        }
    }
}
