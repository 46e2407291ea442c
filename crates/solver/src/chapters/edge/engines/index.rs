//! Finds the pieces that fit a cell with three ANDs, whichever of its neighbours are known.
//!
//! Every side of every piece has a *slot*: one bit, in a word that holds sides of its colour only.
//! Word `c` is colour `c`'s, and a colour on more than 64 sides spills into words from 32 up. A
//! slot stands for its piece turned so that this side, the *anchor*, comes first:
//!
//! ```text
//! free[7]              0110 1011   sides of colour 7 on pieces not yet used
//! showing[1][7][ANY]   1111 1110   … whose next side clockwise is not grey
//! showing[2][7][ANY]   1101 1111   … nor the one after
//! showing[3][7][12]    0010 1001   … and whose last side has colour 12
//!                      0000 1000   the one piece that fits under a 7, right of a 12
//! ```

use super::aligned::Aligned;
use crate::base::rng::Rng;
use crate::chapters::edge::piece::{Colour, GREY, Sides, Tile};
use crate::chapters::edge::set::PieceSet;

/// In place of a colour: any but grey.
pub(super) const ANY: Colour = 31;

/// A set of slots is padded to one of these lengths, so that the inner loop is compiled for each.
/// The longest is enough for 400 pieces, and a power of two, so a mask can do for a bounds check.
pub(super) const FEW_WORDS: usize = 12;
pub(super) const SOME_WORDS: usize = 24;
pub(super) const MOST_WORDS: usize = 64;

/// More than any set has pieces. A table of fixed length costs the inner loop no register.
pub(super) const PIECES: usize = 512;

/// What a cell asks of each side, clockwise from its anchor: a colour, grey or [`ANY`].
pub(super) type Wants = [Colour; 4];

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Slot {
    /// Clockwise from the anchor.
    pub(super) sides: Sides,
    /// The [`Tile::number`] of the tile with the anchor on top.
    upright: u16,
    /// Where its piece's set starts in [`Index::others`].
    pub(super) others: u16,
}

impl Slot {
    pub(super) fn tile(self, anchor: usize) -> Tile {
        Tile::new(usize::from(self.upright / 4), (self.upright % 4) as u8).turned(anchor as u8)
    }
}

pub(super) struct Index {
    slots: [Slot; MOST_WORDS * 64],
    showing: [[[u64; 32]; MOST_WORDS]; 4],
    /// The slot of each tile with its top as the anchor, by [`Tile::number`].
    numbers: Vec<u16>,
    /// The set of every slot.
    pub(super) all: Vec<u64>,
    /// For each piece in turn, the set of every slot but its four.
    pub(super) others: Aligned,
    /// A bit for each colour that needs more than one word.
    spilled: u32,
}

impl Index {
    /// `rng` shuffles the slots, and so the order in which an engine meets its candidates.
    pub(super) fn new(set: &PieceSet, rng: &mut Rng) -> Box<Self> {
        let mut tiles: Vec<Tile> = set.tiles().collect();
        rng.shuffle(&mut tiles);
        let mut index = Box::new(Self {
            slots: [Slot::default(); MOST_WORDS * 64],
            showing: [[[0; 32]; MOST_WORDS]; 4],
            numbers: vec![0; tiles.len()],
            all: vec![0; MOST_WORDS],
            others: Aligned::repeating(&[], 0),
            spilled: 0,
        });
        let mut filling: [usize; 32] = std::array::from_fn(|colour| colour);
        let mut spare_word = 32;
        for &tile in &tiles {
            let sides = set.sides(tile);
            let word = &mut filling[usize::from(sides[0])];
            if index.all[*word] == u64::MAX {
                index.spilled |= 1 << sides[0];
                *word = spare_word;
                spare_word += 1;
            }
            index.add(*word, Slot { sides, upright: tile.number() as u16, others: 0 });
        }

        let holds_all = |&words: &usize| index.all[words..].iter().all(|&word| word == 0);
        let words = [FEW_WORDS, SOME_WORDS].into_iter().find(holds_all).unwrap_or(MOST_WORDS);
        index.all.truncate(words);
        index.others = Aligned::repeating(&index.all, PIECES);
        for tile in tiles {
            let number = index.number(tile, 0);
            index.slots[number].others = (tile.piece() * words) as u16;
            index.others[tile.piece() * words + number / 64] ^= 1 << (number % 64);
        }
        index
    }

    fn add(&mut self, word: usize, slot: Slot) {
        let bit = self.all[word].count_ones() as usize;
        self.all[word] |= 1 << bit;
        self.slots[word * 64 + bit] = slot;
        self.numbers[usize::from(slot.upright)] = (word * 64 + bit) as u16;
        for (showing, colour) in self.showing.iter_mut().zip(slot.sides.0) {
            showing[word][usize::from(colour)] |= 1 << bit;
            showing[word][usize::from(ANY)] |= u64::from(colour != GREY) << bit;
        }
    }

    /// The length of a set of slots.
    pub(super) fn words(&self) -> usize {
        self.all.len()
    }

    /// The number of the slot that stands for `tile` in a cell anchored on the side `anchor`.
    pub(super) fn number(&self, tile: Tile, anchor: usize) -> usize {
        usize::from(self.numbers[tile.turned(4 - anchor as u8).number()])
    }

    #[inline(always)]
    pub(super) fn slot(&self, number: usize) -> Slot {
        self.slots[number % (MOST_WORDS * 64)]
    }

    /// The words of `free` once the piece of `slot` is used.
    #[inline]
    pub(super) fn without(&self, free: &[u64], slot: Slot) -> impl Iterator<Item = u64> {
        let others = &self.others[usize::from(slot.others)..];
        free.iter().zip(others).map(|(free, others)| free & others)
    }

    /// Whether every side of that colour, or of each colour but grey for [`ANY`], is in one word.
    pub(super) fn is_one_word(&self, colour: Colour) -> bool {
        self.spilled & if colour == ANY { !1 } else { 1 << colour } == 0
    }

    #[inline(always)]
    fn showing(&self, turn: usize, word: usize, colour: Colour) -> u64 {
        self.showing[turn][word % MOST_WORDS][usize::from(colour % 32)]
    }

    /// The slots in the first word of the anchor's colour that give all that is wanted.
    #[inline(always)]
    pub(super) fn fitting(&self, wants: Wants) -> u64 {
        let word = usize::from(wants[0]);
        self.showing(1, word, wants[1])
            & self.showing(2, word, wants[2])
            & self.showing(3, word, wants[3])
    }

    /// Passes `found` each word of the `free` slots that have grey just where it is wanted and
    /// make exactly `breaks` breaks.
    #[inline]
    pub(super) fn candidates(
        &self,
        free: &[u64],
        wants: Wants,
        breaks: usize,
        mut found: impl FnMut(usize, u64),
    ) {
        if breaks == 0 && wants[0] != ANY && self.is_one_word(wants[0]) {
            let word = usize::from(wants[0]);
            return found(word, free[word] & self.fitting(wants));
        }
        for (word, &free) in free.iter().enumerate().filter(|(_, free)| **free != 0) {
            let mut exactly = [free, 0, 0, 0, 0];
            for (turn, want) in wants.into_iter().enumerate() {
                let hit = self.showing(turn, word, want);
                let miss = if want == GREY { 0 } else { self.showing(turn, word, ANY) & !hit };
                for count in (1..5).rev() {
                    exactly[count] = exactly[count] & hit | exactly[count - 1] & miss;
                }
                exactly[0] &= hit;
            }
            found(word, exactly[breaks]);
        }
    }
}

/// The numbers of the slots in `bits` of `word`.
pub(super) fn slots_in(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(word * 64 + bit)
    })
}
