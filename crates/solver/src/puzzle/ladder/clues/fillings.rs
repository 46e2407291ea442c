//! The ways to fill one clue's cells, and the values that those ways use.

use super::Clue;
use super::readings::{Anything, Memory, Next, Reading};
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::values::{EMPTY, Values, members};

/// Up to this many ways to choose the values, they are tried one by one.
const MOST_TRIED: u64 = 20_000;

/// A long clue with more memories than this at one cell is still too open to tell anything.
const MOST_MEMORIES: usize = 600;

/// A clue's cells as they stand, which a technique may alter to ask "what if?".
#[derive(Clone)]
pub struct Fillings<'a> {
    board: &'a Board<'a>,
    reading: &'a dyn Reading,
    pub spots: Vec<Spot>,
}

/// A cell at its turn in the reading.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: usize,
    pub values: Values,
    pub peers: Region,
    /// Whether it can be in the box of the cell before, and whether it can be in another.
    borders: &'static [bool],
}

impl<'a> Fillings<'a> {
    pub fn of(board: &'a Board, state: &State, clue: &'a Clue) -> Self {
        Self::new(board, state, &clue.cells, &*clue.reading)
    }

    pub fn new(board: &'a Board, state: &State, cells: &[usize], reading: &'a dyn Reading) -> Self {
        let spot = |(at, &cell): (usize, &usize)| Spot {
            cell,
            values: state.values[cell],
            peers: state.peers(board, cell),
            borders: match at {
                1.. if reading.minds_borders() => borders(board, state, cells[at - 1], cell),
                _ => &[false],
            },
        };
        Self { board, reading, spots: cells.iter().enumerate().map(spot).collect() }
    }

    /// The same with `cells` limited to `values`.
    pub fn limited(mut self, cells: Region, values: Values) -> Self {
        let spots = self.spots.iter_mut().filter(|spot| cells.contains(spot.cell));
        spots.for_each(|spot| spot.values &= values);
        self
    }

    pub fn is_possible(&self) -> bool {
        if self.is_short() { self.each_way(&mut |_| true) } else { !self.in_layers().contains(&0) }
    }

    /// For each spot, the values that it has in some way.
    pub fn supported(&self) -> Vec<Values> {
        if !self.is_short() {
            return self.in_layers();
        }
        let (mut supported, mut trial) = (vec![0; self.spots.len()], self.clone());
        for (at, spot) in self.spots.iter().enumerate() {
            for value in members(spot.values) {
                if supported[at] >> value & 1 == 0 {
                    trial.spots[at].values = 1 << value;
                    trial.each_way(&mut |way| {
                        supported.iter_mut().zip(way).for_each(|(set, value)| *set |= 1 << value);
                        true
                    });
                }
            }
            trial.spots[at].values = supported[at];
        }
        supported
    }

    /// The changes that leave each cell only its supported values.
    pub fn changes(&self) -> Vec<Change> {
        let (supported, mut changes) = (self.supported(), Vec::new());
        if supported.contains(&0) {
            return vec![Change::Impossible];
        }
        for (spot, kept) in self.spots.iter().zip(supported).filter(|(it, kept)| it.values != *kept)
        {
            let is_here = |change: &&mut Change| matches!(change, Change::Cell(cell, _) if *cell == spot.cell);
            match changes.iter_mut().find(is_here) {
                Some(Change::Cell(_, earlier)) => *earlier &= kept,
                _ => changes.push(Change::Cell(spot.cell, kept)),
            }
        }
        changes
    }

    /// The different ways in words, if the reading words them and there are at most `most`.
    pub fn ways(&self, most: usize) -> Option<Vec<String>> {
        let mut ways = Vec::new();
        let is_cut_short = !self.is_short()
            || self.each_way(&mut |values| {
                let Some(way) = self.reading.way(values) else { return true };
                if !ways.contains(&way) {
                    ways.push(way);
                }
                ways.len() > most
            });
        (!is_cut_short).then_some(ways)
    }

    /// The least and the most that some of the cells can add up to, with the clue set aside.
    pub fn sums(&self, is_counted: impl Fn(usize) -> bool) -> Option<(u32, u32)> {
        let spots = self.spots.iter().copied().filter(|spot| is_counted(spot.cell)).collect();
        let alone = Some(Self { reading: &Anything, spots, ..*self }).filter(Self::is_short)?;
        let (mut least, mut most) = (u32::MAX, 0);
        alone.each_way(&mut |way| {
            let sum = way.iter().sum();
            (least, most) = (least.min(sum), most.max(sum));
            false
        });
        (least <= most).then_some((least, most))
    }

    fn is_short(&self) -> bool {
        let choices = |spot: &Spot| u64::from(spot.values.count_ones()) * spot.borders.len() as u64;
        self.spots.iter().map(choices).fold(1, u64::saturating_mul) <= MOST_TRIED
    }

    /// Each spot as it is to be read, but for its value and border.
    fn turns(&self) -> Vec<Next> {
        let blank =
            Next { at: 0, value: 0, least_ahead: 0, most_ahead: 0, is_across_border: false };
        let mut turns = vec![blank; self.spots.len()];
        for at in (1..turns.len()).rev() {
            let values = self.spots[at].values;
            turns[at].at = at;
            turns[at - 1].least_ahead = turns[at].least_ahead + values.trailing_zeros();
            turns[at - 1].most_ahead = turns[at].most_ahead + values.max(1).ilog2();
        }
        turns
    }

    /// Shows `stop` each way until it says to stop, and tells whether it did.
    fn each_way(&self, stop: &mut dyn FnMut(&[u32]) -> bool) -> bool {
        self.extend(&self.turns(), &mut Vec::with_capacity(self.spots.len()), 0, stop)
    }

    fn extend(
        &self,
        turns: &[Next],
        way: &mut Vec<u32>,
        memory: Memory,
        stop: &mut dyn FnMut(&[u32]) -> bool,
    ) -> bool {
        let Some(spot) = self.spots.get(way.len()) else {
            return self.reading.accepts(memory) && stop(way);
        };
        let (turn, mut values) = (turns[way.len()], spot.values);
        for (earlier, value) in self.spots.iter().zip(&*way) {
            if spot.peers.contains(earlier.cell) {
                values &= !(1 << value) | EMPTY;
            }
        }
        self.board.spend(values.count_ones() as usize);
        self.moves(turn, values, memory).any(|(value, memory)| {
            way.push(value);
            let is_stopped = self.extend(turns, way, memory, stop);
            way.pop();
            is_stopped
        })
    }

    /// Each of `values` that the reading takes at this turn, with what it then remembers.
    fn moves(
        &self,
        turn: Next,
        values: Values,
        memory: Memory,
    ) -> impl Iterator<Item = (u32, Memory)> {
        self.spots[turn.at].borders.iter().flat_map(move |&is_across_border| {
            members(values).filter_map(move |value| {
                let next = Next { value: value as u32, is_across_border, ..turn };
                Some((next.value, self.reading.read(memory, next)?))
            })
        })
    }

    /// [`supported`](Self::supported) for a long clue. Ways that leave the same memory are followed
    /// as one, so digits are held apart only if all of them must differ.
    fn in_layers(&self) -> Vec<Values> {
        let (spots, turns) = (&self.spots, self.turns());
        let all_differ = (spots.iter().enumerate())
            .all(|(at, spot)| spots[..at].iter().all(|other| spot.peers.contains(other.cell)));
        let onward = |at: usize, (memory, used): (Memory, Values)| {
            self.moves(turns[at], spots[at].values & !used, memory).map(move |(value, memory)| {
                let is_noted = all_differ && self.reading.is_counting(memory, at);
                (value, (memory, if is_noted { used | 1 << value & !EMPTY } else { 0 }))
            })
        };
        let mut layers = vec![vec![(0, 0)]];
        for at in 0..spots.len() {
            let reached = layers[at].iter().flat_map(|&node| onward(at, node));
            let mut layer: Vec<_> = reached.map(|(_, node)| node).collect();
            self.board.spend(3 * layer.len());
            layer.sort_unstable();
            layer.dedup();
            if layer.len() > MOST_MEMORIES {
                return spots.iter().map(|spot| spot.values).collect();
            }
            layers.push(layer);
        }
        let mut alive = layers.pop().unwrap_or_default();
        alive.retain(|&(memory, _)| self.reading.accepts(memory));
        let mut supported = vec![0; spots.len()];
        for (at, mut layer) in layers.into_iter().enumerate().rev() {
            layer.retain(|&node| {
                let leading =
                    onward(at, node).filter(|(_, next)| alive.binary_search(next).is_ok());
                let values = leading.fold(0, |values, (value, _)| values | 1 << value);
                supported[at] |= values;
                values != 0
            });
            alive = layer;
        }
        supported
    }
}

fn borders(board: &Board, state: &State, before: usize, cell: usize) -> &'static [bool] {
    let can_share = board.slots.iter().zip(state.places).any(|(slot, places)| {
        slot.those(places, |place| place.contains(before) && place.contains(cell)) != 0
    });
    match state.owner(cell) {
        _ if !can_share => &[true],
        Some(slot) if state.owner(before) == Some(slot) => &[false],
        _ => &[false, true],
    }
}
