//! Beam search: fill one cell at a time in many boards at once, and keep the most promising.

use super::index::{ANY, Index, Wants, slots_in};
use super::outlook::{Ledger, NAT, Outlook};
use super::shortlist::{Link, Shortlist};
use crate::base::rng::Rng;
use crate::chapters::edge::order::{Across, Step, steps};
use crate::chapters::edge::piece::{Board, GREY, Tile, opposite};
use crate::chapters::edge::set::PieceSet;
use serde::{Deserialize, Serialize};

/// A break is worth making if it improves the outlook by this much.
const BREAK_COST: i32 = 4 * NAT as i32;

/// Keeps every cost positive, however the outlook improves.
const BASE_COST: i32 = 1 << 24;

/// What makes one board more promising than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    /// Fewer breaks, with ties settled by lot.
    Breaks,
    /// Fewer breaks, and colours left that can still pair up.
    Outlook,
}

/// The boards of one depth, best first. `free` and `open` hold an equal stretch for each.
#[derive(Default)]
struct Layer {
    costs: Vec<i32>,
    ledgers: Vec<Ledger>,
    free: Vec<u64>,
    /// The colours that wait for a neighbour, each in the register that its join was given.
    open: Vec<u8>,
}

pub struct Beam {
    cells: usize,
    index: Box<Index>,
    outlook: Outlook,
    ranking: Ranking,
    steps: Vec<Step>,
    /// For each step, the register of each side, clockwise from the anchor.
    registers: Vec<[usize; 4]>,
    register_count: usize,
    /// The tiles that the first steps must take.
    pins: Vec<Tile>,
    layer: Layer,
    spare: Layer,
    shortlist: Shortlist,
    links: Vec<Vec<Link>>,
}

impl Beam {
    /// A parent's number has 16 bits.
    pub const WIDEST: usize = 1 << 16;

    /// A beam that keeps the tiles of `start`, and fills the rest of `order`.
    pub fn new(
        set: &PieceSet,
        start: &[Option<Tile>],
        order: &[usize],
        width: usize,
        ranking: Ranking,
        rng: &mut Rng,
    ) -> Self {
        let (mut cells, pins): (Vec<_>, Vec<_>) =
            start.iter().enumerate().filter_map(|(cell, tile)| Some((cell, (*tile)?))).unzip();
        cells.extend(order.iter().filter(|&&cell| start.get(cell).is_none_or(Option::is_none)));
        let steps = steps(set.shape(), &cells);
        let (registers, register_count) = allot_registers(&steps);
        let index = Index::new(set, rng);
        let (outlook, ledger) = Outlook::new(set, register_count);
        let mut open = vec![GREY; register_count];
        open[EMPTY] = ANY;
        let layer =
            Layer { costs: vec![BASE_COST], ledgers: vec![ledger], free: index.all.clone(), open };
        let shortlist = Shortlist::new(width.clamp(1, Self::WIDEST), Rng::new(rng.next_u64()));
        Self {
            cells: set.shape().cells(),
            index,
            outlook,
            ranking,
            steps,
            registers,
            register_count,
            pins,
            layer,
            spare: Layer::default(),
            shortlist,
            links: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.links.len() == self.steps.len()
    }

    /// The placements that were kept.
    pub fn nodes(&self) -> u64 {
        self.links.iter().map(|links| links.len() as u64).sum()
    }

    /// Fills the next cell, if there is one.
    pub fn step(&mut self) {
        if !self.is_finished() {
            self.shortlist_children();
            self.adopt_children();
        }
    }

    pub fn finish(mut self) -> Self {
        while !self.is_finished() {
            self.step();
        }
        self
    }

    pub fn best(&self) -> Board {
        self.trace(0)
    }

    /// The boards in the beam, best first.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        (0..self.layer.costs.len()).map(|rank| self.trace(rank))
    }

    fn trace(&self, mut rank: usize) -> Board {
        let mut board = vec![None; self.cells];
        for (links, step) in self.links.iter().zip(&self.steps).rev() {
            board[step.cell] = Some(self.index.slot(links[rank].slot()).tile(step.anchor));
            rank = links[rank].parent();
        }
        board
    }

    /// The registers that hold what the next cell wants.
    fn reads(&self) -> [usize; 4] {
        let (step, registers) = (&self.steps[self.links.len()], self.registers[self.links.len()]);
        std::array::from_fn(|turn| match step.across[(step.anchor + turn) % 4] {
            Across::Empty => EMPTY,
            _ => registers[turn],
        })
    }

    fn wants(&self, parent: usize, reads: [usize; 4]) -> Wants {
        reads.map(|register| self.layer.open[parent * self.register_count + register])
    }

    /// Offers the exact fits first, so that few parents are worth trying with a break.
    fn shortlist_children(&mut self) {
        let (depth, reads, words) = (self.links.len(), self.reads(), self.index.words());
        self.shortlist.clear();
        if let Some(&tile) = self.pins.get(depth) {
            let slot = self.index.number(tile, self.steps[depth].anchor);
            return self.shortlist.offer(BASE_COST, 0, slot);
        }
        let neighbours = reads.iter().filter(|&&register| register > EMPTY).count();
        let mut best_gain = -BASE_COST;
        for breaks in 0..=neighbours {
            for parent in 0..self.layer.costs.len() {
                let cost = self.layer.costs[parent] + breaks as i32 * BREAK_COST;
                if breaks > 0 && cost - best_gain > self.shortlist.cutoff() {
                    break;
                }
                let wants = self.wants(parent, reads);
                let free = &self.layer.free[parent * words..][..words];
                self.index.candidates(free, wants, breaks, |word, fits| {
                    for slot in slots_in(word, fits) {
                        let (sides, ledger) =
                            (self.index.slot(slot).sides, &self.layer.ledgers[parent]);
                        let gain = match self.ranking {
                            Ranking::Breaks => 0,
                            Ranking::Outlook => {
                                self.outlook.enter(&mut ledger.clone(), sides, wants)
                            }
                        };
                        best_gain = best_gain.max(gain);
                        self.shortlist.offer(cost - gain, parent, slot);
                    }
                });
            }
            self.shortlist.trim();
        }
    }

    fn adopt_children(&mut self) {
        let (reads, writes) = (self.reads(), self.registers[self.links.len()]);
        let (words, registers) = (self.index.words(), self.register_count);
        self.shortlist.sort();
        let mut next = std::mem::take(&mut self.spare);
        next.costs.clear();
        next.ledgers.clear();
        next.free.clear();
        next.open.clear();
        for (rank, child) in self.shortlist.children().iter().enumerate() {
            let (parent, slot) = (child.link().parent(), self.index.slot(child.link().slot()));
            next.costs.push(child.cost());
            next.ledgers.push(self.layer.ledgers[parent]);
            self.outlook.enter(&mut next.ledgers[rank], slot.sides, self.wants(parent, reads));
            next.free.extend(self.index.without(&self.layer.free[parent * words..][..words], slot));
            next.open.extend_from_slice(&self.layer.open[parent * registers..][..registers]);
            for turn in (0..4).filter(|&turn| reads[turn] == EMPTY) {
                next.open[rank * registers + writes[turn]] = slot.sides[turn];
            }
        }
        self.links.push(self.shortlist.children().iter().map(|child| child.link()).collect());
        self.spare = std::mem::replace(&mut self.layer, next);
    }
}

/// The two registers that always hold grey and [`ANY`].
const RIM: usize = 0;
const EMPTY: usize = 1;

/// Gives each join a register from when its first cell is filled until its second is, so that a
/// board in the beam is no bigger than its frontier.
fn allot_registers(steps: &[Step]) -> (Vec<[usize; 4]>, usize) {
    let mut registers: Vec<[usize; 4]> = Vec::new();
    let (mut released, mut count) = (Vec::new(), EMPTY + 1);
    for step in steps {
        let own = std::array::from_fn(|turn| {
            let side = (step.anchor + turn) % 4;
            match step.across[side] {
                Across::Rim => RIM,
                Across::Empty => released.pop().unwrap_or_else(|| {
                    count += 1;
                    count - 1
                }),
                Across::Filled(depth) => {
                    let register = registers[depth][(opposite(side) + 4 - steps[depth].anchor) % 4];
                    released.push(register);
                    register
                }
            }
        });
        registers.push(own);
    }
    (registers, count)
}
