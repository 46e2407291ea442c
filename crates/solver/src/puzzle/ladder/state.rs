//! What is known so far, with the bookkeeping that a person does without a thought.
//!
//! A written digit leaves its peers at once, and a cell under all the places of a box is filled at
//! once. Neither is a step.

use super::board::{Board, NO_BOX};
use super::clues::never_empty;
use super::region::Region;
use super::values::{EMPTY, Values, members, single};
use crate::puzzle::game::{Entry, Position};
use crate::puzzle::{Clue, SIZES};

const MOST_CELLS: usize = (*SIZES.end() as usize).pow(2);
const MOST_SLOTS: usize = (*SIZES.end() as usize / 3).pow(2);

/// What a technique finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The cell keeps these values. If that is one, it is written.
    Cell(usize, Values),
    /// The slot keeps these places. If that is one, its box is drawn.
    Slot(usize, u16),
    Impossible,
}

impl Change {
    pub fn is_move(self) -> bool {
        match self {
            Self::Cell(_, kept) => kept.is_power_of_two(),
            Self::Slot(_, kept) => kept.is_power_of_two() && kept != NO_BOX,
            Self::Impossible => false,
        }
    }

    /// Whether it writes a digit or draws a box, and does not merely mark a cell empty.
    pub fn is_progress(self) -> bool {
        self.is_move() && !matches!(self, Self::Cell(_, EMPTY))
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Cell(_, 0) | Self::Slot(_, 0) | Self::Impossible)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub values: [Values; MOST_CELLS],
    /// The same without the bookkeeping: what a player's pencil marks would say.
    pub noted: [Values; MOST_CELLS],
    /// The cells whose digit or empty mark is on the board.
    pub written: Region,
    /// Those of them that the player has left blank, though no box can reach them.
    pub unmarked: Region,
    pub places: [u16; MOST_SLOTS],
    /// For each slot, the cells under all its places.
    pub sure: [Region; MOST_SLOTS],
    /// The cells under any of its places.
    pub reach: [Region; MOST_SLOTS],
    /// The cells that are in its box unless they are empty.
    pub territory: [Region; MOST_SLOTS],
    /// The slot in whose territory each cell is.
    owners: [Option<u8>; MOST_CELLS],
    /// Where something has changed since this was last taken.
    pub changed: Region,
}

impl State {
    /// The puzzle's givens and marks, and nothing more.
    pub fn start(board: &Board) -> Self {
        let mut state = Self {
            values: [board.digits | EMPTY; MOST_CELLS],
            noted: [board.digits | EMPTY; MOST_CELLS],
            written: Region::NONE,
            unmarked: Region::NONE,
            places: [0; MOST_SLOTS],
            sure: [Region::NONE; MOST_SLOTS],
            reach: [Region::NONE; MOST_SLOTS],
            territory: [Region::NONE; MOST_SLOTS],
            owners: [None; MOST_CELLS],
            changed: board.all,
        };
        for (&cell, clue) in &board.puzzle.clues {
            let cell = board.index(cell);
            match clue {
                Clue::Given(digit) => state.write(board, cell, 1 << digit.get()),
                Clue::Empty => state.write(board, cell, EMPTY),
                Clue::Filled => state.values[cell] &= !EMPTY,
            }
        }
        let spare = if board.has_spare_slots() { NO_BOX } else { 0 };
        for (at, slot) in board.slots.iter().enumerate() {
            state.set_places(board, at, ((1 << slot.places.len()) - 1) | spare);
        }
        state.share_out(board);
        state
    }

    /// The start, with the player's entries, centre marks and boxes, unless those clash outright.
    pub fn of(board: &Board, position: &Position) -> Option<Self> {
        let mut changes = Vec::new();
        for cell in board.geometry.cells() {
            let (square, index) = (position.square(cell), board.index(cell));
            changes.extend(match square.entry {
                Entry::Digit(digit) => Some(Change::Cell(index, 1 << digit.get())),
                Entry::Empty => Some(Change::Cell(index, EMPTY)),
                Entry::Blank => None,
            });
            if square.framed {
                let (slot, place) = board.place_around(cell)?;
                changes.push(Change::Slot(slot, place));
            }
        }
        let mut state = Self::start(board);
        state.apply(board, &changes).then_some(())?;
        state.remove(never_empty::cells(board, &state), EMPTY);
        // A player sees these for themselves, and need never mark them.
        state.unmarked = state.holding(state.unreached(board) - state.written, EMPTY);
        for cell in state.unmarked.iter() {
            state.write(board, cell, EMPTY);
        }
        // Marks only narrow: a single one is still to be entered.
        for cell in (board.all - state.written).iter() {
            let marks = position.square(board.cell(cell)).centre_marks;
            if !marks.is_empty() {
                state.noted[cell] = marks.bits() << 1 | EMPTY;
                state.values[cell] &= state.noted[cell];
            }
        }
        Some(state)
    }

    /// Makes the changes, and is false if they leave a cell or a box with nothing.
    #[must_use]
    pub fn apply(&mut self, board: &Board, changes: &[Change]) -> bool {
        changes.iter().all(|&change| match change {
            Change::Cell(cell, kept) => {
                let kept = kept & self.values[cell];
                // Bookkeeping may have left one value, but only a step may write it.
                if change.is_move() && kept != 0 {
                    self.write(board, cell, kept);
                }
                (self.values[cell], self.noted[cell]) = (kept, kept);
                self.changed.insert(cell);
                kept != 0
            }
            Change::Slot(slot, kept) => {
                self.set_places(board, slot, kept & self.places[slot]);
                self.share_out(board);
                self.places[slot] != 0
            }
            Change::Impossible => false,
        })
    }

    fn write(&mut self, board: &Board, cell: usize, value: Values) {
        self.values[cell] = value;
        self.written.insert(cell);
        self.remove(self.peers(board, cell), value & !EMPTY);
    }

    fn remove(&mut self, cells: Region, values: Values) {
        for cell in (cells - self.written).iter() {
            if self.values[cell] & values != 0 {
                self.values[cell] &= !values;
                self.changed.insert(cell);
            }
        }
    }

    fn set_places(&mut self, board: &Board, slot: usize, places: u16) {
        let cells = board.slots[slot].among(places).map(|(_, place)| place.cells);
        let common = cells.clone().reduce(|a, b| a & b).filter(|_| places & NO_BOX == 0);
        self.places[slot] = places;
        self.reach[slot] = cells.collect();
        self.sure[slot] = common.unwrap_or_default();
        self.changed |= board.slots[slot].range;
        self.remove(self.sure[slot], EMPTY);
    }

    /// Brings the territories up to date with the places.
    fn share_out(&mut self, board: &Board) {
        let (mut once, mut twice) = (Region::NONE, Region::NONE);
        for &reach in &self.reach[..board.slots.len()] {
            twice |= once & reach;
            once |= reach;
        }
        for slot in 0..board.slots.len() {
            let gained = (self.sure[slot] | (self.reach[slot] - twice)) - self.territory[slot];
            if !gained.is_empty() {
                // A cell that the box can no longer reach is empty, so it may as well stay.
                self.territory[slot] |= gained;
                gained.iter().for_each(|cell| self.owners[cell] = Some(slot as u8));
                let territory = self.territory[slot];
                self.changed |= territory;
                self.remove(territory, self.union(territory & self.written) & !EMPTY);
            }
        }
    }

    /// The cells that no box can cover.
    pub fn unreached(&self, board: &Board) -> Region {
        board.all - self.reach.into_iter().collect()
    }

    pub fn owner(&self, cell: usize) -> Option<usize> {
        self.owners[cell].map(usize::from)
    }

    /// The cells that may not share its digit.
    pub fn peers(&self, board: &Board, cell: usize) -> Region {
        let mates = self.owner(cell).map_or(Region::NONE, |slot| self.territory[slot]);
        board.peers[cell] | (mates - Region::only(cell))
    }

    /// The cells that are peers of all these.
    pub fn common_peers(&self, board: &Board, cells: Region) -> Region {
        cells.iter().fold(board.all, |common, cell| common & self.peers(board, cell))
    }

    pub fn is_filled(&self, cell: usize) -> bool {
        self.values[cell] & EMPTY == 0
    }

    pub fn is_drawn(&self, slot: usize) -> bool {
        Change::Slot(slot, self.places[slot]).is_move()
    }

    pub fn open_boxes(&self, board: &Board) -> usize {
        let drawn = (0..board.slots.len()).filter(|&slot| self.is_drawn(slot));
        board.geometry.boxes.saturating_sub(drawn.count())
    }

    pub fn is_finished(&self, board: &Board) -> bool {
        self.written == board.all && self.open_boxes(board) == 0
    }

    /// Every value that any of the cells may hold.
    pub fn union(&self, cells: Region) -> Values {
        cells.iter().fold(0, |all, cell| all | self.values[cell])
    }

    /// Those of the cells that may hold one of the values.
    pub fn holding(&self, cells: Region, values: Values) -> Region {
        cells.filter(|cell| self.values[cell] & values != 0)
    }

    /// For each of the digits, a written peer of the cell that has it, if there is one.
    pub fn blockers(&self, board: &Board, cell: usize, digits: Values) -> Region {
        let written = self.peers(board, cell) & self.written;
        let first = |digit| written.iter().find(|&peer| single(self.values[peer]) == Some(digit));
        members(digits & !EMPTY).filter_map(first).collect()
    }

    /// The changes that leave those cells only with values among `kept`.
    pub fn keeping(&self, cells: Region, kept: Values) -> Vec<Change> {
        let losing = self.holding(cells, !kept);
        losing.iter().map(|cell| Change::Cell(cell, self.values[cell] & kept)).collect()
    }

    /// The change, if it is one, that leaves the slot only with places among `kept`.
    pub fn keeping_places(&self, slot: usize, kept: u16) -> Vec<Change> {
        let places = self.places[slot];
        Vec::from_iter((places & !kept != 0).then_some(Change::Slot(slot, places & kept)))
    }
}
