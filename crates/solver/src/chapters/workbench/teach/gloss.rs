//! A few words for what a hint writes or draws, for a player who has not met it before.

use super::picture::EMPTY;
use super::steps::LONGEST;
use super::{Fate, Press};
use crate::Cell;

/// Each gives its remark if the press calls for it.
const REMARKS: [fn(&Press) -> Option<String>; 6] = [
    |press| {
        let mut words = press.text.split(|it: char| !it.is_alphanumeric());
        let cell: Cell = words.find_map(|word| word.parse().ok())?;
        Some(format!("({cell} is row {}, column {}.)", cell.row + 1, cell.column + 1))
    },
    |press| {
        (!press.picture.causes.is_empty())
            .then(|| "Orange frames mark the cells that matter.".into())
    },
    |press| (!press.picture.filled.is_empty()).then(|| "A “?” stands for an unknown digit.".into()),
    |press| {
        let may_be_empty = press.picture.values.iter().any(|drawn| drawn.1 & EMPTY != 0);
        may_be_empty.then(|| "A small × stands for “empty”.".into())
    },
    |press| {
        let is_ruling_out = press.picture.places.iter().any(|place| place.1 == Fate::Excluded);
        is_ruling_out.then(|| "Green places stay, and red places are ruled out.".into())
    },
    |press| (!press.play.is_empty()).then(|| "That is now on the board.".into()),
];

/// Remembers which remarks a player has had, so that each is made once.
#[derive(Default)]
pub struct Glosses([bool; REMARKS.len()]);

impl Glosses {
    /// Adds each new remark to the first of the ladder's presses that needs it and has room for it.
    pub fn add(&mut self, presses: &mut [Press]) {
        for press in presses.iter_mut().filter(|press| !press.picture.area.is_empty()) {
            for (remark, is_made) in REMARKS.iter().zip(&mut self.0).filter(|it| !*it.1) {
                let text = remark(press).map(|words| format!("{} {words}", press.text));
                if let Some(text) = text.filter(|text| text.chars().count() <= LONGEST) {
                    (press.text, *is_made) = (text, true);
                }
            }
        }
    }
}
