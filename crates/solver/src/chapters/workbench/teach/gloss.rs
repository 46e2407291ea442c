//! A few words for what a hint writes or draws, for a player who has not met it before.

use super::Press;
use super::steps::LONGEST;
use crate::Cell;

/// Adds each remark to the first press that needs it and has room for it.
pub fn add(presses: &mut [Press], is_early_in_game: bool) {
    let mut remark = |words: &dyn Fn(&Press) -> Option<String>| {
        presses.iter_mut().find_map(|press| {
            let text = format!("{} {}", press.text, words(press)?);
            (text.chars().count() <= LONGEST).then(|| press.text = text)
        })
    };
    remark(&|press| {
        (!press.picture.filled.is_empty()).then(|| "A ? marks a cell with some digit.".into())
    });
    if is_early_in_game {
        remark(&|press| {
            let mut words = press.text.split(|it: char| !it.is_alphanumeric());
            let cell: Cell = words.find_map(|word| word.parse().ok())?;
            Some(format!("({cell} is row {}, column {}.)", cell.row + 1, cell.column + 1))
        });
        remark(&|press| press.play().map(|_| "That is now on the board.".into()));
    }
}
