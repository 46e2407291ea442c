//! A puzzle as the techniques read it.

use super::clues::{self, Clue};
use super::house::House;
use super::region::Region;
use super::values::{EMPTY, Values, members, set_of};
use crate::Cell;
use crate::puzzle::rules::Constraint;
use crate::puzzle::{Geometry, Puzzle};

/// Among a slot's places, that it has no box.
pub const NO_BOX: u16 = 1 << 15;

/// The ways to put a box over one *anchor*.
///
/// With 3×3 boxes the anchors are where every third row meets every third column, so any box covers
/// exactly one. Up to 11×11 there are as many anchors as boxes, and each has its box.
pub struct Slot {
    pub anchor: usize,
    pub places: Vec<Place>,
    /// All the cells of all its places.
    pub range: Region,
}

pub struct Place {
    pub centre: Cell,
    pub cells: Region,
}

impl Slot {
    /// Those of `places` that are on the board, with their numbers.
    pub fn among(&self, places: u16) -> impl Iterator<Item = (usize, &Place)> + Clone {
        members(places & !NO_BOX).map(|at| (at, &self.places[at]))
    }

    /// Those of `places` whose cells pass the test.
    pub fn those(&self, places: u16, test: impl Fn(Region) -> bool) -> u16 {
        set_of(self.among(places).filter(|(_, place)| test(place.cells)).map(|(at, _)| at))
    }
}

pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub geometry: Geometry,
    pub all: Region,
    pub digits: Values,
    pub slots: Vec<Slot>,
    pub houses: Vec<House>,
    pub clues: Vec<Clue>,
    /// For each cell, those that may not share its digit wherever the boxes lie.
    pub peers: Vec<Region>,
    /// Counts the effort spent, so that a long scan ends at the same point on every machine.
    work: std::cell::Cell<u64>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let geometry = puzzle.geometry;
        let (slots, size) = (slots(geometry), geometry.size);
        let (mut houses, mut clues) = (House::usual(geometry, &slots), Vec::new());
        let mut peers = vec![Region::NONE; usize::from(size).pow(2)];
        let mut differ = |group: Region| {
            group.iter().for_each(|cell| peers[cell] |= group - Region::only(cell));
        };
        houses.iter().filter(|house| house.slot().is_none()).for_each(|line| differ(line.range));
        for (at, rule) in puzzle.rules.iter().enumerate() {
            let constraints = rule.kind().constraints(puzzle);
            for constraint in &constraints {
                if let Constraint::Distinct { cells, .. } = constraint {
                    let group: Region = cells.iter().map(|cell| cell.index(size)).collect();
                    differ(group);
                    houses.extend((group.len() > 2).then(|| House::of_rule(at, group)));
                }
            }
            clues::add(at, constraints, geometry, &mut clues);
        }
        let (all, digits) = ((0..peers.len()).collect(), (2 << geometry.top()) - 1 - EMPTY);
        Self { puzzle, geometry, all, digits, slots, houses, clues, peers, work: 0.into() }
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.geometry.size)
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.index(self.geometry.size)
    }

    pub fn cells(&self, region: Region) -> Vec<Cell> {
        region.iter().map(|index| self.cell(index)).collect()
    }

    pub fn centres(&self, slot: usize, places: u16) -> Vec<Cell> {
        self.slots[slot].among(places).map(|(_, place)| place.centre).collect()
    }

    /// The slot of the box around `centre`, and that place as a set of one.
    pub fn place_around(&self, centre: Cell) -> Option<(usize, u16)> {
        self.slots.iter().enumerate().find_map(|(at, slot)| {
            Some((at, 1 << slot.places.iter().position(|place| place.centre == centre)?))
        })
    }

    /// Whether some anchors go without a box.
    pub fn has_spare_slots(&self) -> bool {
        self.slots.len() > self.geometry.boxes
    }

    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }
}

fn slots(geometry: Geometry) -> Vec<Slot> {
    let (size, shape) = (geometry.size, geometry.shape);
    let is_anchor = |cell: &Cell| {
        (cell.row + 1).is_multiple_of(shape.height) && (cell.column + 1).is_multiple_of(shape.width)
    };
    let anchors: Vec<Cell> = geometry.cells().filter(is_anchor).collect();
    let is_tight = anchors.len() == geometry.boxes;
    let slot = |anchor: &Cell| {
        // Where every anchor has a box, one that moved further would push another off the board.
        let leaves_room = |&centre: &Cell| {
            let last = shape.cell(centre, shape.area() - 1);
            last.row - anchor.row <= size % shape.height
                && last.column - anchor.column <= size % shape.width
        };
        let place = |centre| Place {
            centre,
            cells: shape.around(centre).map(|cell| cell.index(size)).collect(),
        };
        let centres = geometry.centres_near(*anchor).filter(|at| !is_tight || leaves_room(at));
        let places: Vec<Place> = centres.map(place).collect();
        let range = places.iter().map(|place| place.cells).collect();
        Slot { anchor: anchor.index(size), places, range }
    };
    anchors.iter().map(slot).collect()
}
