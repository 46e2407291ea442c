//! The game that the reader of an embed left on an earlier day.

use super::results::game_name;
use crate::board::BoardGame;
use crate::browser::{host_copy, storage};
use madrigal_solver::daily::{Date, Pick};
use madrigal_solver::game::SavedGame;
use madrigal_solver::ladder::Level;
use madrigal_solver::puzzle::reconcile::Save;

const DAYS_REMEMBERED: i32 = 366;

/// The date of the last game that was begun before `today`, unless it is solved. Older ones are
/// not offered, since the reader has moved on from them. `save` is the host's name for its saves.
pub fn left_unfinished(level: Level, today: Date, save: &str) -> Option<Date> {
    let is_solved = |date| {
        let key = format!("game/{}", game_name(Pick::Day { date, level }, save));
        let copies = [storage::get(&key), host_copy::get(&key)].into_iter().flatten();
        let games = copies.filter_map(|text| SavedGame::<BoardGame>::decode(&text).ok());
        games.map(|game| game.history.now().is_solved()).max()
    };
    let mut days = (1..=DAYS_REMEMBERED).filter_map(|back| today.plus(-back));
    let (date, is_solved) = days.find_map(|date| Some((date, is_solved(date)?)))?;
    (!is_solved).then_some(date)
}
