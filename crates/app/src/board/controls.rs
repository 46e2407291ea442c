//! What each command and gesture does to a game.

use super::LiveGame;
use super::advice::{Advising, Helpers};
use super::dialogs::Dialogs;
use super::keys::Command;
use super::pointer::Gesture;
use crate::browser::storage;
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::game::{BoxEdit, Edit, Move, Pencil, Position, Refusal};
use madrigal_solver::history::Game;

/// The key in storage that is set while breaks are switched off, on every board.
const BREAKS_OFF: &str = "breaks-off";

/// A game with everything about it that undo does not restore.
#[derive(Clone, Copy)]
pub struct Controls {
    pub game: LiveGame,
    pub helpers: StoredValue<Helpers>,
    pub advising: Advising,
    pub pencil: RwSignal<Option<Pencil>>,
    /// Whether taps and drags mark cells empty, while copies are being placed.
    pub marking_empty: RwSignal<bool>,
    pub shows_breaks: RwSignal<bool>,
    pub dialogs: Dialogs,
    pub is_replaying: RwSignal<bool>,
    /// How many moves of the replay are on show.
    pub replay_step: RwSignal<usize>,
    /// The move that a drag would make if it ended now.
    pending: RwSignal<Option<Move>>,
    /// The cell on which a box was picked up.
    held: StoredValue<Option<Cell>>,
}

impl Controls {
    pub fn new(game: LiveGame, helpers: Helpers) -> Self {
        Self {
            game,
            helpers: StoredValue::new(helpers),
            advising: Advising::new(game),
            pencil: RwSignal::new(None),
            marking_empty: RwSignal::new(false),
            shows_breaks: RwSignal::new(storage::get(BREAKS_OFF).is_none()),
            dialogs: Dialogs::default(),
            is_replaying: RwSignal::new(false),
            replay_step: RwSignal::new(0),
            pending: RwSignal::new(None),
            held: StoredValue::new(None),
        }
    }

    /// The position to draw: a replay's, or the game's with any drag in progress.
    pub fn shown(self) -> Position {
        if self.is_replaying.get() {
            let record = self.game.record.read();
            let count = record.attempt_start() + self.replay_step.get();
            return record.history.after(count.min(record.history.cursor()));
        }
        let position = self.game.position().get();
        self.pending.read().as_ref().and_then(|mv| position.apply(mv)).unwrap_or(position)
    }

    /// Readies the game for the player's next step, and gives its position.
    pub fn begin(self) -> Position {
        self.game.message.set(None);
        self.game.catch_up();
        let position = self.game.position().get_untracked();
        self.game.selection.keep_within(position.size());
        position
    }

    pub fn obey(self, command: Command) {
        if self.is_replaying.get_untracked() {
            return self.is_replaying.set(command != Command::Escape);
        }
        self.let_go();
        let position = self.begin();
        let Self { game, advising, pencil, .. } = self;
        if command == Command::Escape {
            advising.dismiss();
            self.marking_empty.set(false);
        }
        if position.is_placing_copies() && self.obey_with_boxes(command, &position) {
            return;
        }
        let edit = |edit| self.attempt(position.edit(&game.selection.now().0, edit));
        match (command, pencil.get_untracked()) {
            (Command::Digit(digit), None) => edit(Edit::Digit(digit)),
            (Command::Digit(digit), Some(pencil)) => edit(Edit::Mark(pencil, digit)),
            (Command::Mark(digit), Some(Pencil::Centre)) => edit(Edit::Mark(Pencil::Corner, digit)),
            (Command::Mark(digit), _) => edit(Edit::Mark(Pencil::Centre, digit)),
            (Command::Erase | Command::Blank, _) => edit(Edit::Erase),
            (Command::Empty, _) => edit(Edit::Empty),
            (Command::Frame, _) => edit(Edit::Frame),
            (Command::Shade, _) => edit(Edit::Shade),
            (Command::Pencil, None) => pencil.set(Some(Pencil::Centre)),
            (Command::Pencil, Some(Pencil::Centre)) => pencil.set(Some(Pencil::Corner)),
            (Command::Pencil, Some(Pencil::Corner)) => pencil.set(None),
            (Command::Undo, _) => self.travel(-1),
            (Command::Redo, _) => self.travel(1),
            (Command::Hint, _) => self.hint(),
            (Command::Help, _) => self.dialogs.keys.set(true),
            (Command::Enter, _) if position.found_box().is_some() => game.play(Move::KeepBox),
            _ => _ = game.selection.obey(command, position.size()),
        }
    }

    /// Carries out a command that means something else while copies are placed, if this is one.
    fn obey_with_boxes(self, command: Command, position: &Position) -> bool {
        let selection = self.game.selection;
        let (cells, cursor) = selection.now();
        let in_box = !cells.is_empty() && position.box_at(cursor).is_some();
        let edit = match command {
            Command::Enter | Command::Frame => BoxEdit::Put,
            Command::Digit(digit) if digit.get() == 2 && !in_box => BoxEdit::Put,
            Command::Reorient(way) => BoxEdit::Reorient(way),
            Command::Erase if in_box => BoxEdit::Remove,
            Command::Arrow { down, right, shift: true } if in_box => BoxEdit::Shift { down, right },
            Command::Digit(_) | Command::Mark(_) | Command::Pencil => {
                self.game.say("Here you place whole boxes. Enter puts down a 2, or fills a frame.");
                return true;
            }
            _ => return false,
        };
        let made = match edit {
            BoxEdit::Put if cells.is_empty() => Err(Refusal::NoSelection),
            _ if cells.is_empty() => Err(Refusal::NoBox),
            _ => position.edit_box(cursor, edit),
        };
        if let (BoxEdit::Shift { .. }, Ok(mv)) = (edit, &made) {
            self.follow_box(position, mv);
            selection.focus(true);
        }
        self.attempt(made);
        true
    }

    pub fn follow(self, gesture: Gesture) {
        if self.is_replaying.get_untracked() {
            return;
        }
        let position = self.begin();
        let selection = self.game.selection;
        if !position.is_placing_copies() {
            return selection.follow(gesture, &position);
        }
        let marking_empty = self.marking_empty.get_untracked();
        match (gesture, self.held.get_value()) {
            (Gesture::Tap { cell, .. }, _) => {
                selection.select([cell]);
                self.attempt(if marking_empty && position.box_at(cell).is_none() {
                    position.edit(&[cell], Edit::Empty)
                } else {
                    position.edit_box(cell, BoxEdit::Put)
                });
            }
            (Gesture::DragFrom { cell, .. }, _) => {
                selection.select([cell]);
                let is_box = !marking_empty && position.box_at(cell).is_some();
                self.held.set_value((is_box || marking_empty).then_some(cell));
            }
            (Gesture::DragTo(_), Some(_)) if marking_empty => {
                selection.follow(gesture, &position);
                self.pending.set(position.edit(&selection.now().0, Edit::Empty).ok());
            }
            (Gesture::DragTo(to), Some(from)) => self.drag_box(&position, from, to),
            (Gesture::DragTo(_), None) => {}
            (Gesture::Drop, _) => {
                if let Some(mv) = self.let_go() {
                    self.game.play(mv);
                }
            }
            (Gesture::Cancel, _) => _ = self.let_go(),
        }
    }

    fn drag_box(self, position: &Position, from: Cell, to: Cell) {
        let by = |from: u8, to: u8| to as i8 - from as i8;
        let shift =
            BoxEdit::Shift { down: by(from.row, to.row), right: by(from.column, to.column) };
        match position.edit_box(from, shift) {
            Ok(mv) => {
                self.follow_box(position, &mv);
                self.pending.set(Some(mv));
            }
            Err(Refusal::NoChange) => {
                self.game.selection.select([from]);
                self.pending.set(None);
            }
            // It waits at its last place until it is clear of the other centre.
            Err(_) => {}
        }
    }

    /// Keeps the cursor on a box that `mv` shifts.
    fn follow_box(self, position: &Position, mv: &Move) {
        let centres = position.apply(mv).map(|next| next.centres()).unwrap_or_default();
        self.game.selection.select(centres.into_iter().filter(|&at| !position.is_centre(at)));
    }

    /// Ends any drag, and gives the move that it would have made.
    fn let_go(self) -> Option<Move> {
        self.held.set_value(None);
        self.pending.write().take()
    }

    fn attempt(self, made: Result<Move, Refusal>) {
        match made {
            Ok(mv) => {
                self.advising.dismiss();
                self.game.play(mv);
            }
            Err(Refusal::NoChange) => {}
            Err(refusal) => self.game.say(refusal.to_string()),
        }
    }

    /// Undoes a move, or redoes one.
    fn travel(self, by: isize) {
        self.advising.dismiss();
        self.game.change(|record| {
            record.history.seek(record.history.cursor().saturating_add_signed(by));
        });
    }

    fn hint(self) {
        if untrack(|| self.advising.has_more()) {
            self.advising.show_next();
        } else if let Some(adviser) = self.helpers.get_value().hint {
            self.advising.ask(&adviser);
        }
    }

    pub fn show_breaks(self, on: bool) {
        self.shows_breaks.set(on);
        if on { storage::remove(BREAKS_OFF) } else { _ = storage::set(BREAKS_OFF, "yes") }
    }

    pub fn start_replay(self) {
        self.advising.dismiss();
        self.replay_step.set(0);
        self.is_replaying.set(true);
    }

    pub fn restart(self) {
        let seconds = self.game.record.read_untracked().seconds;
        let restart = Move::Restart { seconds };
        if self.game.position().read_untracked().apply(&restart).is_none() {
            return self.game.say("The board is at its start already.");
        }
        self.attempt(Ok(restart));
        self.game.say("The board is back at its start. Undo brings your game back.");
    }
}
