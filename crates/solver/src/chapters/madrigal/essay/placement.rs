//! Boxes put down on Madrigal's grid, and what the rules make of them.

use super::boxes::{self, Tile, is_in_box};
use super::centres::{self, Layout};
use super::friends;
use crate::base::words::joined;
use crate::puzzle::neighbours::NeighbourRules;
use crate::{Cell, Digit};
use serde::{Deserialize, Serialize};
use std::fmt;

pub use crate::puzzle::{MADRIGAL_CAGE as CAGE, MADRIGAL_SIZE as SIZE, MADRIGAL_SUM as CAGE_SUM};

/// Boxes that do not overlap, each with its centre, from the top row down.
/// It prints as 121 characters with `.` for an empty cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement(pub Vec<(Cell, Tile)>);

/// A side of a cell where two boxes meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seam {
    /// The upper or left one first.
    pub cells: [Cell; 2],
    pub digits: [Digit; 2],
}

impl Seam {
    pub fn pair(self) -> friends::Pair {
        friends::pair(self.digits[0], self.digits[1])
    }

    pub fn broken(self) -> NeighbourRules {
        friends::broken(self.digits)
    }
}

/// A row or a column of the grid, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE).map(Self::Row).chain((0..SIZE).map(Self::Column))
    }

    pub const fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Row(row) => cell.row == row,
            Self::Column(column) => cell.column == column,
        }
    }
}

impl Placement {
    /// `odd` as boxes i, iii, v, vii and ix, and `even` as the other four.
    pub(crate) fn alternating(layout: Layout, odd: Tile, even: Tile) -> Self {
        Self(layout.into_iter().zip([odd, even].into_iter().cycle()).collect())
    }

    /// The solution, by the essay's route: a layout, a box and its half turn, and the cage.
    pub fn solution() -> Self {
        let tiles = boxes::obeying(NeighbourRules::ALL);
        let filled = |layout| {
            tiles.iter().map(move |&tile| Self::alternating(layout, tile, tile.half_turned()))
        };
        let mut grids = centres::layouts().into_iter().flat_map(filled);
        grids.find(Self::fills_the_cage).expect("Madrigal has a solution")
    }

    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.0.iter().flat_map(|&(centre, tile)| tile.around(centre))
    }

    /// The number, from 0, of the box that covers `cell`.
    pub fn box_at(&self, cell: Cell) -> Option<usize> {
        self.0.iter().position(|&(centre, _)| is_in_box(cell, centre))
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        let (centre, tile) = self.0[self.box_at(cell)?];
        Some(tile.at((cell.row + 1 - centre.row).into(), (cell.column + 1 - centre.column).into()))
    }

    /// An empty cell counts nothing.
    pub fn cage_sum(&self) -> u8 {
        CAGE.iter().filter_map(|&cell| self.digit(cell)).map(Digit::get).sum()
    }

    pub fn fills_the_cage(&self) -> bool {
        self.cage_sum() == CAGE_SUM
    }

    pub fn seams(&self) -> Vec<Seam> {
        let seam = |(cell, digit): (Cell, Digit), (down, right)| {
            let other = cell.offset(down, right, SIZE)?;
            let seam = Seam { cells: [cell, other], digits: [digit, self.digit(other)?] };
            (self.box_at(cell) != self.box_at(other)).then_some(seam)
        };
        self.digits().flat_map(|held| [seam(held, (0, 1)), seam(held, (1, 0))]).flatten().collect()
    }

    /// The boxes that `line` crosses, in its order: each one's number from 0, and its three digits there.
    pub fn crossed_by(&self, line: Line) -> Vec<(usize, Vec<Digit>)> {
        let mut crossed: Vec<(usize, Vec<Digit>)> = Vec::new();
        let cells = Cell::all(SIZE).filter(|&cell| line.contains(cell));
        for (number, digit) in cells.filter_map(|cell| self.box_at(cell).zip(self.digit(cell))) {
            match crossed.last_mut() {
                Some((last, digits)) if *last == number => digits.push(digit),
                _ => crossed.push((number, vec![digit])),
            }
        }
        crossed
    }

    pub(crate) fn repeats_in(&self, line: Line) -> bool {
        let digits: Vec<Digit> =
            self.crossed_by(line).into_iter().flat_map(|(_, digits)| digits).collect();
        digits.iter().copied().collect::<crate::DigitSet>().len() < digits.len()
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |cell| self.digit(cell).map_or('.', |digit| char::from(b'0' + digit.get()));
        f.write_str(&joined(Cell::all(SIZE).map(symbol), ""))
    }
}

/// The cell of box viii that touches the 4 of box vii: r9c4.
const BESIDE_FOUR: Cell = Cell::new(8, 3);

/// The grids still in the running once the odd boxes are known, and row 9 and the side between
/// r9c3 and r9c4 have had their say about the even ones.
pub fn finalists() -> Vec<Placement> {
    let Placement(solved) = Placement::solution();
    let (layout, odd) = (std::array::from_fn(|number| solved[number].0), solved[0].1);
    let survives = |grid: &Placement| {
        let holds = |seam: &Seam| {
            seam.cells[1] != BESIDE_FOUR
                || seam.cells[0].row != BESIDE_FOUR.row
                || seam.broken().is_empty()
        };
        !grid.repeats_in(Line::Row(BESIDE_FOUR.row)) && grid.seams().iter().all(holds)
    };
    let grids = odd.orientations().map(|even| Placement::alternating(layout, odd, even));
    grids.into_iter().filter(survives).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_finalists_one_is_the_solution_and_the_other_breaks_its_seams() {
        let [right, wrong] = &finalists()[..] else { panic!("there are two finalists") };
        assert_eq!(right, &Placement::solution());
        assert!(right.seams().iter().all(|seam| seam.broken().is_empty()));
        assert_eq!([right, wrong].map(|grid| grid.digit(BESIDE_FOUR)), [Digit::new(7); 2]);

        let broken = wrong.seams().into_iter().filter(|seam| !seam.broken().is_empty());
        let broken: Vec<_> = broken.map(|seam| seam.digits.map(Digit::get)).collect();
        assert!(broken.contains(&[3, 6]) && broken.contains(&[9, 8]), "{broken:?}");
    }

    #[test]
    fn the_seven_middle_rows_and_columns_cross_three_boxes_without_a_repeat() {
        let solution = Placement::solution();
        let crossed: Vec<usize> = Line::all().map(|line| solution.crossed_by(line).len()).collect();
        assert_eq!(crossed, [1, 2, 3, 3, 3, 3, 3, 3, 3, 2, 1].repeat(2));
        assert!(!Line::all().any(|line| solution.repeats_in(line)));
    }
}
