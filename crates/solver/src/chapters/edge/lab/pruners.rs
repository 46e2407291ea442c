//! Four tests that a board is hopeless. Each is sound: it never cuts a board that can be finished.

use crate::chapters::edge::engines::PartialBoard;
use crate::chapters::edge::piece::{BOTTOM, Colour, GREY, LEFT, RIGHT, Sides, TOP, opposite};
use crate::chapters::edge::{Order, Shape};

/// The pruners, with the tables that they need for one shape.
pub(super) struct Pruners {
    neighbours: Vec<[Option<usize>; 4]>,
    /// The cells of the rim, clockwise, each with its side that faces the next.
    ring: Vec<(usize, usize)>,
}

pub(super) type Pruner = fn(&Pruners, &PartialBoard) -> bool;

impl Pruners {
    pub(super) fn new(shape: Shape) -> Self {
        let neighbours: Vec<_> = (0..shape.cells()).map(|cell| shape.neighbours(cell)).collect();
        let cells = &Order::Rings.cells(shape)[..shape.frame_cells()];
        let onward = |(at, &cell): (usize, &usize)| {
            let next = Some(cells[(at + 1) % cells.len()]);
            Some((cell, neighbours[cell].iter().position(|&neighbour| neighbour == next)?))
        };
        Self { ring: cells.iter().enumerate().filter_map(onward).collect(), neighbours }
    }

    /// The sides on the board that face a placed piece or the rim must pair up, colour by colour.
    pub(super) fn placed_invariants(&self, partial: &PartialBoard) -> bool {
        let mut odd = 0u32;
        for (cell, neighbours) in self.neighbours.iter().enumerate() {
            let Some(sides) = partial.sides(cell) else { continue };
            for (colour, neighbour) in sides.0.into_iter().zip(neighbours) {
                odd ^= u32::from(neighbour.is_none_or(|n| partial.board[n].is_some())) << colour;
            }
        }
        odd >> 1 != 0
    }

    /// More sides of some colour wait for a neighbour than the unused pieces have.
    pub(super) fn supply(&self, partial: &PartialBoard) -> bool {
        let mut spare = partial.set.side_counts().map(|count| count as i32);
        for (cell, neighbours) in self.neighbours.iter().enumerate() {
            let Some(sides) = partial.sides(cell) else { continue };
            for (colour, neighbour) in sides.0.into_iter().zip(neighbours) {
                let waits = neighbour.is_some_and(|other| partial.board[other].is_none());
                spare[usize::from(colour)] -= 1 + i32::from(waits);
            }
        }
        spare.iter().any(|&spare| spare < 0)
    }

    /// Take each unused rim piece, and each stretch of rim already laid, as a road between the
    /// colours at its ends. A finished frame is a round trip over them all, so they must connect.
    pub(super) fn euler(&self, partial: &PartialBoard) -> bool {
        let road = |ends: &mut dyn Iterator<Item = Colour>| ends.fold(0u32, |r, c| r | 1 << c);
        let unused = partial.set.pieces().iter().zip(partial.used());
        let unused = unused.filter(|(sides, used)| !used && sides.0.contains(&GREY));
        let mut roads: Vec<u32> = unused.map(|(sides, _)| road(&mut sides.beside_grey())).collect();

        let is_empty = |&(cell, _): &(usize, usize)| partial.board[cell].is_none();
        let gap = self.ring.iter().position(is_empty).unwrap_or(0);
        let mut start = None;
        for at in gap..gap + self.ring.len() {
            let [(cell, side), (next, _)] = [at, at + 1].map(|at| self.ring[at % self.ring.len()]);
            match (partial.sides(cell), partial.sides(next)) {
                (None, Some(first)) => start = Some(first[opposite(side)]),
                (Some(last), None) => roads.push(road(&mut start.into_iter().chain([last[side]]))),
                _ => {}
            }
        }

        let mut reached = roads.first().copied().unwrap_or(0);
        while let Some(road) = roads.iter().find(|&r| r & reached != 0 && r & !reached != 0) {
            reached |= road;
        }
        roads.iter().any(|road| road & reached == 0)
    }

    /// The latest piece completes a 2×2 whose four pieces cannot match, however they are turned.
    pub(super) fn forbidden(&self, partial: &PartialBoard) -> bool {
        (0..4).any(|heading| {
            // Walk clockwise round the patch, which sets out from the latest cell on this heading.
            let mut patch = [Sides::default(); 4];
            let mut cell = partial.cell;
            for (step, sides) in patch.iter_mut().enumerate() {
                let next = self.neighbours[cell][(heading + step) % 4];
                let (Some(found), Some(next)) = (partial.sides(cell), next) else {
                    return false;
                };
                (*sides, cell) = (found, next);
            }
            !can_match(patch)
        })
    }
}

/// Whether four pieces, clockwise from the top left, can be turned to match at all four joins.
fn can_match([a, b, c, d]: [Sides; 4]) -> bool {
    let turns = |sides: Sides| (0..4).map(move |turns| sides.turned(turns));
    turns(a).any(|a| {
        turns(b).filter(|b| b[LEFT] == a[RIGHT]).any(|b| {
            turns(c)
                .filter(|c| c[TOP] == b[BOTTOM])
                .any(|c| turns(d).any(|d| d[RIGHT] == c[LEFT] && d[TOP] == a[BOTTOM]))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::{Board, PieceSet, Planted, Tile, read};

    const ALL: [Pruner; 4] =
        [Pruners::placed_invariants, Pruners::supply, Pruners::euler, Pruners::forbidden];

    fn fires(pruner: Pruner, set: &PieceSet, board: &Board, cell: usize) -> bool {
        pruner(&Pruners::new(set.shape()), &PartialBoard { set, board, cell })
    }

    /// A 2×2 of those pieces, with the first few laid clockwise and their grey to the rim.
    fn tiny(pieces: &str, laid: usize) -> (PieceSet, Board) {
        let set = read(pieces, None).unwrap().set;
        let mut board = vec![None; 4];
        for (piece, cell) in [0, 1, 3, 2].into_iter().enumerate().take(laid) {
            board[cell] = Some(Tile::new(piece, 3 + piece as u8));
        }
        (set, board)
    }

    #[test]
    fn no_pruner_cuts_the_way_to_a_solution() {
        for (seed, order) in (0..).zip(Order::ALL) {
            let Planted { set, solution } = Planted::square(8, seed);
            let mut board = vec![None; 64];
            for cell in order.cells(set.shape()) {
                board[cell] = solution[cell];
                assert_eq!(ALL.map(|pruner| fires(pruner, &set, &board, cell)), [false; 4]);
            }
        }
    }

    #[test]
    fn the_placed_invariants_fire_on_a_break() {
        let (set, board) = tiny("0 0 1 2\n0 0 2 4\n0 0 3 1\n0 0 4 3", 2);
        assert!(fires(Pruners::placed_invariants, &set, &board, 1));
    }

    #[test]
    fn supply_fires_when_a_colour_waits_and_no_piece_has_it() {
        let (set, board) = tiny("0 0 1 1\n0 0 2 3\n0 0 3 4\n0 0 4 2", 1);
        assert!(fires(Pruners::supply, &set, &board, 0));
    }

    #[test]
    fn euler_fires_on_a_frame_in_two_loops_though_the_supply_is_enough() {
        let (set, board) = tiny("0 0 1 2\n0 0 2 1\n0 0 3 4\n0 0 4 3", 1);
        assert!(fires(Pruners::euler, &set, &board, 0));
        assert!(!fires(Pruners::supply, &set, &board, 0));
    }

    #[test]
    fn a_patch_of_pieces_with_no_colour_in_common_is_forbidden() {
        let set = Planted::square(16, 1).set;
        let mut inner = set.tiles().step_by(4).filter(|&tile| set.suits(tile, 17));
        let first = inner.next().unwrap();
        let is_stranger =
            |&t: &Tile| set.sides(t).0.iter().all(|c| !set.sides(first).0.contains(c));
        let mut board = vec![None; 256];
        board[17] = Some(first);
        for (cell, tile) in [18, 33, 34].into_iter().zip(inner.filter(is_stranger)) {
            assert!(!fires(Pruners::forbidden, &set, &board, 17));
            board[cell] = Some(tile);
        }
        assert!([17, 18, 33, 34].iter().all(|&cell| fires(Pruners::forbidden, &set, &board, cell)));
    }
}
