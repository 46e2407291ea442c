//! One look-up in place of three, for an order such as a row scan, in which each cell touches only
//! its anchor and the last piece placed.

use crate::chapters::edge::engines::index::{ANY, Index};
use crate::chapters::edge::order::{Across, Step};
use crate::chapters::edge::piece::{Colour, GREY, Sides, opposite};
use std::array::from_fn;

/// [`Index::fitting`], by the anchor's colour and then the colour that the last piece shows.
pub(super) type Table = [[u64; 32]; 32];

/// Where a cell finds its fits.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    pub(super) table: u8,
    /// The side of the last piece that faces the cell, as a shift of its four colours.
    facing: u8,
}

impl Pair {
    /// The colour that the `last` piece shows to the cell.
    #[inline(always)]
    pub(super) fn colour(self, last: Sides) -> usize {
        u32::from_le_bytes(last.0).wrapping_shr(self.facing.into()) as usize % 32
    }
}

/// What a cell wants after its anchor, with `None` for the colour of the last piece.
type Kind = [Option<Colour>; 3];

/// Each cell's pair and a table for each kind of cell, unless some cell has other neighbours.
pub(super) fn pairs(index: &Index, steps: &[Step]) -> Option<(Vec<Pair>, Vec<Table>)> {
    let (mut pairs, mut kinds) = (Vec::new(), Vec::new());
    for (depth, step) in steps.iter().enumerate() {
        let (mut kind, mut facing): (Kind, _) = ([None; 3], 0);
        for (want, side) in kind.iter_mut().zip(step.anchor + 1..) {
            match step.across[side % 4] {
                Across::Rim => *want = Some(GREY),
                Across::Empty => *want = Some(ANY),
                Across::Filled(last) if last + 1 == depth => {
                    facing = (opposite(side) + 4 - steps[last].anchor) % 4;
                }
                Across::Filled(_) => return None,
            }
        }
        let table = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
            kinds.push(kind);
            kinds.len() - 1
        });
        pairs.push(Pair { table: table as u8, facing: 8 * facing as u8 });
    }
    Some((pairs, kinds.into_iter().map(|kind| table(index, kind)).collect()))
}

fn table(index: &Index, kind: Kind) -> Table {
    from_fn(|anchor| {
        from_fn(|last| {
            let [a, b, c] = kind.map(|want| want.unwrap_or(last as Colour));
            index.fitting([anchor as Colour, a, b, c])
        })
    })
}
