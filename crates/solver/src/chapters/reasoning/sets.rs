//! The subsets of units, numbered.
//!
//! A *slot* is a unit and a choice of its cells: `512 × unit + mask`. A set that lies in two or
//! three units has a slot in each, and the first of them is its *record*.

use crate::CellSet;
use crate::classic::techniques::units_around;
use crate::classic::units::Unit;

/// The mask of a whole unit.
pub(super) const WHOLE: usize = 511;
pub(super) const SLOTS: usize = 27 * 512;

pub(super) struct Sets {
    cells: Vec<CellSet>,
    records: Vec<u16>,
}

impl Sets {
    pub fn new() -> Self {
        let mut cells = Vec::with_capacity(SLOTS);
        for unit in Unit::all() {
            let first = cells.len();
            cells.push(CellSet::EMPTY);
            for cell in unit.cells().iter() {
                for without in first..cells.len() {
                    cells.push(cells[without] | CellSet::only(cell));
                }
            }
        }
        let record = |(slot, &cells): (usize, &CellSet)| match cells.len() {
            1..=3 => slots(cells).next().unwrap_or(slot) as u16,
            _ => slot as u16,
        };
        Self { records: cells.iter().enumerate().map(record).collect(), cells }
    }

    pub fn cells(&self, slot: usize) -> CellSet {
        self.cells[slot]
    }

    #[inline]
    pub fn record(&self, slot: usize) -> usize {
        self.records[slot].into()
    }

    /// Each non-empty set, once.
    pub fn records(&self) -> impl Iterator<Item = usize> {
        (0..SLOTS).filter(|&slot| slot & WHOLE != 0 && self.record(slot) == slot)
    }
}

/// The set's slot in each unit that holds it, its record first.
pub(super) fn slots(cells: CellSet) -> impl Iterator<Item = usize> {
    units_around(cells).map(move |unit| {
        let chosen = unit.cells().iter().enumerate().filter(|&(_, cell)| cells.contains(cell));
        chosen.fold(512 * unit.index(), |slot, (bit, _)| slot | 1 << bit)
    })
}

/// The non-empty masks within `mask`, rising.
#[inline]
pub(super) fn submasks(mask: usize) -> impl Iterator<Item = usize> {
    let mut submask = 0_usize;
    std::iter::from_fn(move || {
        submask = submask.wrapping_sub(mask) & mask;
        (submask != 0).then_some(submask)
    })
}

/// How many sets the six rules must track on a board whose boxes are `box_size` wide.
pub fn set_count(box_size: u8) -> u64 {
    let (width, side) = (u64::from(box_size), u64::from(box_size).pow(2));
    let larger_than_a_cell = |cells: u64| (1 << cells) - 1 - cells;
    let crossings = 2 * side * width;
    side * side + 3 * side * larger_than_a_cell(side) - crossings * larger_than_a_cell(width)
}
