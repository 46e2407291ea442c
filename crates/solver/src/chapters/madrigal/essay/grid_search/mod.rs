//! The plain search over the whole grid, which knows the eight boxes and nothing of the argument.
//!
//! It walks the cells in reading order. Each is the top left corner of a box, or a *gap*.
//! A part of the job is one cell for the first box.

mod partial_grid;

use super::placement::{CAGE, Placement, SIZE};
use crate::Cell;
use crate::base::job::Job;
use partial_grid::PartialGrid;
use serde::{Deserialize, Serialize};

// The heart of the search has a file of its own, so that the essay prints the very code that runs.
include!("program.rs");

/// The source of the recursion.
pub const PROGRAM: &str = include_str!("program.rs");

/// The cells that nine boxes leave empty.
pub const MOST_GAPS: usize = (SIZE as usize).pow(2) - 81;

/// A grid with nine boxes, which obeys every rule but perhaps the cage's sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FullGrid {
    /// The number of the call that holds it, from 1.
    pub call: u64,
    pub placement: Placement,
}

/// What the search met. Each call holds one partial grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub calls: u64,
    /// Dead ends, by their cause.
    pub too_many_gaps: u64,
    pub out_of_cells: u64,
    pub stuck_in_cage: u64,
    pub full_grids: Vec<FullGrid>,
    /// The calls, by the row from 0 of their first box's centre.
    pub by_first_row: [u64; SIZE as usize],
}

impl Tally {
    pub(crate) fn dead_ends(&self) -> u64 {
        self.too_many_gaps + self.out_of_cells + self.stuck_in_cage
    }

    pub fn solutions(&self) -> impl Iterator<Item = &FullGrid> {
        self.full_grids.iter().filter(|grid| grid.placement.fills_the_cage())
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GridSearch {
    /// Whether the search knows that the cage's cells are not gaps.
    pub cage_is_filled: bool,
}

impl GridSearch {
    pub const MADRIGAL: Self = Self { cage_is_filled: true };
}

impl Job for GridSearch {
    const NAME: &'static str = "grid-search";
    type Scratch = ();
    type Part = Tally;
    type Output = Tally;

    /// One for each number of gaps before the first box, up to one too many.
    fn parts(&self) -> u64 {
        MOST_GAPS as u64 + 2
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), part: u64) -> Tally {
        let (gaps, mut search) = (part as usize, Search::new(*self));
        if gaps > MOST_GAPS {
            search.explore(gaps, gaps);
            return search.tally;
        }
        // The call that has no box yet, less its last step, which is the next part.
        search.tally.calls = 1;
        for orientation in search.grid.fitting(gaps) {
            search.grid.put(gaps, orientation);
            search.explore(gaps + 1, gaps);
            search.grid.take_back();
        }
        search.tally.by_first_row[usize::from(Cell::at(gaps, SIZE).row) + 1] =
            search.tally.calls - 1;
        search.tally
    }

    fn merge(&self, total: &mut Tally, part: Tally) {
        for FullGrid { call, placement } in part.full_grids {
            total.full_grids.push(FullGrid { call: total.calls + call, placement });
        }
        for (sum, calls) in total.by_first_row.iter_mut().zip(part.by_first_row) {
            *sum += calls;
        }
        total.calls += part.calls;
        total.too_many_gaps += part.too_many_gaps;
        total.out_of_cells += part.out_of_cells;
        total.stuck_in_cage += part.stuck_in_cage;
    }
}

/// Where the search first stops, having taken the first box that fits at every turn.
/// The boxes come with the gaps.
pub fn first_dead_end() -> (Placement, Vec<Cell>) {
    let (mut grid, mut gaps, mut from) = (PartialGrid::new(), Vec::new(), 0);
    while gaps.len() <= MOST_GAPS
        && let Some(cell) = grid.next_uncovered(from)
    {
        match grid.fitting(cell).next() {
            Some(orientation) => grid.put(cell, orientation),
            None => gaps.push(Cell::at(cell, SIZE)),
        }
        from = cell + 1;
    }
    (grid.placement(), gaps)
}

struct Search {
    job: GridSearch,
    grid: PartialGrid,
    tally: Tally,
}

impl Search {
    fn new(job: GridSearch) -> Self {
        Self { job, grid: PartialGrid::new(), tally: Tally::default() }
    }

    fn must_be_filled(&self, cell: usize) -> bool {
        self.job.cage_is_filled && CAGE.iter().any(|caged| caged.index(SIZE) == cell)
    }

    #[cold]
    fn note_full_grid(&mut self) {
        let placement = self.grid.placement();
        self.tally.full_grids.push(FullGrid { call: self.tally.calls, placement });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::madrigal::essay::{boxes, centres};
    use crate::puzzle::neighbours::NeighbourRules;

    #[test]
    fn the_parts_add_up_to_one_undivided_search_which_finds_what_the_argument_predicts() {
        let mut whole = Search::new(GridSearch::MADRIGAL);
        whole.explore(0, 0);
        let merged = GridSearch::MADRIGAL.run_here();
        assert_eq!(Tally { by_first_row: Default::default(), ..merged }, whole.tally);

        let found: Vec<Placement> =
            whole.tally.full_grids.into_iter().map(|grid| grid.placement).collect();
        assert_eq!(found.len(), 16);
        for layout in centres::layouts() {
            for tile in boxes::obeying(NeighbourRules::ALL) {
                assert!(found.contains(&Placement::alternating(layout, tile, tile.half_turned())));
            }
        }
    }

    #[test]
    fn the_first_dead_end_breaks_no_rule_and_has_one_gap_too_many() {
        let (placement, gaps) = first_dead_end();
        assert_eq!(gaps.len(), MOST_GAPS + 1);
        assert!(gaps.iter().all(|&gap| placement.box_at(gap).is_none() && !CAGE.contains(&gap)));
        assert!(placement.seams().iter().all(|seam| seam.broken().is_empty()));
        assert!(
            !crate::chapters::madrigal::essay::placement::Line::all()
                .any(|line| placement.repeats_in(line))
        );
    }
}
