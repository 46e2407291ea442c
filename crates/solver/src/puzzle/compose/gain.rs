//! A quick guess at how much a clue would help a solver who is stuck.

use super::offer::{LONGEST, Offer};
use crate::puzzle::rules::Values;

/// In sixteenths of a bit: what the clue says of its cells together, and of each by itself.
/// `values` is what each cell of a grid of that `size` can still hold.
pub(super) fn gain(offer: &Offer, values: &[Values], size: u8) -> u32 {
    let mut tally = Tally { offer, open: [0; _], kept: [0; _], chosen: [0; _] };
    for (open, cell) in tally.open.iter_mut().zip(offer.cells()) {
        *open = values[cell.index(size)];
    }
    let ways = tally.ways(0);
    let choices = |sets: &[Values]| {
        bits(sets[..offer.length].iter().map(|values| values.count_ones()).product())
    };
    let before = choices(&tally.open);
    (before - bits(ways)) + (before - choices(&tally.kept))
}

/// Sixteen times the logarithm to base 2, near enough.
fn bits(count: u32) -> u32 {
    let whole = count.max(1).ilog2();
    16 * whole + (count << 4 >> whole & 15)
}

struct Tally<'a> {
    offer: &'a Offer,
    open: [Values; LONGEST],
    /// The values that some way of filling the clue uses.
    kept: [Values; LONGEST],
    chosen: [u8; LONGEST],
}

impl Tally<'_> {
    /// Counts the ways to fill the clue from that cell on.
    fn ways(&mut self, at: usize) -> u32 {
        let mut options = self.open[at] & self.offer.next(&self.chosen[..at]);
        if at + 1 == self.offer.length {
            self.kept[at] |= options;
            return options.count_ones();
        }
        let mut all = 0;
        while options != 0 {
            self.chosen[at] = options.trailing_zeros() as u8;
            options &= options - 1;
            let ways = self.ways(at + 1);
            self.kept[at] |= Values::from(ways > 0) << self.chosen[at];
            all += ways;
        }
        all
    }
}
