//! The techniques in order, and what each of them is to the rest of the ladder.

use super::board::Board;
use super::phrases::conclusion;
use super::region::Region;
use super::state::{Change, State};
use super::values::{EMPTY, single};
use super::{Evidence, Level, Outcome, Step, boxes, clues, digits};
use crate::Digit;

/// Within a level, a hint prefers the earlier. The dailies depend on these lists and on all that
/// is in them: see `docs/composer.md`.
pub const EASY: &[Technique] = &[
    boxes::blocked::TECHNIQUE,
    boxes::lone_reach::TECHNIQUE,
    digits::naked_single::TECHNIQUE,
    digits::hidden_single::TECHNIQUE,
    clues::one_clue::TECHNIQUE,
    boxes::out_of_reach::TECHNIQUE,
    boxes::count::TECHNIQUE,
    boxes::full_line::TECHNIQUE,
];

pub const MEDIUM: &[Technique] = &[
    digits::locked::TECHNIQUE,
    digits::naked_subset::TECHNIQUE,
    boxes::starved::TECHNIQUE,
    boxes::crowded::TECHNIQUE,
    clues::box_on_clue::TECHNIQUE,
    clues::needed_digit::TECHNIQUE,
    digits::hidden_subset::TECHNIQUE,
    clues::leftover::TECHNIQUE,
];

pub struct Technique {
    pub name: &'static str,
    pub level: Level,
    pub sites: Sites,
    /// What follows at one site, which is usually nothing.
    pub find: fn(&Board, &State, usize) -> Vec<Change>,
    /// The words and evidence for what `find` gave.
    pub tell: fn(&Board, &State, usize, &[Change]) -> Telling,
}

/// What a technique looks at, one at a time. A site is an index into the board's list of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sites {
    Cells,
    Slots,
    Houses,
    Clues,
    Whole,
}

impl Sites {
    /// Those at which something new may follow after a change to these cells.
    pub fn near(self, board: &Board, state: &State, changed: Region) -> Vec<usize> {
        let meeting = |(site, range): (usize, Region)| range.meets(changed).then_some(site);
        match self {
            Self::Cells => (changed - state.written).iter().collect(),
            Self::Slots => {
                board.slots.iter().map(|it| it.range).enumerate().filter_map(meeting).collect()
            }
            Self::Houses => {
                board.houses.iter().map(|it| it.range).enumerate().filter_map(meeting).collect()
            }
            Self::Clues => {
                board.clues.iter().map(|it| it.range).enumerate().filter_map(meeting).collect()
            }
            Self::Whole => Vec::from_iter(meeting((0, board.all))),
        }
    }
}

/// A technique's own part of a [`Step`].
#[derive(Default)]
pub struct Telling {
    /// A closer name than the technique's.
    pub name: Option<String>,
    pub nudge: String,
    pub pattern: String,
    /// Why the changes follow. What they are is added to it.
    pub reason: String,
    pub area: Region,
    pub causes: Region,
    /// The cells whose candidates are to be shown.
    pub shown: Region,
    /// The box whose places are to be shown.
    pub slot: Option<usize>,
    pub working: Vec<Step>,
}

/// A technique at one site.
#[derive(Clone, Copy)]
pub struct Use {
    pub technique: &'static Technique,
    pub site: usize,
}

impl Use {
    pub fn find(self, board: &Board, state: &State) -> Vec<Change> {
        board.spend(10);
        (self.technique.find)(board, state, self.site)
    }

    /// Takes the step, if it is one in this state, and words it.
    pub fn tell(self, board: &Board, state: &mut State) -> Option<Step> {
        let changes = self.find(board, state);
        (!changes.is_empty()).then(|| self.step(board, state, &changes))
    }

    /// Makes and words `changes`, which are some or all of what it finds.
    pub fn step(self, board: &Board, state: &mut State, changes: &[Change]) -> Step {
        let Technique { name, level, tell, .. } = *self.technique;
        tell(board, state, self.site, changes).step(name, level, board, state, changes)
    }
}

impl Telling {
    /// The whole step, whose changes are made to the state.
    pub fn step(
        self,
        name: &str,
        level: Level,
        board: &Board,
        state: &mut State,
        changes: &[Change],
    ) -> Step {
        let before = state.clone();
        let is_impossible = !state.apply(board, changes);
        let candidates = |cell| (board.cell(cell), before.values[cell]);
        let shown = (self.shown - before.written) | (self.area & before.unmarked);
        let conclusion = conclusion(board, &before, state, changes, is_impossible);
        Step {
            technique: self.name.unwrap_or_else(|| name.to_owned()),
            level,
            nudge: self.nudge,
            pattern: self.pattern,
            reason: format!("{} {conclusion}", self.reason).trim().to_owned(),
            evidence: Evidence {
                area: board.cells(self.area),
                causes: board.cells(self.causes),
                candidates: shown.iter().map(candidates).collect(),
                places: self.slot.map_or(Vec::new(), |at| board.centres(at, before.places[at])),
            },
            outcome: outcome(board, &before, changes, (!is_impossible).then_some(state)),
            working: self.working,
        }
    }
}

/// There is no state `after` a step that fails.
fn outcome(board: &Board, before: &State, changes: &[Change], after: Option<&State>) -> Outcome {
    let mut outcome = Outcome { is_impossible: after.is_none(), ..Outcome::default() };
    for &change in changes {
        match change {
            Change::Cell(cell, kept) => match single(kept) {
                Some(value) => outcome.entries.push((board.cell(cell), Digit::new(value as u8))),
                None => outcome.narrowed.push((board.cell(cell), before.values[cell], kept)),
            },
            Change::Slot(slot, kept) => {
                outcome.excluded.extend(board.centres(slot, before.places[slot] & !kept));
                if change.is_move() {
                    outcome.boxes.extend(board.centres(slot, kept));
                } else if let Some(after) = after {
                    let filled = before.holding(after.sure[slot] - after.written, EMPTY);
                    outcome.narrowed.extend(filled.iter().map(|cell| {
                        (board.cell(cell), before.values[cell], before.values[cell] & !EMPTY)
                    }));
                }
            }
            Change::Impossible => {}
        }
    }
    outcome
}
