//! Where the argument leads, which is how a hint knows a sound entry from a mistake.

use crate::Cell;
use crate::chapters::madrigal::BOXES;
use crate::chapters::madrigal::coached::Stage;
use crate::chapters::madrigal::essay::centres::{Layout, layouts};
use crate::chapters::madrigal::essay::placement::{CAGE, Placement, SIZE};
use crate::puzzle::game::Filling;
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::tile::{Tile, obeying};
use std::sync::LazyLock;

pub struct Plan {
    /// The eight ways to fill one box.
    pub tiles: Vec<Tile>,
    /// The layout that covers the cage, from the top row down.
    pub staircase: Layout,
    pub mirror: Layout,
    pub cage: Vec<Cell>,
    solution: Placement,
}

impl Plan {
    pub fn get() -> &'static Self {
        static PLAN: LazyLock<Plan> = LazyLock::new(Plan::work_out);
        &PLAN
    }

    fn work_out() -> Self {
        let solution = Placement::solution();
        let staircase: Layout = std::array::from_fn(|number| solution.0[number].0);
        let mirror = *layouts().iter().find(|&&layout| layout != staircase).expect("there are two");
        Self { tiles: obeying(NeighbourRules::ALL), staircase, mirror, cage: CAGE.into(), solution }
    }

    /// The centre of the box that holds the cage.
    pub fn cage_centre(&self) -> Cell {
        self.staircase[BOXES - 1]
    }

    /// Whether the box at `centre` is an even number of rows from the cage's, and so copies it.
    pub fn copies_the_cage_box(&self, centre: Cell) -> bool {
        centre.row % 2 == self.cage_centre().row % 2
    }

    pub fn tile_at(&self, centre: Cell) -> Tile {
        let (_, cage_tile) = self.solution.0[BOXES - 1];
        if self.copies_the_cage_box(centre) { cage_tile } else { cage_tile.half_turned() }
    }

    pub fn answers(&self, stage: Stage) -> Vec<Filling> {
        if stage == Stage::FindBox {
            return self.tiles.iter().map(|tile| tile.digits().map(Some).to_vec()).collect();
        }
        vec![Cell::all(SIZE).map(|cell| self.solution.digit(cell)).collect()]
    }
}
