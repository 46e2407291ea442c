//! One 3×3 box: its eight symmetries, and the search for the boxes that obey the neighbour rules.
//!
//! A box's cells are its *places*, numbered 0 to 8 in reading order.

use super::BoxShape;
use super::neighbours::NeighbourRules;
use crate::{Cell, Digit, DigitSet};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The twelve pairs of places that share a side: across first, then down.
#[rustfmt::skip]
pub const SIDES: [[usize; 2]; 12] = [
    [0, 1], [1, 2], [3, 4], [4, 5], [6, 7], [7, 8],
    [0, 3], [1, 4], [2, 5], [3, 6], [4, 7], [5, 8],
];

/// The place in the middle.
pub const CENTRE: usize = 4;

/// The nine cells of the box around `centre`, which must not lie in the first row or column.
pub fn box_around(centre: Cell) -> [Cell; 9] {
    std::array::from_fn(|place| BoxShape::CLASSIC.cell(centre, place))
}

/// Whether `cell` lies in the 3×3 box around `centre`.
pub const fn is_in_box(cell: Cell, centre: Cell) -> bool {
    BoxShape::CLASSIC.holds(centre, cell)
}

/// The places that share a side with `place`, in reading order.
pub fn neighbours(place: usize) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&other| SIDES.contains(&[place.min(other), place.max(other)]))
}

/// The digits 1 to 9 in a 3×3 square. It prints and parses in reading order: `168725493`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tile([Digit; 9]);

impl Tile {
    /// The tile of those digits, unless one repeats.
    pub fn new(digits: [Digit; 9]) -> Option<Self> {
        (DigitSet::from_iter(digits) == DigitSet::ALL).then_some(Self(digits))
    }

    pub const fn digits(self) -> [Digit; 9] {
        self.0
    }

    /// The digit in that row and column, both from 0 to 2.
    pub const fn at(self, row: usize, column: usize) -> Digit {
        self.0[3 * row + column]
    }

    pub fn place_of(self, digit: Digit) -> usize {
        self.0.iter().position(|&held| held == digit).expect("a tile holds every digit")
    }

    pub fn row(self, row: usize) -> DigitSet {
        (0..3).map(|column| self.at(row, column)).collect()
    }

    pub fn column(self, column: usize) -> DigitSet {
        (0..3).map(|row| self.at(row, column)).collect()
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        self.moved(|row, column| (2 - column, row))
    }

    pub(crate) fn half_turned(self) -> Self {
        self.moved(|row, column| (2 - row, 2 - column))
    }

    /// Left and right swapped.
    pub fn mirrored(self) -> Self {
        self.moved(|row, column| (row, 2 - column))
    }

    /// Top and bottom swapped.
    pub fn flipped(self) -> Self {
        self.moved(|row, column| (2 - row, column))
    }

    /// This tile after none, one, two and three quarter turns.
    pub fn turns(self) -> [Self; 4] {
        [self, self.turned(), self.half_turned(), self.half_turned().turned()]
    }

    /// The four turns, then the mirror image of each.
    pub fn orientations(self) -> [Self; 8] {
        let turns = self.turns();
        std::array::from_fn(
            |index| if index < 4 { turns[index] } else { turns[index - 4].mirrored() },
        )
    }

    /// The rows as sets, ordered by their least digits. Tiles of one *family* agree on these.
    pub fn family(self) -> [DigitSet; 3] {
        let mut rows = [0, 1, 2].map(|row| self.row(row));
        rows.sort_by_key(|row| row.iter().next());
        rows
    }

    /// The twelve pairs of digits that touch, in the order of [`SIDES`].
    pub fn touching(self) -> [[Digit; 2]; 12] {
        SIDES.map(|side| side.map(|place| self.0[place]))
    }

    pub(crate) fn obeys(self, rules: NeighbourRules) -> bool {
        self.touching().into_iter().all(|[a, b]| rules.broken_by(a, b).is_empty())
    }

    /// Each digit with the cell that it takes when the tile is put down on `centre`,
    /// which must not lie in a board's first row or column.
    pub fn around(self, centre: Cell) -> [(Cell, Digit); 9] {
        std::array::from_fn(|place| (BoxShape::CLASSIC.cell(centre, place), self.0[place]))
    }

    /// The tile whose every cell takes the digit that `source` points it to.
    fn moved(self, source: fn(usize, usize) -> (usize, usize)) -> Self {
        Self(std::array::from_fn(|place| {
            let (row, column) = source(place / 3, place % 3);
            self.at(row, column)
        }))
    }
}

/// A way to pick a box up and put it back in the same place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reorientation {
    Turn,
    HalfTurn,
    Mirror,
    Flip,
}

impl Reorientation {
    pub const ALL: [Self; 4] = [Self::Turn, Self::HalfTurn, Self::Mirror, Self::Flip];

    pub fn of(self, tile: Tile) -> Tile {
        match self {
            Self::Turn => tile.turned(),
            Self::HalfTurn => tile.half_turned(),
            Self::Mirror => tile.mirrored(),
            Self::Flip => tile.flipped(),
        }
    }
}

/// Text that is not a [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a box is the digits 1 to 9, once each")]
pub struct TileError;

impl FromStr for Tile {
    type Err = TileError;

    fn from_str(text: &str) -> Result<Self, TileError> {
        let digits = text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0')));
        let digits: Option<Vec<Digit>> = digits.collect();
        digits.and_then(|digits| Self::new(digits.try_into().ok()?)).ok_or(TileError)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Tile {
    type Error = TileError;

    fn try_from(text: String) -> Result<Self, TileError> {
        text.parse()
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}

/// Every tile that obeys `rules`, in dictionary order. Under all four rules this takes microseconds.
pub fn obeying(rules: NeighbourRules) -> Vec<Tile> {
    let mut tiles = Vec::new();
    search(rules, |start| tiles.extend(start.try_into().ok().map(Tile)));
    tiles
}

/// The depth-first search for one box, places in reading order and digits rising.
/// Shows `visit` every start of a box that obeys `rules`, from the empty one to the full ones.
pub fn search(rules: NeighbourRules, mut visit: impl FnMut(&[Digit])) {
    extend(&mut Vec::with_capacity(9), DigitSet::ALL, &rules.friend_table(), &mut visit);
}

fn extend(
    start: &mut Vec<Digit>,
    unused: DigitSet,
    friends: &[DigitSet; 9],
    visit: &mut impl FnMut(&[Digit]),
) {
    visit(start);
    let place = start.len();
    let mut choices = unused;
    if !place.is_multiple_of(3) {
        choices &= friends[start[place - 1].index()];
    }
    if place >= 3 {
        choices &= friends[start[place - 3].index()];
    }
    for digit in choices.iter() {
        start.push(digit);
        extend(start, unused - DigitSet::only(digit), friends, visit);
        start.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tile(text: &str) -> Tile {
        text.parse().unwrap()
    }

    #[test]
    fn a_turn_is_clockwise_a_mirror_swaps_sides_and_a_flip_swaps_ends() {
        let plain = tile("123456789");
        assert_eq!(plain.turned(), tile("741852963"));
        assert_eq!(plain.half_turned(), plain.turned().turned());
        assert_eq!(plain.mirrored(), tile("321654987"));
        assert_eq!(plain.flipped(), tile("789456123"));
    }

    #[test]
    fn the_boxes_of_madrigal_are_the_orientations_of_one() {
        let mut orientations = tile("168725493").orientations();
        orientations.sort();
        assert_eq!(obeying(NeighbourRules::ALL), orientations);
    }

    #[test]
    fn the_search_finds_what_testing_every_filling_finds() {
        let fillings = obeying(NeighbourRules::EMPTY);
        assert_eq!(fillings.len(), 362_880);
        for rules in [0b0001, 0b0110, 0b1011].map(NeighbourRules::from_bits) {
            let tested: Vec<Tile> =
                fillings.iter().copied().filter(|tile| tile.obeys(rules)).collect();
            assert_eq!(obeying(rules), tested);
        }
    }

    #[test]
    fn only_the_nine_digits_once_each_make_a_tile() {
        for bad in ["", "12345678", "1234567891", "123456788", "023456789", "12345678é"] {
            assert_eq!(bad.parse::<Tile>(), Err(TileError), "{bad}");
        }
    }
}
