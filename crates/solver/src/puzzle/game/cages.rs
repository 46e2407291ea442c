//! Whether arithmetic alone still allows a cage's total.

use super::{Break, Entry, Position};
use crate::puzzle::{Cage, Clue};
use crate::{Cell, DigitSet};

impl Position {
    /// The sum of the digits in the cage so far.
    pub(crate) fn cage_total(&self, cage: &Cage) -> u32 {
        let digits = cage.cells.iter().filter_map(|&cell| self.digit(cell));
        digits.map(|digit| u32::from(digit.get())).sum()
    }

    /// The break of a total that no choice of digits for the cage's blank cells could meet.
    /// It looks at nothing outside the cage, so it gives away no deduction.
    pub(super) fn cage_break(&self, cage: &Cage) -> Option<Break> {
        let sum = cage.sum?;
        let cells: Vec<Cell> = cage.cells.iter().copied().collect();
        let reached = self.cage_total(cage);
        let blanks = || cells.iter().copied().filter(|&cell| self.entry(cell) == Entry::Blank);
        let needs_digit =
            |cell| self.box_at(cell).is_some() || self.clue(cell) == Some(Clue::Filled);
        let counts = blanks().filter(|&cell| needs_digit(cell)).count()..=blanks().count();

        let used: DigitSet = cells.iter().filter_map(|&cell| self.digit(cell)).collect();
        let total = |set: DigitSet| set.iter().map(|digit| u32::from(digit.get())).sum::<u32>();
        let completes = |more: DigitSet| {
            counts.contains(&more.len())
                && !more.intersects(used)
                && reached + total(more) == u32::from(sum)
        };
        if (0..=DigitSet::ALL.bits()).map(DigitSet::from_bits).any(completes) {
            return None;
        }
        let reached = (*counts.end() == 0).then_some(reached);
        Some(Break::Cage { cells, sum, reached })
    }
}
