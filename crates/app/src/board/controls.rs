//! What each command and gesture does to a game.

use super::advice::{Advising, Helpers};
use super::dialogs::Dialogs;
use super::keys::Command;
use super::pointer::Gesture;
use super::{BoardGame, BoardMove, Guide, LiveGame};
use crate::browser::storage;
use leptos::prelude::*;
use madrigal_solver::game::{Edit, Move, Pencil, Playable, Refusal};
use madrigal_solver::history::Game;
use std::sync::Arc;

/// The key in storage that is set while breaks are switched off, on every board.
const BREAKS_OFF: &str = "breaks-off";

const AT_REST: &str = "A solved board stays as it is. Undo, or Restart under More, to play on.";

/// A game with everything about it that undo does not restore.
#[derive(Clone, Copy)]
pub struct Controls {
    pub game: LiveGame,
    pub helpers: StoredValue<Helpers>,
    pub advising: Advising,
    pub pencil: RwSignal<Option<Pencil>>,
    pub shows_breaks: RwSignal<bool>,
    pub dialogs: Dialogs,
    pub is_replaying: RwSignal<bool>,
    /// How many moves of the replay are on show.
    pub replay_step: RwSignal<usize>,
    /// The move that a drag would make if it ended now.
    pub pending: RwSignal<Option<BoardMove>>,
}

impl Controls {
    pub fn new(game: LiveGame, helpers: Helpers) -> Self {
        Self {
            game,
            helpers: StoredValue::new(helpers),
            advising: Advising::new(game),
            pencil: RwSignal::new(None),
            shows_breaks: RwSignal::new(storage::get(BREAKS_OFF).is_none()),
            dialogs: Dialogs::default(),
            is_replaying: RwSignal::new(false),
            replay_step: RwSignal::new(0),
            pending: RwSignal::new(None),
        }
    }

    pub fn guide(self) -> Option<Arc<dyn Guide>> {
        self.helpers.read_value().guide.clone()
    }

    /// The game to draw: a replay's, or the player's with any drag in progress.
    pub fn shown(self) -> BoardGame {
        if self.is_replaying.get() {
            let record = self.game.record.read();
            let count = record.attempt_start() + self.replay_step.get();
            return record.history.after(count.min(record.history.cursor()));
        }
        let now = self.game.now().get();
        self.pending.read().as_ref().and_then(|mv| now.apply(mv)).unwrap_or(now)
    }

    /// Readies the game for the player's next step, and gives it as it stands.
    pub fn begin(self) -> BoardGame {
        self.game.message.set(None);
        self.game.catch_up();
        let now = self.game.now().get_untracked();
        self.game.selection.keep_within(now.position().size());
        now
    }

    pub fn obey(self, command: Command) {
        if self.is_replaying.get_untracked() {
            return self.is_replaying.set(command != Command::Escape);
        }
        self.pending.set(None);
        let now = self.begin();
        let Self { game, advising, pencil, .. } = self;
        if command == Command::Escape {
            advising.dismiss();
        }
        if self.guide().is_some_and(|guide| guide.obey(self, command)) {
            return;
        }
        let edit = |edit| self.attempt(now.edit(&game.selection.now().0, edit));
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
            _ => _ = game.selection.obey(command, now.position().size()),
        }
    }

    pub fn follow(self, gesture: Gesture) {
        if self.is_replaying.get_untracked() {
            return;
        }
        let now = self.begin();
        // A solved board is at rest, and a swipe over it belongs to the page.
        if !now.is_solved() && !self.guide().is_some_and(|guide| guide.follow(self, gesture)) {
            self.game.selection.follow(gesture, now.position());
        }
    }

    /// Makes the move, or says why there is none.
    pub fn attempt(self, made: Result<BoardMove, Refusal>) {
        match made {
            Ok(_) if self.game.now().read_untracked().is_solved() => self.game.say(AT_REST),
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
        let restart = Move::Restart { seconds }.into();
        if self.game.now().read_untracked().apply(&restart).is_none() {
            return self.game.say("The board is at its start already.");
        }
        self.advising.dismiss();
        self.game.play(restart);
        self.game.say("The board is back at its start. Undo brings your game back.");
    }
}
