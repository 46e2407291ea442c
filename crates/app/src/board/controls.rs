//! What each command and gesture does to a game.

use super::advice::{Advising, Helpers};
use super::dialogs::Dialogs;
use super::input_mode::{InputMode, Tool};
use super::keys::Command;
use super::pointer::Gesture;
use super::{BoardGame, BoardMove, Guide, LiveGame};
use crate::browser::storage;
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::game::{Edit, Move, Pencil, Playable, Refusal, Side};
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
    pub mode: InputMode,
    /// Whether the board is hidden and its clock stopped.
    pub is_paused: RwSignal<bool>,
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
            mode: if helpers.guide.is_some() { InputMode::default() } else { InputMode::stored() },
            helpers: StoredValue::new(helpers),
            advising: Advising::new(game),
            is_paused: RwSignal::new(false),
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
        self.is_paused.maybe_update(std::mem::take);
        self.game.message.set(None);
        self.game.catch_up();
        let now = self.game.now().get_untracked();
        self.game.selection.keep_within(now.position().size());
        now
    }

    pub fn obey(self, command: Command) {
        if self.is_paused.get_untracked() {
            if command == Command::Escape {
                self.resume();
            }
            return;
        }
        if self.is_replaying.get_untracked() {
            return self.is_replaying.set(command != Command::Escape);
        }
        self.pending.set(None);
        let now = self.begin();
        let Self { game, advising, mode: InputMode { tool, .. }, .. } = self;
        if command == Command::Escape {
            advising.dismiss();
        }
        if self.guide().is_some_and(|guide| guide.obey(self, command)) {
            return;
        }
        let edit = |edit| self.attempt(now.edit(&game.selection.now().0, edit));
        let write = |tool, digit| match tool {
            Tool::Digit | Tool::Pen => edit(Edit::Digit(digit)),
            Tool::Pencil(pencil) => edit(Edit::Mark(pencil, digit)),
            Tool::Shade => edit(Edit::ShadeWith(digit)),
        };
        let [centre, corner] = [Pencil::Centre, Pencil::Corner].map(Tool::Pencil);
        match (command, tool.get_untracked()) {
            (Command::Digit(digit), with) | (Command::DigitWith(with, digit), _) => {
                write(with, digit)
            }
            (Command::Mark(digit), Tool::Pencil(Pencil::Centre)) => write(corner, digit),
            (Command::Mark(digit), _) => write(centre, digit),
            (Command::Erase | Command::Blank, _) => edit(Edit::Erase),
            (Command::Empty, _) => edit(Edit::Empty),
            (Command::Frame, _) => edit(Edit::Frame),
            (Command::Shade, _) => edit(Edit::Shade),
            (Command::Side(side), _) => self.draw_side(side),
            (Command::Arrow { down, right, shift: true }, Tool::Pen) => {
                self.draw_side(match (down.signum(), right.signum()) {
                    (-1, _) => Side::Top,
                    (1, _) => Side::Bottom,
                    (_, -1) => Side::Left,
                    _ => Side::Right,
                });
            }
            (Command::Toggle(asked), held) if asked == held => tool.set(Tool::Digit),
            (Command::Take(asked) | Command::Toggle(asked), _) => tool.set(asked),
            (Command::Pencil, Tool::Pencil(Pencil::Centre)) | (Command::NextTool, Tool::Digit) => {
                tool.set(corner);
            }
            (Command::NextTool, Tool::Pencil(Pencil::Centre)) => tool.set(Tool::Shade),
            (Command::Pencil, Tool::Pencil(Pencil::Corner))
            | (Command::NextTool | Command::Escape, Tool::Shade | Tool::Pen) => {
                tool.set(Tool::Digit)
            }
            (Command::Pencil | Command::NextTool, _) => tool.set(centre),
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

    /// Draws the sides of a stroke or, if its first is drawn already, rubs them out.
    pub fn stroke(self, sides: &[(Cell, Side)], is_done: bool) {
        if self.is_replaying.get_untracked() {
            return;
        }
        let now = self.begin();
        let draws = sides.first().is_some_and(|&(at, side)| !now.position().has_side(at, side));
        let made = now.position().with_sides(sides, draws).filter(|_| !now.is_solved());
        let made = made.map(BoardMove::from);
        self.pending.set(made.clone().filter(|_| !is_done));
        if let Some(mv) = made.filter(|_| is_done) {
            let ((cell, side), verb) = (sides[0], if draws { "Drew" } else { "Rubbed out" });
            let more = match sides.len() - 1 {
                0 => String::new(),
                more => format!(", and {more} more"),
            };
            self.attempt(Ok(mv));
            self.game.say(format!("{verb} the {} side of {cell}{more}.", side.name()));
        }
    }

    /// A stroke along that side of each selected cell.
    fn draw_side(self, side: Side) {
        let sides = Vec::from_iter(self.game.selection.now().0.into_iter().map(|at| (at, side)));
        if sides.is_empty() {
            self.attempt(Err(Refusal::NoSelection))
        } else {
            self.stroke(&sides, true)
        }
    }

    pub fn resume(self) {
        self.is_paused.set(false);
        // A cell cannot take the focus until it is on show again.
        request_animation_frame(move || self.game.selection.focus(false));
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
