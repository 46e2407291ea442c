//! The backtracker's inner loop, for the depths where nothing unusual can happen.
//!
//! Whether a piece has a successor, and whether it was the last choice, are each close to a coin
//! toss, and a plain search spends most of its time on the processor's wrong guesses. This loop
//! branches only on the first, which spares a piece with no successor the copy of the free slots.

use super::pairs::Table;
use super::{Backtracker, Choice, DEPTHS, Trail};
use crate::chapters::edge::engines::index::{FEW_WORDS, Index, MOST_WORDS, PIECES, SOME_WORDS};

impl Backtracker {
    /// Walks the tree under the top choice as `step` would, until the next placement might set a
    /// record, reach the goal, or lead to a cell that is not simple. It leaves `step` the last
    /// node before `stop`, so it need not track how many cells are filled.
    pub(super) fn run_fast_path(&mut self, stop: u64) {
        let top = self.choices[self.open - 1];
        let from = usize::from(top.depth);
        let last_simple = self.trail.levels.get(from).map_or(0, |level| level.last_simple.into());
        let too_deep = self.deepest.len().min(self.goal.saturating_sub(1)).min(last_simple);
        if top.breaks > 0 || from >= too_deep || stop - self.nodes < 2 {
            return;
        }
        let walk = match (self.index.words(), !self.tables.is_empty()) {
            (FEW_WORDS, true) => walk::<FEW_WORDS, true>,
            (FEW_WORDS, false) => walk::<FEW_WORDS, false>,
            (SOME_WORDS, true) => walk::<SOME_WORDS, true>,
            (SOME_WORDS, false) => walk::<SOME_WORDS, false>,
            _ => walk::<MOST_WORDS, false>,
        };
        let budget = u32::try_from(stop - self.nodes - 1).unwrap_or(u32::MAX);
        let Self { index, tables, free, trail, choices, .. } = self;
        trail.stack[1] = top;
        let (height, left) = walk(index, tables, &index.others, free, trail, budget, too_deep);
        choices[self.open - 1..][..height].copy_from_slice(&trail.stack[1..=height]);
        (self.open, self.depth) = (self.open - 1 + height, from);
        self.nodes += u64::from(budget - left);
    }
}

/// Gives the height of the fast path's own stack, and what is left of `budget`.
///
/// Each table is an argument of its own. That tells the compiler that none overlaps another, and
/// without it the copy is not vectorised.
#[inline(never)]
fn walk<const WORDS: usize, const PAIRED: bool>(
    index: &Index,
    tables: &[Table],
    others: &[u64],
    free: &mut [u64],
    trail: &mut Trail,
    mut budget: u32,
    too_deep: usize,
) -> (usize, u32) {
    let others = &others[..PIECES * WORDS];
    let free: &mut [[u64; WORDS]; DEPTHS] =
        free.as_chunks_mut().0.first_chunk_mut().expect("each depth has its set");
    let too_deep = too_deep.min(DEPTHS - 1);

    // The top of the stack is held in these variables, and `below` choices lie under it.
    let mut below = 1;
    let Choice { mut untried, depth, word, .. } = trail.stack[below];
    let (mut depth, mut word) = (usize::from(depth), usize::from(word));
    while budget > 0 && depth < too_deep {
        budget -= 1;
        let number = word * 64 + untried.trailing_zeros() as usize;
        let slot = index.slot(number);
        trail.record(depth, number, slot.sides.0);
        let filled = depth + 1;

        let rest = untried & (untried - 1);
        let kept = &mut trail.stack[below % DEPTHS];
        (kept.untried, kept.depth, kept.word) = (rest, depth as u16, word as u16);
        below += usize::from(rest != 0);

        let next_word = usize::from(trail.want(filled, 0));
        let fitting = if PAIRED {
            let pair = trail.levels[filled].pair;
            tables[usize::from(pair.table)][next_word][pair.colour(slot.sides)]
        } else {
            index.fitting(trail.wants(filled))
        };
        let others = &others[usize::from(slot.others)..usize::from(slot.others) + WORDS];
        let fits = free[depth][next_word] & others[next_word] & fitting;
        if fits == 0 {
            below -= 1;
            let back = trail.stack[below % DEPTHS];
            (untried, depth, word) = (back.untried, back.depth.into(), back.word.into());
        } else {
            for word in 0..WORDS {
                free[filled][word] = free[depth][word] & others[word];
            }
            (untried, depth, word) = (fits, filled, next_word);
        }
    }
    trail.stack[below] = Choice { untried, depth: depth as u16, word: word as u16, breaks: 0 };
    (below, budget)
}
