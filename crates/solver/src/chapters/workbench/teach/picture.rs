//! What to draw over the board for a step of the ladder.

use crate::Cell;
use crate::puzzle::ladder::Step;
use crate::puzzle::rules::Values;
use serde::{Deserialize, Serialize};

/// The value of an empty cell.
pub(super) const EMPTY: Values = 1;

/// Nine digits, or none.
const ANYTHING: Values = 0x3ff;

/// The most values that are drawn in a cell which a step only changes, and does not rest on.
const MOST_VALUES: u32 = 6;

/// What a step says of a place for a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Open,
    Kept,
    Excluded,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub area: Vec<Cell>,
    pub causes: Vec<Cell>,
    /// Cells that are known to hold some digit.
    pub filled: Vec<Cell>,
    /// The values to draw in a cell, and those of them to strike out.
    pub values: Vec<(Cell, Values, Values)>,
    /// Places for a box, by their centres.
    pub places: Vec<(Cell, Fate)>,
    /// The cells that the step settles, with 0 for an empty one.
    pub entries: Vec<(Cell, u8)>,
    pub boxes: Vec<Cell>,
    /// What earlier steps of a supposition would settle.
    pub ghosts: Vec<(Cell, u8)>,
    pub ghost_boxes: Vec<Cell>,
    /// Whether the step is part of a supposition, so that what it settles is only imagined.
    pub is_imagined: bool,
    pub is_impossible: bool,
}

impl Picture {
    /// Only where to look.
    pub fn nudge(step: &Step) -> Self {
        Self { area: step.evidence.area.clone(), ..Self::default() }
    }

    /// What the step rests on.
    pub fn pattern(step: &Step) -> Self {
        let evidence = &step.evidence;
        let mut picture = Self {
            causes: evidence.causes.clone(),
            places: evidence.places.iter().map(|&centre| (centre, Fate::Open)).collect(),
            ..Self::nudge(step)
        };
        for &(cell, values) in &evidence.candidates {
            // Three rows of values would hide a clue, so such a cell shows what it lacks.
            match values.count_ones() {
                ..=8 => picture.values.push((cell, values, 0)),
                9 => picture.narrow(cell, ANYTHING, values),
                _ => {}
            }
        }
        picture
    }

    /// That, with what follows from it.
    pub fn conclusion(step: &Step) -> Self {
        let (mut picture, outcome) = (Self::pattern(step), &step.outcome);
        for &(cell, had, kept) in &outcome.narrowed {
            picture.narrow(cell, had, kept);
        }
        for &(cell, digit) in &outcome.entries {
            picture.clear(cell);
            picture.entries.push((cell, digit.map_or(0, |digit| digit.get())));
        }
        let others = outcome.excluded.iter().filter(|it| !step.evidence.places.contains(it));
        picture.places.extend(others.map(|&centre| (centre, Fate::Open)));
        // Places that the step only rests on have been seen, and would hide what it finds.
        let is_about_places = !outcome.excluded.is_empty() || outcome.is_impossible;
        picture.places.retain(|place| is_about_places && !outcome.boxes.contains(&place.0));
        for (centre, fate) in &mut picture.places {
            if outcome.excluded.contains(centre) {
                *fate = Fate::Excluded;
            } else if !outcome.excluded.is_empty() {
                *fate = Fate::Kept;
            }
        }
        Self { boxes: outcome.boxes.clone(), is_impossible: outcome.is_impossible, ..picture }
    }

    /// The last of these steps of a supposition, over what those before it would settle.
    pub fn supposing(working: &[Step]) -> Self {
        working.iter().map(Self::conclusion).fold(Self::default(), |before, picture| Self {
            ghosts: [before.ghosts, before.entries].concat(),
            ghost_boxes: [before.ghost_boxes, before.boxes].concat(),
            is_imagined: true,
            ..picture
        })
    }

    /// The cells in which it writes, whose own digits and marks would show through.
    pub fn overwritten(&self) -> Vec<Cell> {
        let settled = self.entries.iter().chain(&self.ghosts).map(|entry| entry.0);
        settled.chain(self.values.iter().map(|it| it.0)).chain(self.filled.clone()).collect()
    }

    fn clear(&mut self, cell: Cell) {
        self.values.retain(|drawn| drawn.0 != cell);
        self.filled.retain(|&drawn| drawn != cell);
    }

    fn narrow(&mut self, cell: Cell, had: Values, kept: Values) {
        let lost = had & !kept;
        let is_drawn = self.values.contains(&(cell, had, 0));
        self.clear(cell);
        if lost == EMPTY && !is_drawn {
            self.filled.push(cell);
        } else if is_drawn || had.count_ones() <= MOST_VALUES {
            self.values.push((cell, had, lost));
        } else if lost.count_ones() < kept.count_ones() {
            self.values.push((cell, lost, lost));
        } else {
            self.values.push((cell, kept, 0));
        }
    }
}
