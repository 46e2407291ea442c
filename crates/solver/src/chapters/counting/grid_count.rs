//! The number of 9×9 grids, summed over the classes of the top band (Pettersen's way).
//!
//! Below a box's three columns, the middle band has 56 choices of column sets, and the bottom band
//! gets what is left. So a top band has, summed over 56³ choices, the orderings of the middle
//! pattern times those of the bottom one.

use super::band_classes::{BandClasses, Class, SPLITS, Split, triples};
use crate::DigitSet;
use crate::base::job::Job;
use serde::{Deserialize, Serialize};

/// The bands that one ordering of a pattern stands for: any split as the first, and the columns of
/// each box in any order.
const BANDS_PER_ORDERING: u64 = SPLITS as u64 * 6 * 6 * 6;

/// The classes are dealt round this many parts, since their number is not known beforehand.
const PARTS: usize = 8;

/// One class of top bands, and what it adds to the count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BandClass {
    /// The digits in each column of one of its bands.
    pub columns: [DigitSet; 9],
    /// How many top bands it holds.
    pub bands: u64,
    /// How many grids each of them begins.
    pub completions: u64,
}

impl BandClass {
    pub fn grids(&self) -> u128 {
        u128::from(self.bands) * u128::from(self.completions)
    }
}

/// The classes counted so far, those with the fewest completions first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counted {
    pub classes: Vec<BandClass>,
}

impl Counted {
    pub fn bands(&self) -> u64 {
        self.classes.iter().map(|class| class.bands).sum()
    }

    pub fn grids(&self) -> u128 {
        self.classes.iter().map(BandClass::grids).sum()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GridCount;

impl Job for GridCount {
    const NAME: &'static str = "grid-count";
    type Scratch = BandClasses;
    type Part = Vec<BandClass>;
    type Output = Counted;

    fn parts(&self) -> u64 {
        PARTS as u64
    }

    fn prepare(&self) -> BandClasses {
        BandClasses::find()
    }

    fn run(&self, found: &mut BandClasses, part: u64) -> Vec<BandClass> {
        let counted = |class: &Class| BandClass {
            columns: std::array::from_fn(|column| {
                found.splits[class.pattern[column / 3]][column % 3]
            }),
            bands: BANDS_PER_ORDERING * class.size * class.orderings,
            completions: completions(found, class.pattern),
        };
        found.classes.iter().skip(part as usize).step_by(PARTS).map(counted).collect()
    }

    fn merge(&self, counted: &mut Counted, classes: Vec<BandClass>) {
        counted.classes.extend(classes);
        counted.classes.sort_by_key(|class| class.completions);
    }
}

/// The ways to fill the two bands below a top band of that pattern.
fn completions(found: &BandClasses, pattern: [usize; 3]) -> u64 {
    let [first, second, third] = pattern.map(|split| splits_below(found, found.splits[split]));
    let mut total = 0;
    for stack in first {
        // The first stack fixes how both lower bands are relabelled.
        let [for_middle, for_bottom] = stack.map(|split| found.relative_to(split));
        let relabel = |&[middle, bottom]: &[usize; 2]| [for_middle[middle], for_bottom[bottom]];
        let third: Vec<[usize; 2]> =
            third.iter().map(|stack| relabel(stack).map(usize::from)).collect();
        for stack in second.iter().map(relabel) {
            let [middles, bottoms] = stack.map(|split| found.orderings_with(split));
            let both = |&[middle, bottom]: &[usize; 2]| {
                u64::from(middles[middle]) * u64::from(bottoms[bottom])
            };
            total += third.iter().map(both).sum::<u64>();
        }
    }
    total
}

/// For each way to go on below a box, the splits of the middle box and of the bottom one.
fn splits_below(found: &BandClasses, top: Split) -> Vec<[usize; 2]> {
    let mut below = Vec::new();
    for left in triples(!top[0]) {
        for centre in triples(!(top[1] | left)) {
            let middle = [left, centre, !(left | centre)];
            if !middle[2].intersects(top[2]) {
                let bottom = [0, 1, 2].map(|column| !(top[column] | middle[column]));
                below.push([found.number(middle), found.number(bottom)]);
            }
        }
    }
    below
}

#[cfg(test)]
mod tests {
    use super::super::estimate::Estimate;
    use super::super::size::SudokuSize;
    use super::*;
    use crate::base::rng::Rng;

    #[test]
    fn the_classes_hold_every_band_once() {
        assert_eq!(GridCount.run_here().bands(), Estimate::new(SudokuSize::Nine).rows.fillings());
    }

    #[test]
    fn summing_over_random_patterns_meets_only_the_completions_of_the_classes() {
        let (found, counted, mut rng) = (BandClasses::find(), GridCount.run_here(), Rng::new(1));
        for _ in 0..30 {
            let direct = completions(&found, [(); 3].map(|()| rng.below(SPLITS)));
            assert!(counted.classes.iter().any(|class| class.completions == direct));
        }
    }
}
