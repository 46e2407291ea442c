//! The solution carried on past its frame: the Pythagorean tiling, with squares of side 3 and 1.

use super::boxes::Tile;
use super::placement::Placement;

/// A row and a column of the endless plane, with Madrigal's top left cell at the origin.
pub type Point = [i32; 2];

/// One box of the endless pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub centre: Point,
    pub tile: Tile,
    /// Whether it is the half turn of box i.
    pub turned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    first: Tile,
    origin: Point,
    /// From the centre of box i to that of box ii.
    pub stride: Point,
}

impl Tiling {
    pub fn continuing(solution: &Placement) -> Self {
        let centre =
            |number: usize| [solution.0[number].0.row, solution.0[number].0.column].map(i32::from);
        let (origin, next) = (centre(0), centre(1));
        Self { first: solution.0[0].1, origin, stride: [next[0] - origin[0], next[1] - origin[1]] }
    }

    /// The area of the tilted square between four centres.
    pub const fn area(self) -> i32 {
        self.stride[0].pow(2) + self.stride[1].pow(2)
    }

    /// The box reached from box i by strides `along` the staircase and `across` it.
    /// Each stride is a half turn.
    pub fn repeat(self, along: i32, across: i32) -> Repeat {
        let ([row, column], [down, right]) = (self.origin, self.stride);
        let centre = [row + along * down + across * right, column + along * right - across * down];
        let turned = (along + across) % 2 != 0;
        Repeat { centre, tile: if turned { self.first.half_turned() } else { self.first }, turned }
    }

    /// The boxes whose centres have both row and column in `span`.
    pub fn within(self, span: std::ops::Range<i32>) -> Vec<Repeat> {
        let most = span.start.abs().max(span.end.abs());
        let strides =
            (-most..=most).flat_map(|along| (-most..=most).map(move |across| (along, across)));
        let repeats = strides.map(|(along, across)| self.repeat(along, across));
        repeats.filter(|repeat| repeat.centre.iter().all(|line| span.contains(line))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::friends;
    use super::*;
    use crate::{Cell, Digit};
    use std::collections::BTreeMap;

    #[test]
    fn inside_the_frame_the_tiling_is_the_solution() {
        let solution = Placement::solution();
        let on_grid =
            |Repeat { centre, tile, .. }| (Cell::new(centre[0] as u8, centre[1] as u8), tile);
        let mut inside: Vec<_> =
            Tiling::continuing(&solution).within(1..10).into_iter().map(on_grid).collect();
        inside.sort();
        assert_eq!(inside, solution.0);
    }

    #[test]
    fn the_endless_pattern_keeps_the_neighbour_rules_and_reads_the_same_upside_down() {
        let mut plane: BTreeMap<Point, Digit> = BTreeMap::new();
        for Repeat { centre, tile, .. } in
            Tiling::continuing(&Placement::solution()).within(-15..25)
        {
            for (cell, digit) in tile.around(Cell::new(1, 1)) {
                let point =
                    [centre[0] + i32::from(cell.row) - 1, centre[1] + i32::from(cell.column) - 1];
                assert_eq!(plane.insert(point, digit), None, "boxes overlap");
            }
        }
        for [row, column] in Cell::all(12).map(|cell| [cell.row, cell.column].map(i32::from)) {
            let here = plane.get(&[row, column]);
            for next in [[row + 1, column], [row, column + 1]] {
                assert!(
                    here.zip(plane.get(&next)).is_none_or(|(&a, &b)| friends::of(a).contains(b))
                );
            }
            // A half turn about the middle of the seam between boxes i and ii.
            assert_eq!(here, plane.get(&[3 - row, 9 - column]));
        }
    }
}
