//! The pieces that fit a cell of a row scan, listed by its top and left colours.

use crate::base::rng::Rng;
use crate::chapters::edge::piece::{BOTTOM, Colour, LEFT, RIGHT, TOP, Tile};
use crate::chapters::edge::set::PieceSet;

/// More than any board has cells, and a power of two, so that indices need no bounds check.
pub(super) const CELLS: usize = 512;
const KEYS: usize = 4 * 32 * 32;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub piece: u16,
    pub right: Colour,
    pub bottom: Colour,
}

/// For each pair of colours and each kind of cell, the turned pieces that fit, end to end.
pub struct Lists {
    pub(super) entries: [Entry; 4 * CELLS],
    /// The tile that each entry stands for.
    pub(super) tiles: Vec<Tile>,
    spans: [[u16; 2]; KEYS],
    /// For each cell, the part of the key that tells whether the rim is to its right or below.
    kinds: [u16; CELLS],
}

impl Lists {
    pub fn new(set: &PieceSet, rng: &mut Rng) -> Box<Self> {
        let kind = |rim: [bool; 4]| (u16::from(rim[RIGHT]) * 2 + u16::from(rim[BOTTOM])) << 10;
        let mut lists = Box::new(Self {
            entries: [Entry::default(); 4 * CELLS],
            tiles: Vec::new(),
            spans: [[0; 2]; KEYS],
            kinds: [0; CELLS],
        });
        for cell in 0..set.shape().cells() {
            lists.kinds[cell] = kind(set.shape().rim(cell));
        }
        let mut tiles: Vec<_> = set.tiles().map(|tile| (tile, set.sides(tile))).collect();
        rng.shuffle(&mut tiles);
        tiles.sort_by_key(|(_, sides)| key(kind(sides.greys()), sides[TOP], sides[LEFT]));
        for (at, (tile, sides)) in (0..).zip(tiles) {
            lists.tiles.push(tile);
            lists.entries[usize::from(at)] =
                Entry { piece: tile.piece, right: sides[RIGHT], bottom: sides[BOTTOM] };
            let span = &mut lists.spans[key(kind(sides.greys()), sides[TOP], sides[LEFT])];
            *span = [if span[1] == 0 { at } else { span[0] }, at + 1];
        }
        lists
    }

    #[inline(always)]
    pub(super) fn span(&self, cell: usize, top: Colour, left: Colour) -> [usize; 2] {
        self.spans[key(self.kinds[cell % CELLS], top, left)].map(usize::from)
    }

    /// What fits `cell` between those colours, used or not.
    pub fn fitting(&self, cell: usize, top: Colour, left: Colour) -> &[Entry] {
        let [start, end] = self.span(cell, top, left);
        &self.entries[start..end]
    }

    /// The same as tiles.
    pub fn tiles(&self, cell: usize, top: Colour, left: Colour) -> &[Tile] {
        let [start, end] = self.span(cell, top, left);
        &self.tiles[start..end]
    }
}

#[inline(always)]
fn key(kind: u16, top: Colour, left: Colour) -> usize {
    (usize::from(kind) | usize::from(top) << 5 | usize::from(left)) % KEYS
}
