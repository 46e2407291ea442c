//! Which digits the cells of one unit can take, given that all must differ (Régin, 1994).
//!
//! Digits are bits of a `u32`. Find one way to give each cell its own digit. Cell `a` *leads to*
//! cell `b` if it could take `b`'s digit. It can do so in some other way of filling the unit
//! exactly when `b` leads back to `a`, for then the digits can be passed round the cycle.

use crate::base::bit_set::ones;

/// The most cells that a unit may have.
const LARGEST: usize = 25;

/// Keeps the candidates that some filling of the unit uses. Returns `None` if there is no filling.
pub(super) fn keep_matchable(candidates: &mut [u32]) -> Option<()> {
    let mut owners = [None; LARGEST];
    for cell in 0..candidates.len() {
        give_digit(cell, candidates, &mut owners, &mut 0).then_some(())?;
    }
    // Each cell now goes by the name of its digit.
    let owners = &owners[..candidates.len()];
    let mut reach = [0; LARGEST];
    for (digit, &owner) in owners.iter().enumerate() {
        reach[digit] = candidates[owner?];
    }
    for via in 0..owners.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    for (digit, &owner) in owners.iter().enumerate() {
        let leading_back = ones(reach[digit]).filter(|&other| reach[other] >> digit & 1 == 1);
        candidates[owner?] &= leading_back.fold(0, |set, other| set | 1 << other);
    }
    Some(())
}

/// Finds the cell a digit, moving earlier cells to other digits if need be.
fn give_digit(
    cell: usize,
    candidates: &[u32],
    owners: &mut [Option<usize>],
    tried: &mut u32,
) -> bool {
    let free = ones(candidates[cell]).find(|&digit| owners[digit].is_none());
    let digit = free.or_else(|| {
        ones(candidates[cell]).find(|&digit| {
            let is_new = *tried >> digit & 1 == 0;
            *tried |= 1 << digit;
            is_new
                && owners[digit].is_some_and(|owner| give_digit(owner, candidates, owners, tried))
        })
    });
    digit.inspect(|&digit| owners[digit] = Some(cell)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    /// Tries every filling, and notes in `used` the digits of those that succeed.
    fn fill(candidates: &[u32], taken: u32, used: &mut [u32]) -> bool {
        let Some((&first, rest)) = candidates.split_first() else { return true };
        let works: Vec<usize> = ones(first & !taken)
            .filter(|digit| fill(rest, taken | 1 << digit, &mut used[1..]))
            .collect();
        works.iter().for_each(|digit| used[0] |= 1 << digit);
        !works.is_empty()
    }

    #[test]
    fn matching_keeps_exactly_what_some_filling_uses() {
        let mut rng = Rng::new(3);
        for cells in (1..=7).cycle().take(3000) {
            let mut candidates: Vec<u32> =
                (0..cells).map(|_| rng.below(1 << cells) as u32).collect();
            let mut used = vec![0; cells];
            let expected = fill(&candidates, 0, &mut used).then_some(used);
            assert_eq!(keep_matchable(&mut candidates).map(|()| candidates), expected);
        }
    }
}
