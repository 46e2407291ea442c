//! The classes of the top band (Felgenhauer and Jarvis; Russell).
//!
//! Bands constrain each other only through the set of digits in each column. A box's three columns
//! *split* the digits into three triples, in one of 280 ways, and a band's three splits are its
//! *pattern*. Relabelling makes the first split the standard 123|456|789, so a pattern is the
//! other two: an index into 280 × 280.

use crate::{Digit, DigitSet};

pub(super) const SPLITS: usize = 280;

/// Three disjoint triples, in rising order of their bits.
pub(super) type Split = [DigitSet; 3];

/// The digit that each digit becomes, by its index.
type Relabelling = [u8; 9];

/// These four generate every relabelling that keeps the standard split.
const KEEPING_STANDARD: [Relabelling; 4] = [
    [2, 1, 3, 4, 5, 6, 7, 8, 9],
    [2, 3, 1, 4, 5, 6, 7, 8, 9],
    [4, 5, 6, 1, 2, 3, 7, 8, 9],
    [4, 5, 6, 7, 8, 9, 1, 2, 3],
];

/// Patterns that relabelling and reordering boxes turn into each other.
pub(super) struct Class {
    /// The splits of one of them, by their numbers.
    pub(super) pattern: [usize; 3],
    pub(super) size: u64,
    /// The ways to order each column of a pattern so that all three rows are valid.
    pub(super) orderings: u64,
}

pub struct BandClasses {
    pub(super) splits: Vec<Split>,
    /// At `a * SPLITS + b`: what split `b` becomes under a relabelling that makes `a` standard.
    relative: Vec<u16>,
    pub(super) classes: Vec<Class>,
    /// Each pattern's orderings.
    orderings: Vec<u16>,
}

impl BandClasses {
    pub(super) fn find() -> Self {
        let splits = all_splits();
        let numbering = Numbering::of(&splits);
        let keeping = KEEPING_STANDARD.map(|relabelling| numbering.images(&relabelling));
        let relative =
            splits.iter().flat_map(|&split| numbering.images(&standardising(split))).collect();
        let mut found =
            Self { splits, relative, classes: Vec::new(), orderings: vec![0; SPLITS * SPLITS] };
        for pattern in 0..SPLITS * SPLITS {
            if found.orderings[pattern] == 0 {
                found.flood(pattern, &keeping);
            }
        }
        found
    }

    /// Finds the class of `first` by following every move from every pattern reached.
    fn flood(&mut self, first: usize, keeping: &[Vec<u16>]) {
        let pattern = [self.standard(), first / SPLITS, first % SPLITS];
        let orderings = orderings(pattern.map(|split| self.splits[split]));
        self.orderings[first] = orderings;
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some(reached) = waiting.pop() {
            size += 1;
            let (second, third) = (reached / SPLITS, reached % SPLITS);
            let relabelled = keeping.iter().map(|image| [image[second], image[third]]);
            let from_second = self.relative_to(second);
            let swapped =
                [[third as u16, second as u16], [from_second[pattern[0]], from_second[third]]];
            for [second, third] in relabelled.chain(swapped) {
                let next = usize::from(second) * SPLITS + usize::from(third);
                if std::mem::replace(&mut self.orderings[next], orderings) == 0 {
                    waiting.push(next);
                }
            }
        }
        self.classes.push(Class { pattern, size, orderings: orderings.into() });
    }

    /// The number of the standard split, which is what any split is relative to itself.
    fn standard(&self) -> usize {
        self.relative[0].into()
    }

    /// What each split becomes when `first` is made standard.
    pub(super) fn relative_to(&self, first: usize) -> &[u16] {
        &self.relative[first * SPLITS..][..SPLITS]
    }

    /// The orderings of each pattern whose second split is `second`, by its third.
    pub(super) fn orderings_with(&self, second: u16) -> &[u16] {
        &self.orderings[usize::from(second) * SPLITS..][..SPLITS]
    }

    pub(super) fn number(&self, mut split: Split) -> usize {
        split.sort();
        self.splits.binary_search(&split).expect("every split is listed")
    }
}

/// The triples within `digits`.
pub(super) fn triples(digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    (0..512).map(DigitSet::from_bits).filter(move |set| set.len() == 3 && set.is_subset(digits))
}

/// In rising order.
fn all_splits() -> Vec<Split> {
    let with_first =
        |first: DigitSet| triples(!first).map(move |second| [first, second, !(first | second)]);
    triples(DigitSet::ALL).flat_map(with_first).filter(|split| split.is_sorted()).collect()
}

fn standardising(split: Split) -> Relabelling {
    let mut relabelling = [0; 9];
    for (digit, label) in split.into_iter().flat_map(DigitSet::iter).zip(1..) {
        relabelling[digit.index()] = label;
    }
    relabelling
}

/// Looks up a split's number from any two of its triples, without sorting them.
struct Numbering<'a> {
    splits: &'a [Split],
    /// Each set's place among the triples.
    place: [usize; 512],
    triples: Vec<DigitSet>,
    by_pair: Vec<u16>,
}

impl<'a> Numbering<'a> {
    fn of(splits: &'a [Split]) -> Self {
        let triples: Vec<DigitSet> = triples(DigitSet::ALL).collect();
        let mut place = [0; 512];
        for (index, triple) in triples.iter().enumerate() {
            place[usize::from(triple.bits())] = index;
        }
        let mut by_pair = vec![0; triples.len().pow(2)];
        for (split, number) in splits.iter().zip(0..) {
            let [a, b, c] = split.map(|triple| place[usize::from(triple.bits())]);
            for (one, other) in [(a, b), (b, a), (a, c), (c, a), (b, c), (c, b)] {
                by_pair[one * triples.len() + other] = number;
            }
        }
        Self { splits, place, triples, by_pair }
    }

    /// The number of the split that each split becomes.
    fn images(&self, relabelling: &Relabelling) -> Vec<u16> {
        let place = |triple: DigitSet| self.place[usize::from(triple.bits())];
        let relabel = |triple: &DigitSet| {
            place(triple.iter().map(|digit| Digit::of(relabelling[digit.index()])).collect())
        };
        let moved: Vec<usize> = self.triples.iter().map(relabel).collect();
        let image =
            |&[a, b, _]: &Split| self.by_pair[moved[place(a)] * moved.len() + moved[place(b)]];
        self.splits.iter().map(image).collect()
    }
}

/// Fills the first two rows from the columns' sets. Each digit's last copy then falls to the third.
pub(super) fn orderings(pattern: [Split; 3]) -> u16 {
    fn fill(columns: &mut [DigitSet], cell: usize, in_row: DigitSet) -> u16 {
        if cell == 18 {
            return 1;
        }
        let (column, in_row) = (cell % 9, if cell == 9 { DigitSet::EMPTY } else { in_row });
        let mut ways = 0;
        for digit in (columns[column] - in_row).iter() {
            columns[column].remove(digit);
            ways += fill(columns, cell + 1, in_row | DigitSet::only(digit));
            columns[column].insert(digit);
        }
        ways
    }
    fill(&mut pattern.concat(), 0, DigitSet::EMPTY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    #[test]
    fn any_pattern_has_the_orderings_of_its_class() {
        let (found, mut rng) = (BandClasses::find(), Rng::new(1));
        assert_eq!(found.splits.len(), SPLITS);
        for _ in 0..200 {
            let pattern @ [first, second, third] = [(); 3].map(|()| rng.below(SPLITS));
            let relative = found.relative_to(first);
            let looked_up = found.orderings_with(relative[second])[usize::from(relative[third])];
            assert_eq!(looked_up, orderings(pattern.map(|split| found.splits[split])));
        }
    }
}
