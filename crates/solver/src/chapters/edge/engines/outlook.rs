//! How well the pieces that are left could still pair up, judged by their colours alone.
//!
//! Take one colour, with `loose` sides on unused pieces and `open` sides on the board that wait for
//! a neighbour. Count the ways to pair them off, an open side only with a loose one, with any
//! number left over. The product over all colours is a rough count of the ways to finish.
//! It is greatest when a few colours keep most of the sides, so a search that follows it uses some
//! colours up early, as Joshua Blackwood's solver does by quota.

use super::index::{ANY, Wants};
use crate::chapters::edge::piece::{Colour, GREY, Sides};
use crate::chapters::edge::set::PieceSet;

/// Scores are logarithms, in whole numbers of this many to a factor of e.
pub(super) const NAT: f64 = 256.0;

/// For each colour, its place in the table: `loose * stride + open`.
pub(super) type Ledger = [u32; 32];

pub(super) struct Outlook {
    log_ways: Vec<i32>,
    stride: u32,
}

impl Outlook {
    /// The table for a fill order with at most `most_open` sides waiting, and the empty board.
    pub(super) fn new(set: &PieceSet, most_open: usize) -> (Self, Ledger) {
        let counts = set.side_counts();
        let (most_loose, stride) = (counts[1..].iter().max().unwrap_or(&0), most_open + 1);
        let mut table = vec![0.0; (most_loose + 1) * stride];
        for at in 1..table.len() {
            // Any one side, an open one if there is one, is either left over or has a partner.
            let (loose, open) = (at / stride, at % stride);
            let (rest, partners) =
                if open > 0 { (at - 1, loose) } else { (at - stride, loose - 1) };
            let paired = match partners {
                0 => 0.0,
                _ => partners as f64 * libm::exp(table[rest - stride] - table[rest]),
            };
            table[at] = table[rest] + libm::log(1.0 + paired);
        }
        let log_ways = table.iter().map(|log| (log * NAT) as i32).collect();
        (Self { log_ways, stride: stride as u32 }, counts.map(|loose| (loose * stride) as u32))
    }

    /// Enters a placement in the ledger, and returns how much the outlook improves.
    #[inline]
    pub(super) fn enter(&self, ledger: &mut Ledger, sides: Sides, wants: Wants) -> i32 {
        let mut gain = 0;
        let mut shift = |colour: Colour, by: i32| {
            let place = &mut ledger[usize::from(colour % 32)];
            let before = std::mem::replace(place, place.wrapping_add_signed(by));
            gain += self.log_ways[*place as usize] - self.log_ways[before as usize];
        };
        let one_loose = self.stride as i32;
        for (colour, want) in sides.0.into_iter().zip(wants) {
            match want {
                GREY => {}
                ANY => shift(colour, 1 - one_loose),
                _ => {
                    shift(colour, -one_loose);
                    shift(want, -1);
                }
            }
        }
        gain
    }
}
