//! Counts the proper puzzles among all 9⁹ choices of settling pairs in Figure 10.
//!
//! The regions take their pairs in turn. An unavoidable set that no pair so far has hit, and that
//! no later region can hit, rules out every choice below. Whatever gets through goes to the solver,
//! and each failure there teaches the search one more set.

use super::regions::{Choice, SettlingPairs};
use super::samples::{FIGURE_10, grid};
use super::unavoidable::minimal_sets;
use super::uniqueness::{ClassicCheck, UniquenessCheck};
use crate::base::job::Job;
use crate::classic::symmetry::automorphisms;
use crate::{CellSet, Grid};
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// The size of the largest sets that are known from the start.
const LARGEST_SET: usize = 12;

/// A part fixes the pairs of this many regions.
const FIXED_REGIONS: u32 = 2;

/// Bit `9 * region + pick` for each settling pair that has a cell in an unavoidable set.
type Pairs = u128;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ExactEighteen;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// The choices that were ruled out or tested.
    pub decided: u64,
    /// In order.
    pub proper: Vec<Choice>,
}

impl Count {
    /// How many choices there are for each proper one.
    pub fn one_in(&self) -> f64 {
        self.decided as f64 / self.proper.len() as f64
    }

    /// The proper choices, grouped where an automorphism of the grid carries one to another.
    /// The largest classes come first.
    pub fn classes(&self) -> Vec<Vec<Choice>> {
        let pairs = SettlingPairs::default();
        let group = automorphisms(&grid(FIGURE_10)).expect("Figure 10 is a solution");
        let (mut classes, mut rest) = (Vec::<Vec<_>>::new(), self.proper.clone());
        while let Some(&first) = rest.first() {
            let puzzle = pairs.puzzle(first);
            let images: Vec<Grid> = group.iter().map(|symmetry| symmetry.apply(&puzzle)).collect();
            let is_image = |choice: &mut Choice| images.contains(&pairs.puzzle(*choice));
            classes.push(rest.extract_if(.., is_image).collect());
        }
        classes.sort_by_key(|class| std::cmp::Reverse(class.len()));
        classes
    }
}

/// What it learns in one part speeds up the next, and changes no result.
pub struct Learner {
    pairs: SettlingPairs,
    check: ClassicCheck,
    /// For each region, the sets that the pairs of the regions before it do not hit.
    unhit: [Vec<Pairs>; 9],
}

impl Learner {
    fn pairs_in(&self, set: CellSet) -> Pairs {
        let all = (0..9).flat_map(|region| self.pairs.of(region)).enumerate();
        let hitting = all.filter(|(_, pair)| pair.iter().any(|&cell| set.contains(cell)));
        hitting.fold(0, |pairs, (bit, _)| pairs | 1 << bit)
    }

    /// Decides the choices that agree with `choice` before `region`, and in its fixed regions.
    /// Only the `allowed` pairs of `region` can lead to a proper one.
    fn search(&mut self, mut choice: Choice, region: usize, allowed: Pairs, count: &mut Count) {
        let is_fixed = region < FIXED_REGIONS as usize;
        let picks = if is_fixed { choice.0[region]..choice.0[region] + 1 } else { 0..9 };
        let choices_below = 9u64.pow(8 - (region as u32).max(FIXED_REGIONS - 1));
        for pick in picks {
            choice.0[region] = pick;
            let pair = 1 << (9 * region + usize::from(pick));
            if allowed & pair != 0 {
                if let [unhit, next, ..] = &mut self.unhit[region..] {
                    if let Some(allowed) = allowed_after(pair, region + 1, unhit) {
                        next.clear();
                        next.extend(unhit.iter().filter(|&set| set & pair == 0));
                        self.search(choice, region + 1, allowed, count);
                        continue;
                    }
                } else if self.unhit[region].iter().all(|set| set & pair != 0) {
                    self.test(choice, count);
                }
            }
            count.decided += choices_below;
        }
    }

    fn test(&mut self, choice: Choice, count: &mut Count) {
        match self.check.missed_set(self.pairs.clues(choice)) {
            None => count.proper.push(choice),
            Some(set) => {
                let learned = self.pairs_in(set);
                self.unhit.iter_mut().for_each(|unhit| unhit.push(learned));
            }
        }
    }
}

/// The pairs of `region` that hit every set for which it is the last chance once `pair` is taken,
/// if there are any.
fn allowed_after(pair: Pairs, region: usize, unhit: &[Pairs]) -> Option<Pairs> {
    let other_chances = pair | Pairs::MAX << (9 * region + 9);
    unhit.iter().try_fold(0x1ff << (9 * region), |allowed, &set| {
        let is_last_chance = set & other_chances == 0;
        let allowed = select_unpredictable(is_last_chance, allowed & set, allowed);
        (allowed != 0).then_some(allowed)
    })
}

impl Job for ExactEighteen {
    const NAME: &'static str = "exact-eighteen";
    type Scratch = Learner;
    type Part = Count;
    type Output = Count;

    fn parts(&self) -> u64 {
        9u64.pow(FIXED_REGIONS)
    }

    fn prepare(&self) -> Learner {
        let solution = grid(FIGURE_10);
        let (pairs, check) = (SettlingPairs::default(), ClassicCheck::new(solution));
        let mut learner = Learner { pairs, check, unhit: Default::default() };
        let sets = minimal_sets(solution.values(), LARGEST_SET);
        learner.unhit[0] = sets.into_iter().map(|set| learner.pairs_in(set)).collect();
        learner
    }

    fn run(&self, learner: &mut Learner, part: u64) -> Count {
        let mut start = Choice([0; 9]);
        for region in 0..FIXED_REGIONS {
            start.0[region as usize] = (part / 9u64.pow(FIXED_REGIONS - 1 - region) % 9) as u8;
        }
        let mut count = Count::default();
        learner.search(start, 0, Pairs::MAX, &mut count);
        count
    }

    fn merge(&self, output: &mut Count, part: Count) {
        output.decided += part.decided;
        output.proper.extend(part.proper);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    #[test]
    fn a_part_decides_all_its_choices_alike_whatever_was_learned_before() {
        let (mut fresh, mut taught) = (ExactEighteen.prepare(), ExactEighteen.prepare());
        ExactEighteen.run(&mut taught, 40);
        let count = ExactEighteen.run(&mut fresh, 0);
        assert_eq!(count, ExactEighteen.run(&mut taught, 0));
        assert_eq!((count.decided, count.proper.len()), (9u64.pow(7), 15));
        let is_proper = |&choice: &Choice| Solver::new().is_proper(&fresh.pairs.puzzle(choice));
        assert!(count.proper.iter().all(is_proper));
    }
}
