//! The last levels of the search, on bit vectors.
//!
//! A window renumbers a node's live cells to fit one word and its smallest unhit sets to fit two
//! (*consolidation*), so that placing a clue is one AND of *hitting vectors*. Where the published
//! checker stores unions of disjoint sets beforehand (*higher-degree sets*), each node here packs
//! its own, from sets that have already lost their dead cells.

use super::Node;
use crate::CellSet;
use crate::base::bit_set::ones;

/// How many sets a window holds.
pub const SETS: usize = 128;

/// The most clues that a window places. With more, too few of its sets would last to the leaves.
const MOST_LEFT: usize = 8;

/// How many unhit sets are compared for the one with the fewest live cells.
const COMPARED: usize = 8;

/// One bit for each cell of the window.
type Cells = u64;
/// One bit for each set of the window, the smallest first.
type Sets = u128;

pub struct Window {
    root: Node,
    /// The place on the board of each cell.
    places: Vec<usize>,
    all_sets: Sets,
    /// By set.
    cells_of: [Cells; SETS],
    /// By cell: the sets that do not hold it.
    missed_by: [Sets; 64],
    /// By set: the sets that share no cell with it. The last entry stands for no set.
    apart_from: [Sets; SETS + 1],
}

/// A node, in the window's numbering.
#[derive(Clone, Copy)]
struct State {
    unhit: Sets,
    clues: Cells,
    live: Cells,
}

impl Window {
    pub fn can_hold(node: Node) -> bool {
        node.left <= MOST_LEFT && node.live.len() <= Cells::BITS as usize
    }

    /// `places` lists the live cells in the order in which to try them. No set may be empty.
    pub fn new(root: Node, places: Vec<usize>, unhit: &[CellSet]) -> Self {
        let unhit = &unhit[..unhit.len().min(SETS)];
        let mut number_of = [0; 81];
        places.iter().enumerate().for_each(|(number, &place)| number_of[place] = number);
        let mut window = Self {
            root,
            places,
            all_sets: Sets::MAX >> (SETS - unhit.len()),
            cells_of: [0; SETS],
            missed_by: [Sets::MAX; 64],
            apart_from: [0; SETS + 1],
        };
        for (set, cells) in unhit.iter().enumerate() {
            let others = !(1 << set);
            for cell in cells.iter().map(|place| number_of[place]) {
                window.cells_of[set] |= 1 << cell;
                window.missed_by[cell] &= others;
            }
        }
        for set in 0..unhit.len() {
            window.apart_from[set] = window.missed_by_all(window.cells_of[set]);
        }
        window
    }

    /// Hands `resume` each node that has hit all the window's sets, and returns the steps taken.
    pub fn search(&self, resume: &mut dyn FnMut(Node)) -> u64 {
        let live = Cells::MAX >> (64 - self.places.len());
        self.descend(State { unhit: self.all_sets, clues: 0, live }, self.root.left, resume)
    }

    /// Each number of clues `left` has code of its own, with its loops unrolled.
    #[inline(always)]
    fn descend(&self, state: State, left: usize, resume: &mut dyn FnMut(Node)) -> u64 {
        match left {
            _ if state.unhit == 0 => {
                resume(self.node_of(state, left));
                1
            }
            0 => 0,
            1 => self.place::<1>(state, resume),
            2 => self.place::<2>(state, resume),
            3 => self.place::<3>(state, resume),
            4 => self.place::<4>(state, resume),
            5 => self.place::<5>(state, resume),
            6 => self.place::<6>(state, resume),
            7 => self.place::<7>(state, resume),
            _ => self.place::<MOST_LEFT>(state, resume),
        }
    }

    #[inline(never)]
    fn place<const LEFT: usize>(&self, state: State, resume: &mut dyn FnMut(Node)) -> u64 {
        let Some((branches, mut live)) = self.branches::<LEFT>(state) else { return 1 };
        let mut steps = 1;
        for cell in ones(branches) {
            live &= !(1 << cell);
            let (unhit, clues) = (state.unhit & self.missed_by[cell], state.clues | 1 << cell);
            steps += self.descend(State { unhit, clues, live }, LEFT - 1, resume);
        }
        steps
    }

    /// Cells of which one must be a clue, and the cells that still can be; or `None` if `LEFT`
    /// clues are too few.
    #[inline(always)]
    fn branches<const LEFT: usize>(&self, state: State) -> Option<(Cells, Cells)> {
        // Pack disjoint sets greedily: each needs a clue of its own.
        let mut unblocked = state.unhit;
        let mut unblocked_before = [0; LEFT];
        for before in &mut unblocked_before {
            *before = unblocked;
            unblocked &= self.apart_from[unblocked.trailing_zeros() as usize];
        }
        if unblocked != 0 {
            return None;
        }
        if unblocked_before[LEFT - 1] == 0 {
            return Some((self.fewest_live(state), state.live));
        }
        // The packed sets use up the clues. So a set that meets just one of them has to be hit by
        // that one's clue, which leaves a small core of cells for each clue.
        let (mut live, mut smallest, mut missed_by_later) = (0, Cells::MAX, Sets::MAX);
        for before in unblocked_before.into_iter().rev() {
            let core = self.common_cells(before & missed_by_later, state.live)?;
            live |= core;
            if core.count_ones() <= smallest.count_ones() {
                smallest = core;
            }
            missed_by_later &= self.missed_by_all(core);
        }
        Some((smallest, live))
    }

    #[inline(always)]
    fn each(&self, sets: Sets) -> impl Iterator<Item = Cells> {
        let (low, high) = self.cells_of.split_at(64);
        let first = ones(sets as u64).map(move |set| low[set]);
        first.chain(ones((sets >> 64) as u64).map(move |set| high[set]))
    }

    /// The `live` cells that lie in all the `sets`, if there are any.
    #[inline(always)]
    fn common_cells(&self, sets: Sets, live: Cells) -> Option<Cells> {
        self.each(sets).try_fold(live, |common, cells| Some(common & cells).filter(|&c| c != 0))
    }

    #[inline(always)]
    fn missed_by_all(&self, cells: Cells) -> Sets {
        ones(cells).fold(Sets::MAX, |missed, cell| missed & self.missed_by[cell])
    }

    #[inline(always)]
    fn fewest_live(&self, state: State) -> Cells {
        let live_cells = self.each(state.unhit).take(COMPARED).map(|cells| cells & state.live);
        live_cells.min_by_key(|cells| cells.count_ones()).unwrap_or(state.live)
    }

    #[cold]
    fn node_of(&self, state: State, left: usize) -> Node {
        let on_board = |cells| ones(cells).map(|cell| self.places[cell]).collect::<CellSet>();
        Node { clues: self.root.clues | on_board(state.clues), live: on_board(state.live), left }
    }
}
