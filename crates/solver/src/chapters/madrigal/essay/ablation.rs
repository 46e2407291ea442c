//! How many boxes there would be with some of the four rules switched off.

use super::boxes::neighbours;
use super::friends;
use crate::puzzle::neighbours::NeighbourRules;
use crate::{Digit, DigitSet};

/// A box and its turns and reflections break the same rules, so one of the eight is enough.
const SYMMETRIES: u64 = 8;

/// Every filling of a box, counted by the set of rules that it breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ablation([u64; 16]);

impl Ablation {
    pub fn count() -> Self {
        let mut broken_by = [[NeighbourRules::EMPTY; 9]; 9];
        for pair @ [a, b] in friends::pairs() {
            broken_by[a.index()][b.index()] = friends::broken(pair);
            broken_by[b.index()][a.index()] = friends::broken(pair);
        }
        let earlier =
            std::array::from_fn(|place| neighbours(place).filter(|&other| other < place).collect());
        let mut census = Census { broken_by, earlier, digits: [Digit::of(1); 9], counts: [0; 16] };
        census.fill(0, DigitSet::ALL, NeighbourRules::EMPTY);
        Self(census.counts)
    }

    /// The number of fillings that obey `rules`.
    pub fn boxes(&self, rules: NeighbourRules) -> u64 {
        let harmless = rule_sets().filter(|broken| !broken.intersects(rules));
        harmless.map(|broken| self.0[usize::from(broken.bits())]).sum()
    }
}

/// All sixteen sets of rules.
pub fn rule_sets() -> impl Iterator<Item = NeighbourRules> + Clone {
    (0..16).map(NeighbourRules::from_bits)
}

struct Census {
    broken_by: [[NeighbourRules; 9]; 9],
    /// For each place, the places above it and to its left.
    earlier: [Vec<usize>; 9],
    digits: [Digit; 9],
    counts: [u64; 16],
}

impl Census {
    fn fill(&mut self, place: usize, unused: DigitSet, broken: NeighbourRules) {
        // The filling that stands for its eight has its least corner at the top left, and the
        // top right corner less than the bottom left.
        let floor = match place {
            2 | 8 => Some(self.digits[0]),
            6 => Some(self.digits[2]),
            9 => return self.counts[usize::from(broken.bits())] += SYMMETRIES,
            _ => None,
        };
        for digit in unused.iter().filter(|&digit| Some(digit) > floor) {
            self.digits[place] = digit;
            let against = &self.broken_by[digit.index()];
            let touched = self.earlier[place].iter().map(|&other| self.digits[other]);
            let broken = touched.fold(broken, |broken, other| broken | against[other.index()]);
            self.fill(place + 1, unused - DigitSet::only(digit), broken);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::boxes;
    use super::*;

    #[test]
    fn one_pass_agrees_with_a_search_for_each_set_of_rules() {
        let ablation = Ablation::count();
        for rules in rule_sets() {
            assert_eq!(ablation.boxes(rules), boxes::obeying(rules).len() as u64, "{rules:?}");
        }
    }
}
