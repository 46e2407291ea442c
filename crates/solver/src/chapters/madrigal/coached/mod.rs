//! A game with what Madrigal adds to it: Guided's two stages, and the steps that hints have taught.
//!
//! It yields a plain [`Position`] to draw and to judge. Any puzzle can be played as its
//! [`Stage::Whole`], so that one board opens every link.

mod copies;
mod motion;
mod record;
#[cfg(test)]
mod record_tests;
#[cfg(test)]
pub(crate) mod testing;

pub use copies::{BoxEdit, BoxRefusal, last_copy};
pub use motion::Motion;

use super::ArgumentStep;
use crate::base::history::Game;
use crate::puzzle::game::mistake::Says;
use crate::puzzle::game::{Break, Edit, Entry, Move, Playable, Position, Refusal, Square, Unit};
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::rules::Rule;
use crate::puzzle::tile::{CENTRE, Tile};
use crate::puzzle::{Geometry, Puzzle};
use crate::{Cell, Digit};
use std::collections::BTreeMap;
use std::sync::LazyLock;

static MADRIGAL: LazyLock<Position> = LazyLock::new(|| Position::new(Puzzle::madrigal()));

/// Which game is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The puzzle as it was set, cell by cell.
    Whole,
    /// Guided's first stage: one box, on a 3×3 board.
    FindBox,
    /// Its second: nine copies of the box that the player found.
    PlaceCopies(Tile),
}

/// The digits that fill a box, by its centre.
pub type Copies = BTreeMap<Cell, Tile>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CoachedMove {
    /// A move on the board. Each cell that it sets now has the copy listed here, or none.
    Board(Move, Copies),
    /// A hint gave a step that has nothing to write on the board.
    Learn(ArgumentStep),
    /// The finished box was taken on to the second stage.
    KeepBox,
}

impl From<Move> for CoachedMove {
    fn from(mv: Move) -> Self {
        Self::Board(mv, Copies::new())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coached {
    stage: Stage,
    /// What the player has put in each cell.
    drawn: Position,
    copies: Copies,
    /// The same with the digits of the copies written in, while copies are placed.
    with_copies: Option<Position>,
    learnt: Vec<ArgumentStep>,
}

impl From<Position> for Coached {
    fn from(position: Position) -> Self {
        Self::start(Stage::Whole, position)
    }
}

impl Coached {
    /// The start of Guided Madrigal.
    pub fn guided() -> Self {
        let rules = [Rule::Neighbours(NeighbourRules::ALL)].into_iter().collect();
        let lone_box = Puzzle { geometry: Geometry::LONE_BOX, rules, ..Puzzle::madrigal() };
        Self::start(Stage::FindBox, Position::new(lone_box))
    }

    /// The start of Hard Madrigal.
    pub fn hard() -> Self {
        MADRIGAL.clone().into()
    }

    fn start(stage: Stage, drawn: Position) -> Self {
        Self { stage, drawn, copies: Copies::new(), with_copies: None, learnt: Vec::new() }
    }

    /// The puzzle that is being solved, of which Guided's first stage shows one box.
    pub fn puzzle(&self) -> &Puzzle {
        if self.is_guided() { MADRIGAL.puzzle() } else { self.drawn.puzzle() }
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

    /// The steps that hints have given in words alone.
    pub fn learnt(&self) -> &[ArgumentStep] {
        &self.learnt
    }

    pub fn copy_at(&self, centre: Cell) -> Option<Tile> {
        self.copies.get(&centre).copied()
    }

    /// The box that finishes Guided's first stage, once it is complete and breaks nothing.
    pub fn found_box(&self) -> Option<Tile> {
        (self.stage == Stage::FindBox && self.drawn.is_solved()).then_some(())?;
        let digits: Option<Vec<Digit>> = self.drawn.filling().into_iter().collect();
        Tile::new(digits?.try_into().ok()?)
    }

    /// Whether the whole puzzle is solved, and not only a first stage.
    pub fn is_solved(&self) -> bool {
        self.stage != Stage::FindBox && self.position().is_solved()
    }

    pub fn breaks(&self) -> Vec<Break> {
        let mut breaks = self.position().breaks();
        if self.is_placing_copies() {
            // Copies cannot repeat a digit unless they overlap, which has been said.
            breaks.retain(|broken| !matches!(broken, Break::Repeat { unit: Unit::Box, .. }));
        }
        breaks
    }

    /// The move that carries out `edit` on those of `cells` that can take it.
    pub fn edit(&self, cells: &[Cell], edit: Edit) -> Result<CoachedMove, Refusal> {
        let must_be_free = edit == Edit::Empty && self.is_placing_copies();
        let is_able = |&cell: &Cell| !must_be_free || self.drawn.box_at(cell).is_none();
        let able: Vec<Cell> = cells.iter().copied().filter(is_able).collect();
        match cells.first() {
            Some(&first) if able.is_empty() => Err(Refusal::Filled(first)),
            _ => Ok(with(self.drawn.edit(&able, edit)?, &self.copies)),
        }
    }

    /// The move that changes the square and the copy of any cell, unless it would change nothing.
    pub(crate) fn changing(
        &self,
        mut change: impl FnMut(Cell, &mut Square, &mut Option<Tile>),
    ) -> Option<CoachedMove> {
        let (mut changes, mut copies) = (Vec::new(), Copies::new());
        for cell in self.drawn.cells() {
            let before = (self.drawn.square(cell), self.copy_at(cell));
            let (mut square, mut copy) = before;
            change(cell, &mut square, &mut copy);
            if (square, copy) != before {
                changes.push((cell, square));
                copies.extend(copy.map(|copy| (cell, copy)));
            }
        }
        (!changes.is_empty()).then_some(CoachedMove::Board(Move::Set(changes), copies))
    }

    /// Moves come from links too, so nothing is assumed.
    fn after_setting(&self, mv: &Move, copies: &Copies) -> Option<Self> {
        let (drawn, set) = (self.drawn.apply(mv)?, mv.cells());
        let mut next = Self { drawn, with_copies: None, ..self.clone() };
        let Stage::PlaceCopies(own) = self.stage else {
            return copies.is_empty().then_some(next);
        };
        let fits = |(&at, copy): (&Cell, &Tile)| {
            set.contains(&at) && next.drawn.is_centre(at) && copy.obeys(NeighbourRules::ALL)
        };
        (copies.iter().all(fits) && set.iter().all(|&at| next.drawn.digit(at).is_none()))
            .then_some(())?;
        next.copies.retain(|centre, _| !set.contains(centre));
        next.copies.extend(copies);

        let mut digits = next.drawn.filling();
        let covered = next.copies.iter().rev().flat_map(|(&centre, copy)| copy.around(centre));
        let centres = next.drawn.centres().into_iter().map(|at| (at, own.digits()[CENTRE]));
        for (cell, digit) in covered.chain(centres) {
            digits[cell.index(next.drawn.size())] = Some(digit);
        }
        let writing = next.drawn.changing(next.drawn.cells(), |cell, square| {
            square.entry = digits[cell.index(next.drawn.size())].map_or(square.entry, Entry::Digit);
        });
        next.with_copies = writing.and_then(|writing| next.drawn.apply(&writing));
        Some(next)
    }
}

/// The move, with those of `copies` whose cells it sets.
fn with(mv: Move, copies: &Copies) -> CoachedMove {
    let (mut kept, set) = (copies.clone(), mv.cells());
    kept.retain(|centre, _| set.contains(centre));
    CoachedMove::Board(mv, kept)
}

impl Game for Coached {
    type Move = CoachedMove;

    fn apply(&self, mv: &CoachedMove) -> Option<Self> {
        match mv {
            CoachedMove::Board(mv @ Move::Set(_), copies) => self.after_setting(mv, copies),
            CoachedMove::Board(Move::Restart { .. }, _) => {
                let start =
                    if self.is_guided() { Self::guided() } else { self.drawn.cleared().into() };
                (start != *self).then_some(start)
            }
            CoachedMove::Learn(step) => (!self.learnt.contains(step))
                .then(|| Self { learnt: [&self.learnt[..], &[*step]].concat(), ..self.clone() }),
            CoachedMove::KeepBox => {
                Some(Self::start(Stage::PlaceCopies(self.found_box()?), MADRIGAL.clone()))
            }
        }
    }
}

impl Playable for Coached {
    fn position(&self) -> &Position {
        self.with_copies.as_ref().unwrap_or(&self.drawn)
    }

    fn board_move(mv: &CoachedMove) -> Option<&Move> {
        match mv {
            CoachedMove::Board(mv, _) => Some(mv),
            CoachedMove::Learn(_) | CoachedMove::KeepBox => None,
        }
    }

    fn claims(&self) -> Vec<(Cell, Says)> {
        let mut claims = self.drawn.claims();
        for (&centre, &copy) in &self.copies {
            claims
                .insert(claims.partition_point(|it| it.0 <= centre), (centre, Says::Digits(copy)));
        }
        claims
    }

    fn shortest_way(&self) -> Vec<CoachedMove> {
        let mut moves = Vec::new();
        if let Stage::PlaceCopies(own) = self.stage {
            let square = |digit| Square { entry: Entry::Digit(digit), ..Square::default() };
            let filling = Move::Set(Cell::all(3).zip(own.digits().map(square)).collect());
            moves.extend([filling.into(), CoachedMove::KeepBox]);
        }
        moves.extend(self.drawn.shortest_way().into_iter().map(|mv| with(mv, &self.copies)));
        moves.extend(self.learnt.iter().copied().map(CoachedMove::Learn));
        moves
    }
}
