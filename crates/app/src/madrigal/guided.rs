//! Guided on the board: its coaching, and the taps and keys that put down, turn and move boxes.

use super::own_box::OwnBox;
use super::pad::GuidedPad;
use crate::board::controls::Controls;
use crate::board::key_table::KeyList;
use crate::board::pointer::Gesture;
use crate::board::{Advice, Animation, Command, Decor, Guide, LiveGame};
use crate::remount::remount_on;
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::game::{Edit, Playable, Refusal};
use madrigal_solver::hints::{Coaching, coaching};
use madrigal_solver::history::Game;
use madrigal_solver::madrigal::coached::{
    BoxEdit, BoxRefusal, Coached, CoachedMove, Motion, Stage, last_copy,
};
use madrigal_solver::puzzle::tile::{Reorientation, box_around, is_in_box};
use std::sync::Arc;

const KEYS: KeyList = &[
    ("Arrows", "Move. With Shift, move the selected box"),
    ("1 to 9", "Write a digit in the first box"),
    ("Enter", "Put down a 2, or fill its frame"),
    ("R, Shift+R", "Turn the box by a quarter, or by a half"),
    ("M, F", "Mirror it, or flip it"),
    ("Delete", "Erase the digit, or remove the box"),
    ("Space", "Mark as empty"),
    ("Esc", "Cancel a drag, and select nothing"),
];

/// The guide that `game` needs, if it is a Guided one. A link can bring one to any board.
pub fn guide(game: LiveGame) -> Option<Arc<dyn Guide>> {
    let guided = Guided { marking_empty: RwSignal::new(false), held: StoredValue::new(None) };
    game.now().read_untracked().is_guided().then(|| Arc::new(guided) as _)
}

struct Guided {
    /// Whether taps and drags mark cells empty, while copies are being placed.
    marking_empty: RwSignal<bool>,
    /// The cell on which a box was picked up.
    held: StoredValue<Option<Cell>>,
}

impl Guide for Guided {
    fn start(&self, controls: Controls) -> AnyView {
        keep_the_selection_on_the_box_in_play(controls);
        let arriving = move || match controls.game.now().read().stage() {
            Stage::PlaceCopies(own) if controls.game.position().read().centres().is_empty() => {
                Some(own)
            }
            _ => None,
        };
        remount_on(arriving, |own| {
            own.map(|tile| view! { <g class="arriving"><OwnBox tile /></g> })
        })
    }

    fn coaching(&self, game: &Coached) -> Option<Advice> {
        coaching(game).map(|it| Advice { cells: it.cells(game), ..Advice::saying(it.to_string()) })
    }

    fn classes(&self, game: &Coached) -> String {
        let flags = [
            (" guided", true),
            (" finding", game.stage() == Stage::FindBox),
            (" found", game.found_box().is_some()),
            (" placing", game.is_placing_copies()),
            (" marking-empty", self.marking_empty.get()),
        ];
        flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0).collect()
    }

    fn decor(&self, game: &Coached, before: &Coached) -> Decor {
        Decor {
            overwritten: Vec::new(),
            animations: game.motions_since(before).into_iter().map(animation).collect(),
            ruled_out: game.ruled_out(),
            selects_boxes: game.is_placing_copies(),
        }
    }

    fn obey(&self, controls: Controls, command: Command) -> bool {
        let (game, selection) = (controls.game.now().get_untracked(), controls.game.selection);
        self.held.set_value(None);
        let (cells, cursor) = selection.now();
        let in_box = !cells.is_empty() && game.position().box_at(cursor).is_some();
        let edit = match command {
            Command::Escape => {
                self.marking_empty.set(false);
                return false;
            }
            Command::Enter if game.found_box().is_some() => {
                controls.game.play(CoachedMove::KeepBox);
                return true;
            }
            _ if !game.is_placing_copies() => return false,
            Command::Enter | Command::Frame => putting(controls),
            Command::Digit(digit) if digit.get() == 2 && !in_box => BoxEdit::Put,
            Command::Reorient(way) => BoxEdit::Reorient(way),
            Command::Erase if in_box => BoxEdit::Remove,
            Command::Arrow { down, right, shift: true } if in_box => BoxEdit::Shift { down, right },
            Command::Digit(_) | Command::Mark(_) | Command::Pencil => {
                let remark = "Here you place whole boxes. Enter puts down a 2, or fills a frame.";
                controls.game.say(remark);
                return true;
            }
            Command::Arrow { .. } if untrack(|| lit_box(controls)).is_some() => {
                controls.advising.dismiss();
                return false;
            }
            _ => return false,
        };
        let made = match edit {
            BoxEdit::Put | BoxEdit::Fill(_) => {
                selection.select([cursor]);
                game.edit_box(cursor, edit)
            }
            _ if cells.is_empty() => Err(BoxRefusal::NoBox),
            _ => game.edit_box(cursor, edit),
        };
        if let (BoxEdit::Shift { .. }, Ok(mv)) = (edit, &made) {
            follow_box(controls, &game, mv);
            selection.focus(true);
        }
        attempt(controls, made);
        true
    }

    fn follow(&self, controls: Controls, gesture: Gesture) -> bool {
        let (game, selection) = (controls.game.now().get_untracked(), controls.game.selection);
        if !game.is_placing_copies() {
            return false;
        }
        let marking_empty = self.marking_empty.get_untracked();
        let is_free = |cell| game.position().box_at(cell).is_none();
        match (gesture, self.held.get_value()) {
            (Gesture::Tap { cell, .. }, _) => {
                selection.select([cell]);
                if untrack(|| lit_box(controls)).is_some_and(|lit| !is_in_box(cell, lit)) {
                    controls.advising.dismiss();
                }
                if marking_empty && is_free(cell) {
                    controls.attempt(game.edit(&[cell], Edit::Empty));
                } else if let Some(centre) = stuck_frame(&game, cell) {
                    attempt(controls, game.edit_box(centre, shifting(centre, cell)));
                } else {
                    attempt(controls, game.edit_box(cell, putting(controls)));
                }
            }
            (Gesture::DragFrom { cell, .. }, _) => {
                selection.select([cell]);
                self.held.set_value((marking_empty || !is_free(cell)).then_some(cell));
            }
            (Gesture::DragTo(_), Some(_)) if marking_empty => {
                selection.follow(gesture, game.position());
                controls.pending.set(game.edit(&selection.now().0, Edit::Empty).ok());
            }
            (Gesture::DragTo(to), Some(from)) => drag_box(controls, &game, from, to),
            (Gesture::DragTo(_), None) => {}
            (Gesture::Drop | Gesture::Cancel, _) => {
                self.held.set_value(None);
                let pending = controls.pending.write().take();
                if let Some(mv) = pending.filter(|_| gesture == Gesture::Drop) {
                    controls.game.play(mv);
                }
            }
        }
        true
    }

    fn pad(&self, controls: Controls) -> AnyView {
        view! { <GuidedPad controls marking_empty=self.marking_empty /> }.into_any()
    }

    fn keys(&self) -> KeyList {
        KEYS
    }
}

/// A frame is filled the way round of the last copy, which saves turning it again.
fn putting(controls: Controls) -> BoxEdit {
    last_copy(&controls.game.record.read_untracked().history).map_or(BoxEdit::Put, BoxEdit::Fill)
}

/// The centre of the box that the hint on show is about, if it is about one.
fn lit_box(controls: Controls) -> Option<Cell> {
    let (lit, position) = (controls.advising.shown()?.cells, controls.game.position().read());
    let mut boxes = lit.iter().rev().filter_map(|&cell| position.box_at(cell));
    boxes.find(|&centre| {
        box_around(centre).iter().all(|cell| lit.contains(cell))
            || lit.iter().all(|&cell| is_in_box(cell, centre))
    })
}

/// The pad turns the selected box, so that must be the one that has just changed or been lit.
fn keep_the_selection_on_the_box_in_play(controls: Controls) {
    let selection = controls.game.selection;
    Effect::new(move |before: Option<Coached>| {
        let (now, lit) = (controls.game.now().get(), lit_box(controls));
        let before = before.as_ref().unwrap_or(&now);
        let mut in_play = Vec::from_iter(lit.filter(|_| now.is_placing_copies()));
        if in_play.is_empty() {
            in_play.extend(now.motions_since(before).into_iter().map(|(centre, _)| centre));
        }
        let selected = selection.now().0.last().and_then(|&cell| now.position().box_at(cell));
        if now.stage() != before.stage() {
            selection.clear();
        } else if !in_play.is_empty() && selected.is_none_or(|centre| !in_play.contains(&centre)) {
            selection.select(in_play.pop());
        }
        now
    });
}

fn attempt(controls: Controls, made: Result<CoachedMove, BoxRefusal>) {
    match made {
        Ok(mv) => controls.attempt(Ok(mv)),
        Err(BoxRefusal::Board(refusal)) => controls.attempt(Err(refusal)),
        Err(refusal) => controls.game.say(refusal.to_string()),
    }
}

/// The centre of an unfilled frame round `cell`, while the boxes that are down are stuck.
/// A tap beside its 2 then moves it, and does not fill it.
fn stuck_frame(game: &Coached, cell: Cell) -> Option<Cell> {
    let is_stuck = matches!(coaching(game)?, Coaching::TestTheBoxes(_) | Coaching::NoRoom { .. });
    game.position().box_at(cell).filter(|&at| is_stuck && at != cell && game.copy_at(at).is_none())
}

fn shifting(from: Cell, to: Cell) -> BoxEdit {
    let by = |from: u8, to: u8| to as i8 - from as i8;
    BoxEdit::Shift { down: by(from.row, to.row), right: by(from.column, to.column) }
}

fn drag_box(controls: Controls, game: &Coached, from: Cell, to: Cell) {
    match game.edit_box(from, shifting(from, to)) {
        Ok(mv) => {
            follow_box(controls, game, &mv);
            controls.pending.set(Some(mv));
        }
        Err(BoxRefusal::Board(Refusal::NoChange)) => {
            controls.game.selection.select([from]);
            controls.pending.set(None);
        }
        // It waits at its last place until it is clear of the other centre.
        Err(_) => {}
    }
}

/// Keeps the cursor on a box that `mv` shifts.
fn follow_box(controls: Controls, game: &Coached, mv: &CoachedMove) {
    let centres = game.apply(mv).map(|next| next.position().centres()).unwrap_or_default();
    controls
        .game
        .selection
        .select(centres.into_iter().filter(|&at| !game.position().is_centre(at)));
}

fn animation((centre, motion): (Cell, Motion)) -> Animation {
    let (class, slid_from) = match motion {
        Motion::Appeared => ("appears", None),
        Motion::Filled => ("fills", None),
        Motion::Slid { from } => ("slides", Some(from)),
        Motion::TurnedBack => ("turns-back", None),
        Motion::Reoriented(Reorientation::Turn) => ("turns", None),
        Motion::Reoriented(Reorientation::HalfTurn) => ("half-turns", None),
        Motion::Reoriented(Reorientation::Mirror) => ("mirrors", None),
        Motion::Reoriented(Reorientation::Flip) => ("flips", None),
    };
    Animation { centre, class, slid_from }
}
