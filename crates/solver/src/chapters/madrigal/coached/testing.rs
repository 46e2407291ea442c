//! Guided and Hard games for tests.

use super::{BoxEdit, Coached, CoachedMove, Stage};
use crate::Cell;
use crate::base::history::{Game, History};
use crate::base::rng::Rng;
use crate::puzzle::game::testing::{cell, pick, random_request, writing};
use crate::puzzle::game::{Edit, Playable};
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::tile::{Reorientation, obeying};

pub fn box_edited(game: &Coached, name: &str, edit: BoxEdit) -> Coached {
    game.apply(&game.edit_box(cell(name), edit).unwrap()).unwrap()
}

/// A game at the start of Guided's second stage, with `own` as the player's box.
pub fn second_stage(own: &str) -> History<Coached> {
    let mut history = History::new(Coached::guided());
    history.play(writing(history.now().position(), own).into());
    history.play(CoachedMove::KeepBox);
    history
}

pub fn placing(own: &str) -> Coached {
    second_stage(own).now().clone()
}

/// What a random key on random cells asks for, unless it is refused.
pub fn random_move(game: &Coached, rng: &mut Rng) -> Option<CoachedMove> {
    let (cells, edit): (Vec<Cell>, _) = random_request(game.position(), rng);
    if !game.is_placing_copies() {
        return game.edit(&cells, edit).ok();
    }
    let reorient = BoxEdit::Reorient(pick(&Reorientation::ALL, rng));
    let shift = BoxEdit::Shift { down: pick(&[-2, 0, 1], rng), right: pick(&[-1, 0, 3], rng) };
    let edit = pick(&[BoxEdit::Put, BoxEdit::Put, reorient, shift, BoxEdit::Remove], rng);
    match rng.below(8) {
        0 => game.edit(&cells, Edit::Empty).ok(),
        _ => game.edit_box(cells[0], edit).ok(),
    }
}

/// A game of that many random moves, the last few undone. A Guided one reaches its second stage.
pub fn random_game(start: Coached, moves: usize, rng: &mut Rng) -> History<Coached> {
    let mut history = History::new(start);
    while history.cursor() < moves {
        if history.now().stage() == Stage::FindBox && history.cursor() == 10 {
            let own = pick(&obeying(NeighbourRules::ALL), rng);
            history.play(writing(history.now().position(), &own.to_string()).into());
            history.play(CoachedMove::KeepBox);
        } else if let Some(mv) = random_move(history.now(), rng) {
            assert!(history.play(mv), "an edit gave a move that cannot be made");
        }
    }
    history.seek(history.cursor().saturating_sub(rng.below(3)));
    history
}
