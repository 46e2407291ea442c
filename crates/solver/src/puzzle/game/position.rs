//! A position, and the moves that change it.

use super::findings::Findings;
use super::{Entry, SHADES, Square, Step};
use crate::base::history::Game;
use crate::chapters::madrigal::essay::boxes::{CENTRE, Tile};
use crate::puzzle::{Cage, Clue, Puzzle};
use crate::{Cell, Digit};
use std::sync::Arc;

/// The number of boxes in every puzzle.
pub(crate) const BOXES: usize = 9;

/// Which game is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The puzzle as it was set, cell by cell.
    Whole,
    /// Guided Madrigal's first stage: one box, on a 3×3 board.
    FindBox,
    /// Its second: nine copies of the box that the player found.
    PlaceCopies(Tile),
}

/// What a move did. It records its effect, so it replays alike in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// These cells now hold these squares.
    Set(Vec<(Cell, Square)>),
    /// A hint gave a step that has nothing to write on the board.
    Learn(Step),
    /// The finished box was taken on to the second stage.
    KeepBox,
    /// The board was cleared when the game was this old. The clock counts from there.
    Restart { seconds: u32 },
}

/// A puzzle with whatever the player has put on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Arc<Puzzle>,
    stage: Stage,
    squares: Vec<Square>,
    learnt: Vec<Step>,
    pub(super) findings: Arc<Findings>,
}

/// The nine cells of the box around `centre`, which must not lie in the first row or column.
pub fn box_around(centre: Cell) -> [Cell; 9] {
    std::array::from_fn(|place| {
        let Cell { row, column } = Cell::at(place, 3);
        Cell::new(centre.row + row - 1, centre.column + column - 1)
    })
}

/// Whether `cell` lies in the box around `centre`.
pub const fn is_in_box(cell: Cell, centre: Cell) -> bool {
    cell.row.abs_diff(centre.row) <= 1 && cell.column.abs_diff(centre.column) <= 1
}

impl Position {
    /// The start of a puzzle that has passed [`Puzzle::check`].
    pub fn new(puzzle: Puzzle) -> Self {
        Self::start(Arc::new(puzzle), Stage::Whole)
    }

    /// The start of Guided Madrigal.
    pub fn guided() -> Self {
        Self::start(Arc::new(Puzzle::madrigal()), Stage::FindBox)
    }

    fn start(puzzle: Arc<Puzzle>, stage: Stage) -> Self {
        let mut position = Self {
            puzzle,
            stage,
            squares: Vec::new(),
            learnt: Vec::new(),
            findings: Arc::default(),
        };
        let square = |cell| Square {
            entry: match position.clue(cell) {
                Some(Clue::Given(digit)) => Entry::Digit(digit),
                Some(Clue::Empty) => Entry::Empty,
                Some(Clue::Filled) | None => Entry::Blank,
            },
            ..Square::default()
        };
        position.squares = position.cells().map(square).collect();
        position
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the two are at the same stage of the same puzzle, under any title.
    pub(crate) fn plays_as(&self, other: &Self) -> bool {
        self.stage == other.stage && self.puzzle.plays_as(&other.puzzle)
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_guided(&self) -> bool {
        self.stage != Stage::Whole
    }

    pub fn is_placing_copies(&self) -> bool {
        matches!(self.stage, Stage::PlaceCopies(_))
    }

    /// The width of the board in this stage.
    pub fn size(&self) -> u8 {
        if self.stage == Stage::FindBox { 3 } else { self.puzzle.size }
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// The cages on the board in this stage.
    pub fn cages(&self) -> &[Cage] {
        if self.stage == Stage::FindBox { &[] } else { &self.puzzle.cages }
    }

    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        self.puzzle.clues.get(&cell).copied()
    }

    /// Whether the setter settled this cell's entry.
    pub fn is_given(&self, cell: Cell) -> bool {
        matches!(self.clue(cell), Some(Clue::Given(_) | Clue::Empty))
    }

    /// The steps that hints have given in words alone.
    pub fn learnt(&self) -> &[Step] {
        &self.learnt
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index(self.size())]
    }

    /// What the cell shows, which may be a digit of the copy that covers it.
    pub fn entry(&self, cell: Cell) -> Entry {
        let Stage::PlaceCopies(tile) = self.stage else {
            return self.square(cell).entry;
        };
        let entries = || self.cells().map(|cell| self.entry_among_copies(cell, tile)).collect();
        self.findings.entries.get_or_init(entries)[cell.index(self.size())]
    }

    fn entry_among_copies(&self, cell: Cell, tile: Tile) -> Entry {
        let own = self.square(cell);
        if own.framed {
            return Entry::Digit(tile.digits()[CENTRE]);
        }
        let covering = self.centres_near(cell).find_map(|centre| {
            let (row, column) = (cell.row + 1 - centre.row, cell.column + 1 - centre.column);
            Some(self.square(centre).copy?.at(row.into(), column.into()))
        });
        covering.map_or(own.entry, Entry::Digit)
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.entry(cell).digit()
    }

    /// Whether the boxes have only one place to be.
    pub fn has_fixed_boxes(&self) -> bool {
        self.stage == Stage::FindBox || self.puzzle.has_fixed_boxes()
    }

    /// Whether a box is drawn around this cell, by the player or because it has to be.
    pub fn is_centre(&self, cell: Cell) -> bool {
        if self.has_fixed_boxes() {
            cell.row % 3 == 1 && cell.column % 3 == 1
        } else {
            self.square(cell).framed
        }
    }

    /// The centres of the boxes drawn, in reading order.
    pub fn centres(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.is_centre(cell)).collect()
    }

    /// The centre of a drawn box that holds `cell`: itself, if it is one.
    pub fn box_at(&self, cell: Cell) -> Option<Cell> {
        if !cell.is_within(self.size()) {
            return None;
        }
        std::iter::once(cell).chain(self.centres_near(cell)).find(|&centre| self.is_centre(centre))
    }

    /// Whether a box around this cell would stay on the board.
    pub(crate) fn is_inner(&self, cell: Cell) -> bool {
        let inner = 1..self.size() - 1;
        inner.contains(&cell.row) && inner.contains(&cell.column)
    }

    /// The centres of all the 3×3 squares of the board that hold `cell`.
    pub(crate) fn centres_near(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps = (0..9).map(|place| (place / 3 - 1, place % 3 - 1));
        steps
            .filter_map(move |(down, right)| cell.offset(down, right, self.size()))
            .filter(|&centre| self.is_inner(centre))
    }

    /// The move that changes each of `cells` by `change`, unless that would change nothing.
    pub fn changing(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        mut change: impl FnMut(Cell, &mut Square),
    ) -> Option<Move> {
        let mut changes = Vec::new();
        for cell in cells {
            let mut square = self.square(cell);
            change(cell, &mut square);
            if square != self.square(cell) {
                changes.push((cell, square));
            }
        }
        (!changes.is_empty()).then_some(Move::Set(changes))
    }

    /// Whether a move may put `square` on `cell`. Moves come from links too, so nothing is assumed.
    fn admits(&self, cell: Cell, square: Square) -> bool {
        if !cell.is_within(self.size()) || square.shade > SHADES {
            return false;
        }
        let entry_fits = match square.entry {
            entry if self.is_given(cell) => entry == self.square(cell).entry,
            Entry::Blank => true,
            Entry::Digit(_) => !self.is_placing_copies(),
            Entry::Empty => !self.has_fixed_boxes() && self.clue(cell).is_none(),
        };
        let frame_fits = !square.framed || (!self.has_fixed_boxes() && self.is_inner(cell));
        let copy_fits = square.copy.is_none_or(|copy| {
            square.framed && self.is_placing_copies() && copy.obeys(self.puzzle.rules)
        });
        entry_fits && frame_fits && copy_fits
    }
}

impl Game for Position {
    type Move = Move;

    fn apply(&self, mv: &Move) -> Option<Self> {
        let at_start = |stage| Self::start(self.puzzle.clone(), stage);
        match mv {
            Move::Set(changes) => {
                let mut next = Self { findings: Arc::default(), ..self.clone() };
                for &(cell, square) in changes {
                    self.admits(cell, square).then_some(())?;
                    next.squares[cell.index(self.size())] = square;
                }
                Some(next)
            }
            Move::Learn(step) => (!self.learnt.contains(step)).then(|| {
                let mut next = self.clone();
                next.learnt.push(*step);
                next
            }),
            Move::KeepBox => self.found_box().map(|tile| at_start(Stage::PlaceCopies(tile))),
            Move::Restart { .. } => {
                let start = at_start(if self.is_guided() { Stage::FindBox } else { Stage::Whole });
                (start != *self).then_some(start)
            }
        }
    }
}
