//! How a page lays a way of playing of its own over the board.

use super::controls::Controls;
use super::key_table::KeyList;
use super::keys::Command;
use super::pointer::Gesture;
use super::{Advice, BoardGame};
use leptos::prelude::*;
use madrigal_solver::Cell;

/// It coaches the player, has its own pad, and sees each key and gesture before the board does.
pub trait Guide: Send + Sync {
    /// Called once, as the board is made. Gives SVG to draw over the cells.
    fn start(&self, controls: Controls) -> AnyView;

    /// What to say and to light when no hint is on show.
    fn coaching(&self, game: &BoardGame) -> Option<Advice>;

    /// Classes for the board's element, each after a space.
    fn classes(&self, game: &BoardGame) -> String;

    fn decor(&self, game: &BoardGame, before: &BoardGame) -> Decor;

    /// Carries out a command, or leaves it to the board and gives `false`.
    fn obey(&self, controls: Controls, command: Command) -> bool;

    /// The same for a gesture.
    fn follow(&self, controls: Controls, gesture: Gesture) -> bool;

    fn pad(&self, controls: Controls) -> AnyView;

    fn keys(&self) -> KeyList;
}

/// What a guide or a hint adds to the drawing of a position.
#[derive(Clone, Default, PartialEq)]
pub struct Decor {
    /// The boxes that have just moved.
    pub animations: Vec<Animation>,
    /// The cells on which no centre can stand.
    pub ruled_out: Vec<Cell>,
    /// The cells in which a hint writes.
    pub overwritten: Vec<Cell>,
    /// Whether to outline the whole box of the selected cell.
    pub selects_boxes: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Animation {
    pub centre: Cell,
    /// Its name in the style sheet.
    pub class: &'static str,
    pub slid_from: Option<Cell>,
}

impl Animation {
    /// The offsets in cells that it needs: from `cell` to the centre of its box, or to where it
    /// was before the box slid.
    pub(super) fn style(self, cell: Cell) -> String {
        let (from, to) = self.slid_from.map_or((cell, self.centre), |was| (self.centre, was));
        let by = |from: u8, to: u8| i32::from(to) - i32::from(from);
        format!("--x:{};--y:{}", by(from.column, to.column), by(from.row, to.row))
    }
}
