//! Depth-first search in any fill order, which can stop after any placement and go on.
//!
//! Nothing is ever undone. Each depth has its own copy of the free slots, and a stack holds the
//! choices that are still open, so going back any distance is one pop.

mod fast_path;
mod pairs;

use self::pairs::{Pair, Table, pairs};
use super::aligned::Aligned;
use super::guide::{Guide, PartialBoard, Unguided};
use super::index::{ANY, Index, Wants, slots_in};
use crate::base::rng::Rng;
use crate::chapters::edge::order::{Across, Step, steps};
use crate::chapters::edge::piece::{Board, Colour, GREY, Tile, opposite};
use crate::chapters::edge::set::PieceSet;
use serde::{Deserialize, Serialize};

/// More than any board has cells, and a power of two.
const DEPTHS: usize = 512;

/// Two places in `shown` that no depth writes to, which hold grey and [`ANY`].
const RIM: usize = 4 * DEPTHS - 1;
const EMPTY: usize = 4 * DEPTHS - 2;

/// Breaks that unlock one by one, from the depth `from`, and faster as the pieces run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub breaks: usize,
    pub from: usize,
}

impl Schedule {
    /// The breaks unlock over the last three tenths of the board.
    pub fn late(breaks: usize, cells: usize) -> Self {
        Self { breaks, from: cells * 7 / 10 }
    }

    /// How many breaks a board may have once the cell at `depth` is filled.
    pub fn allowed(self, depth: usize, cells: usize) -> usize {
        match depth.checked_sub(self.from) {
            Some(past) => ((past + 1).pow(2) * self.breaks).div_ceil((cells - self.from).pow(2)),
            None => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Paused,
    Found,
    Exhausted,
}

/// Slots of one word that are still to be tried at some depth.
#[derive(Clone, Copy)]
struct Choice {
    untried: u64,
    depth: u16,
    word: u16,
    /// The breaks that the board will have with one of them.
    breaks: u32,
}

impl Choice {
    /// Lies under the stack, at a depth that no search reaches.
    const NONE: Self = Self { untried: 0, depth: DEPTHS as u16, word: 0, breaks: 0 };
}

/// What is known in advance about one depth.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Level {
    /// Where `shown` holds what each side wants, clockwise from the anchor.
    reads: [u16; 4],
    /// Where the run of simple cells that follows this one ends. A cell is simple if it allows no
    /// break, and all its fits lie in one word.
    last_simple: u16,
    pair: Pair,
}

/// What is kept for each depth, in arrays of fixed size.
struct Trail {
    levels: [Level; DEPTHS],
    /// The slot that was placed last, and its four colours.
    slots: [u16; DEPTHS],
    shown: [u8; 4 * DEPTHS],
    /// The choices that the fast path has opened, from 1 up.
    stack: [Choice; DEPTHS],
}

impl Trail {
    #[inline(always)]
    fn want(&self, depth: usize, turn: usize) -> Colour {
        self.shown[usize::from(self.levels[depth % DEPTHS].reads[turn]) % (4 * DEPTHS)]
    }

    #[inline(always)]
    fn wants(&self, depth: usize) -> Wants {
        [0, 1, 2, 3].map(|turn| self.want(depth, turn))
    }

    #[inline(always)]
    fn record(&mut self, depth: usize, slot: usize, colours: [u8; 4]) {
        self.slots[depth % DEPTHS] = slot as u16;
        self.shown[depth % DEPTHS * 4..][..4].copy_from_slice(&colours);
    }
}

pub struct Backtracker {
    set: PieceSet,
    index: Box<Index>,
    /// Empty for an order whose cells have no pairs.
    tables: Vec<Table>,
    steps: Vec<Step>,
    schedule: Schedule,
    most_breaks: usize,
    trail: Box<Trail>,
    /// The free slots before each depth is filled.
    free: Aligned,
    /// The first `open` are the stack; the rest is room.
    choices: Vec<Choice>,
    open: usize,
    /// How many cells are filled, and how many make a find.
    depth: usize,
    goal: usize,
    nodes: u64,
    deepest: Vec<u16>,
}

impl Backtracker {
    /// A search that fills `cells` in that order, which need not be the whole board.
    pub fn new(set: &PieceSet, cells: &[usize], rng: &mut Rng) -> Self {
        Self::allowing(set, cells, Schedule::default(), rng)
    }

    /// The same, but once its exact fits are spent a cell may take a piece that makes one break.
    pub(crate) fn allowing(
        set: &PieceSet,
        cells: &[usize],
        schedule: Schedule,
        rng: &mut Rng,
    ) -> Self {
        let (index, steps) = (Index::new(set, rng), steps(set.shape(), cells));
        let mut trail = Box::new(Trail {
            levels: [Level { reads: [0; 4], last_simple: 0, pair: Pair::default() }; DEPTHS],
            slots: [0; DEPTHS],
            shown: [GREY; 4 * DEPTHS],
            stack: [Choice::NONE; DEPTHS],
        });
        trail.shown[EMPTY] = ANY;
        let (pairs, tables) = pairs(&index, &steps).unwrap_or_default();
        let mut last_simple = steps.len().saturating_sub(1) as u16;
        for (depth, step) in steps.iter().enumerate().rev() {
            let reads = std::array::from_fn(|turn| read(&steps, step, turn) as u16);
            let simple = schedule.allowed(depth, cells.len()) == 0
                && match step.across[step.anchor] {
                    Across::Filled(_) => index.is_one_word(ANY),
                    Across::Rim => index.is_one_word(GREY),
                    Across::Empty => false,
                };
            let pair = pairs.get(depth).copied().unwrap_or_default();
            trail.levels[depth] = Level { reads, last_simple, pair };
            if !simple {
                last_simple = depth.saturating_sub(1) as u16;
            }
        }
        let mut search = Self {
            set: set.clone(),
            free: Aligned::repeating(&index.all, DEPTHS),
            index,
            tables,
            steps,
            schedule,
            most_breaks: schedule.breaks,
            trail,
            choices: vec![Choice::NONE],
            open: 1,
            depth: 0,
            goal: 0,
            nodes: 0,
            deepest: Vec::new(),
        };
        search.restart(&[], cells.len());
        search
    }

    /// From now on, passes over every board with more than `most` breaks.
    pub(crate) fn tighten(&mut self, most: usize) {
        self.most_breaks = most;
    }

    /// Starts again below `prefix`, which must fit exactly, and reports a find at `goal` cells.
    pub fn restart(&mut self, prefix: &[Tile], goal: usize) {
        (self.open, self.depth, self.goal) = (1, 0, goal);
        for &tile in prefix {
            self.place(self.index.number(tile, self.steps[self.depth].anchor));
        }
        self.push_choices(0);
    }

    /// Placements made so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The tiles now placed, in fill order.
    pub fn path(&self) -> Vec<Tile> {
        (0..self.depth).map(|depth| self.tile(depth, self.trail.slots[depth].into())).collect()
    }

    pub fn board(&self) -> Board {
        self.lay_out(&self.trail.slots[..self.depth])
    }

    /// The first board that reached the greatest depth so far.
    pub(crate) fn deepest(&self) -> Board {
        self.lay_out(&self.deepest)
    }

    /// Makes at most `budget` placements. After `Found`, call again for the next find.
    pub fn run(&mut self, budget: u64) -> Progress {
        let stop = self.nodes.saturating_add(budget);
        loop {
            self.run_fast_path(stop);
            if let Some(progress) = self.step(stop, &mut Vec::new(), &mut Unguided) {
                return progress;
            }
        }
    }

    /// Runs to the end of the tree.
    pub(crate) fn count_finds(&mut self) -> u64 {
        let mut finds = 0;
        while self.run(u64::MAX) == Progress::Found {
            finds += 1;
        }
        finds
    }

    /// Like `run`, but `guide` chooses among the candidates and may cut a branch.
    pub(crate) fn run_guided(&mut self, budget: u64, guide: &mut impl Guide) -> Progress {
        let stop = self.nodes.saturating_add(budget);
        let mut board = self.board();
        loop {
            if let Some(progress) = self.step(stop, &mut board, guide) {
                return progress;
            }
        }
    }

    /// Makes one placement. `board` is kept up to date only for a guide that looks at it.
    fn step<G: Guide>(&mut self, stop: u64, board: &mut Board, guide: &mut G) -> Option<Progress> {
        if self.open == 1 {
            return Some(Progress::Exhausted);
        } else if self.nodes == stop {
            return Some(Progress::Paused);
        }
        let choice = self.choices[self.open - 1];
        if choice.breaks as usize > self.most_breaks {
            self.open -= 1;
            return None;
        }
        let depth = usize::from(choice.depth);
        let cell = self.steps[depth].cell;
        if G::LOOKS {
            self.steps[depth..self.depth].iter().for_each(|step| board[step.cell] = None);
        }
        self.depth = depth;

        let slot = self.choose(choice, &PartialBoard { set: &self.set, board, cell }, guide);
        self.choices[self.open - 1].untried ^= 1 << (slot % 64);
        self.open -= usize::from(choice.untried.is_power_of_two());
        self.nodes += 1;
        if G::LOOKS {
            board[cell] = Some(self.tile(depth, slot));
            if guide.cuts(&PartialBoard { set: &self.set, board, cell }) {
                board[cell] = None;
                return None;
            }
        }
        self.place(slot);
        if self.depth > self.deepest.len() {
            self.deepest = self.trail.slots[..self.depth].to_vec();
        }
        self.push_choices(choice.breaks);
        (self.depth == self.goal).then_some(Progress::Found)
    }

    /// The first of the untried slots that the guide likes best.
    fn choose<G: Guide>(&self, choice: Choice, partial: &PartialBoard, guide: &G) -> usize {
        let mut slots = slots_in(choice.word.into(), choice.untried);
        let best = if G::LOOKS && !choice.untried.is_power_of_two() {
            let rated = slots.map(|slot| (guide.merit(partial, self.tile(self.depth, slot)), slot));
            rated.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, slot)| slot)
        } else {
            slots.next()
        };
        best.expect("a choice on the stack has a slot")
    }

    fn place(&mut self, number: usize) {
        let (slot, words) = (self.index.slot(number), self.index.words());
        self.trail.record(self.depth, number, slot.sides.0);
        let (before, after) = self.free[self.depth * words..].split_at_mut(words);
        after.iter_mut().zip(self.index.without(before, slot)).for_each(|(to, word)| *to = word);
        self.depth += 1;
    }

    /// Stacks what fits the next cell of a board that has `breaks`, with the exact fits on top.
    fn push_choices(&mut self, breaks: u32) {
        if self.depth == self.goal {
            return;
        }
        let (depth, words) = (self.depth, self.index.words());
        let allowed = self.schedule.allowed(depth, self.steps.len()).min(self.most_breaks);
        let (free, wants) = (&self.free[depth * words..][..words], self.trail.wants(depth));
        // Room for every word twice, and for the fast path's one choice at each depth.
        let room = self.open + 2 * words + DEPTHS;
        self.choices.resize(room.max(self.choices.len()), Choice::NONE);
        for more in (0..=u32::from((breaks as usize) < allowed)).rev() {
            self.index.candidates(free, wants, more as usize, |word, untried| {
                let (depth, word) = (depth as u16, word as u16);
                self.choices[self.open] = Choice { untried, depth, word, breaks: breaks + more };
                self.open += usize::from(untried != 0);
            });
        }
    }

    fn tile(&self, depth: usize, slot: usize) -> Tile {
        self.index.slot(slot).tile(self.steps[depth].anchor)
    }

    fn lay_out(&self, slots: &[u16]) -> Board {
        let mut board = vec![None; self.set.shape().cells()];
        for (depth, &slot) in slots.iter().enumerate() {
            board[self.steps[depth].cell] = Some(self.tile(depth, slot.into()));
        }
        board
    }
}

/// Where `shown` holds the colour that faces the side `turn` places clockwise from the anchor.
fn read(steps: &[Step], step: &Step, turn: usize) -> usize {
    let side = (step.anchor + turn) % 4;
    match step.across[side] {
        Across::Rim => RIM,
        Across::Empty => EMPTY,
        Across::Filled(depth) => depth * 4 + (opposite(side) + 4 - steps[depth].anchor) % 4,
    }
}
