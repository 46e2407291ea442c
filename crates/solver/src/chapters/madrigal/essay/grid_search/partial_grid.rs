//! The grid that the search works on, with tables that test all eight orientations at once.
//!
//! Boxes arrive in reading order of their top left corners. So none lies below a new one, and any
//! that overlaps it does so in its top row.

use crate::chapters::madrigal::essay::boxes::{self, Tile};
use crate::chapters::madrigal::essay::friends;
use crate::chapters::madrigal::essay::placement::{Placement, SIZE};
use crate::puzzle::neighbours::NeighbourRules;
use crate::{Cell, Digit, DigitSet};
use std::array::from_fn;

const WIDTH: usize = SIZE as usize;
const CELLS: usize = WIDTH * WIDTH;

/// A set of orientations, with a bit for each.
type Orientations = u8;

/// What a box needs of the rows that it lies in, or of the columns.
struct Lines {
    /// For each orientation, the digits in its three lines.
    of_tile: [[DigitSet; 3]; 8],
    /// For each of a box's lines, and each set of digits already there, what repeats none of them.
    allowed: [[Orientations; 512]; 3],
    /// The digits in each line of the grid.
    held: [DigitSet; WIDTH],
}

impl Lines {
    fn new(tiles: [Tile; 8], line: fn(Tile, usize) -> DigitSet) -> Self {
        let of_tile = tiles.map(|tile| from_fn(|number| line(tile, number)));
        let allowed = from_fn(|number| {
            from_fn(|held| {
                let held = DigitSet::from_bits(held as u16);
                those(|orientation| !held.intersects(of_tile[orientation][number]))
            })
        });
        Self { of_tile, allowed, held: [DigitSet::EMPTY; WIDTH] }
    }

    fn allow(&self, first: usize) -> Orientations {
        let allowed = |line: usize| self.allowed[line][usize::from(self.held[first + line].bits())];
        allowed(0) & allowed(1) & allowed(2)
    }

    fn toggle(&mut self, first: usize, orientation: usize) {
        for line in 0..3 {
            self.held[first + line] ^= self.of_tile[orientation][line];
        }
    }
}

fn those(qualifies: impl Fn(usize) -> bool) -> Orientations {
    (0..8).filter(|&orientation| qualifies(orientation)).map(|orientation| 1 << orientation).sum()
}

pub(super) struct PartialGrid {
    tiles: [Tile; 8],
    rows: Lines,
    columns: Lines,
    /// For each place of a box, and each value in a cell beside it, what may touch that value.
    beside: [[Orientations; 10]; 9],
    /// Each cell's digit, or 0.
    values: [u8; CELLS],
    /// Each box's top left cell and orientation.
    placed: Vec<(usize, usize)>,
}

impl PartialGrid {
    pub(super) fn new() -> Self {
        // This order fixes the number of each call: each turn, then its mirror image.
        let turns = boxes::obeying(NeighbourRules::ALL)[0].turns();
        let tiles = from_fn(|index| [turns[index / 2], turns[index / 2].mirrored()][index % 2]);
        let beside = from_fn(|place| {
            from_fn(|value| {
                let welcome = Digit::new(value as u8).map_or(DigitSet::ALL, friends::of);
                those(|orientation| welcome.contains(tiles[orientation].digits()[place]))
            })
        });
        let (rows, columns) = (Lines::new(tiles, Tile::row), Lines::new(tiles, Tile::column));
        Self { tiles, rows, columns, beside, values: [0; CELLS], placed: Vec::with_capacity(9) }
    }

    pub(super) fn boxes(&self) -> usize {
        self.placed.len()
    }

    pub(super) fn next_uncovered(&self, from: usize) -> Option<usize> {
        (from..CELLS).find(|&cell| self.values[cell] == 0)
    }

    /// The orientations that break no rule with their top left corner on `cell`, which is empty.
    #[inline]
    pub(super) fn fitting(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let mut fitting = self.allow(cell);
        std::iter::from_fn(move || {
            let orientation = (fitting != 0).then(|| fitting.trailing_zeros() as usize)?;
            fitting &= fitting - 1;
            Some(orientation)
        })
    }

    #[inline]
    fn allow(&self, cell: usize) -> Orientations {
        let (row, column) = (cell / WIDTH, cell % WIDTH);
        if row + 3 > WIDTH
            || column + 3 > WIDTH
            || self.values[cell + 1] | self.values[cell + 2] != 0
        {
            return 0;
        }
        let mut allowed = self.rows.allow(row) & self.columns.allow(column);
        if allowed == 0 {
            return 0;
        }
        let mut touch = |place: usize, other: usize| {
            allowed &= self.beside[place][usize::from(self.values[other])]
        };
        for line in 0..3 {
            if row > 0 {
                touch(line, cell - WIDTH + line);
            }
            if column > 0 {
                touch(3 * line, cell + line * WIDTH - 1);
            }
            if column + 3 < WIDTH {
                touch(3 * line + 2, cell + line * WIDTH + 3);
            }
        }
        allowed
    }

    pub(super) fn put(&mut self, cell: usize, orientation: usize) {
        self.placed.push((cell, orientation));
        self.toggle(cell, orientation);
    }

    pub(super) fn take_back(&mut self) {
        if let Some((cell, orientation)) = self.placed.pop() {
            self.toggle(cell, orientation);
        }
    }

    fn toggle(&mut self, cell: usize, orientation: usize) {
        self.rows.toggle(cell / WIDTH, orientation);
        self.columns.toggle(cell % WIDTH, orientation);
        for (place, digit) in self.tiles[orientation].digits().into_iter().enumerate() {
            self.values[cell + place / 3 * WIDTH + place % 3] ^= digit.get();
        }
    }

    pub(super) fn placement(&self) -> Placement {
        let placed = |&(corner, orientation): &(usize, usize)| {
            (Cell::at(corner + WIDTH + 1, SIZE), self.tiles[orientation])
        };
        Placement(self.placed.iter().map(placed).collect())
    }
}
