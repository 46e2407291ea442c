//! The editor: the board's grid and pad, with a review that starts again after each edit.

use crate::cage::cage_dialog;
use crate::clue::clue_dialog;
use crate::draft_list::{drafts_dialog, title};
use crate::draft_store::DraftStore;
use crate::file::file_dialog;
use crate::grade::{Grader, grade};
use crate::settings::{rules, settings};
use crate::share::share_dialog;
use crate::status::status;
use leptos::prelude::*;
use madrigal_app::board::{Command, DigitKeys, Grid, Key, KeyIcon, Selection};
use madrigal_app::jobs::{JobControls, Task};
use madrigal_app::widgets::Choice;
use madrigal_solver::Cell;
use madrigal_solver::deconstruct::{Change, Findings, Layer, Review};
use madrigal_solver::game::Position;
use madrigal_solver::hints::is_madrigal;
use madrigal_solver::puzzle::{Clue, Puzzle};
use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub struct Editor {
    pub store: DraftStore,
    pub selection: Selection,
    pub review: Task<Review>,
    /// What is known of the puzzle that is in the draft now.
    pub findings: Memo<Findings>,
    pub grader: Grader,
    /// Whether the reader has asked to see Madrigal's own solution.
    pub wants_spoilers: RwSignal<bool>,
    /// The puzzle less its names, which the review need not start again for.
    pub unnamed: Memo<Puzzle>,
    is_caging: RwSignal<bool>,
    is_drawing: RwSignal<bool>,
}

impl Editor {
    fn new(store: DraftStore) -> Self {
        let unnamed = Memo::new(move |_| store.puzzle.read().unnamed());
        let review = Task::following(move || {
            Some(unnamed.get()).filter(|puzzle| puzzle.unchecked.is_none()).map(Review)
        });
        let findings = Memo::new(move |_| review.so_far(Findings::clone).unwrap_or_default());
        let (wants_spoilers, is_caging) = (RwSignal::new(false), RwSignal::new(false));
        let (selection, is_drawing) = (Selection::new(), RwSignal::new(false));
        let grader = Grader::new(unnamed, findings);
        Self {
            store,
            selection,
            review,
            findings,
            grader,
            wants_spoilers,
            unnamed,
            is_caging,
            is_drawing,
        }
    }

    pub fn hides_solution(self) -> bool {
        is_madrigal(&self.unnamed.read()) && !self.wants_spoilers.get()
    }

    /// The selected cells or, after saying so, `None` if there are none.
    fn selected(self) -> Option<Vec<Cell>> {
        let cells = untrack(|| self.selection.cells());
        if cells.is_empty() {
            self.store.say("Select some cells first.");
        }
        (!cells.is_empty()).then_some(cells)
    }

    fn obey(self, command: Command) {
        let edit = |change: &dyn Fn(Vec<Cell>) -> Change| {
            if let Some(cells) = self.selected() {
                self.store.change_or_say(change(cells));
            }
        };
        match command {
            Command::Digit(digit) | Command::Mark(digit) => {
                edit(&|cells| Change::Toggle(cells, Clue::Given(digit)));
            }
            Command::Empty => edit(&|cells| Change::Toggle(cells, Clue::Empty)),
            Command::Frame => edit(&|cells| Change::Toggle(cells, Clue::Filled)),
            Command::Erase | Command::Blank => edit(&Change::Erase),
            Command::Enter => self.is_caging.set(self.selected().is_some()),
            Command::Undo => self.store.undo(),
            Command::Redo => self.store.redo(),
            Command::Help => self.store.say(KEYS),
            _ => {}
        }
    }
}

const KEYS: &str = "1–9 gives a digit, Space marks a cell empty, B marks it as in a box, Enter draws \
                    a cage and C any other clue, Delete erases and Z undoes. Shift with an arrow \
                    selects more.";

pub fn editor(store: DraftStore) -> AnyView {
    let editor = Editor::new(store);
    let Editor { selection, review, findings, unnamed, .. } = editor;
    let layer = RwSignal::new(Layer::Forced);
    Effect::new(move || {
        if matches!(layer.get(), Layer::Solution(_)) {
            editor.wants_spoilers.set(true);
        }
    });
    let shown =
        Memo::new(move |_| if editor.hides_solution() { Layer::Nothing } else { layer.get() });
    let position = Memo::new(move |_| findings.read().position(&unnamed.read(), shown.get()));
    let breaks = Memo::new(move |_| Position::new(unnamed.get()).breaks());
    let lit = Memo::new(move |_| match shown.get() {
        Layer::Nothing => Vec::new(),
        _ => findings.read().differences(),
    });
    let layers = vec![
        (Layer::Nothing, "Clues"),
        (Layer::Forced, "Forced"),
        (Layer::Solution(0), "Solution A"),
        (Layer::Solution(1), "Solution B"),
    ];
    let on_command = move |command| editor.obey(command);
    let on_key = move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let key = event.key();
        // In another script, it is the key in the same place.
        let is_c =
            if key.is_ascii() { key.eq_ignore_ascii_case("c") } else { event.code() == "KeyC" };
        if is_plain && is_c {
            event.prevent_default();
            editor.is_drawing.set(true);
        }
    };
    view! {
        <div class="board setter" on:keydown=on_key>
            <div class="board-layout">
                {bar(editor)}
                <Grid label="Your puzzle" position selection breaks lit on_command />
                {status(editor, breaks)}
                {pad(editor)}
                <div class="board-aside">
                    <Choice label="Show" value=layer options=layers unlabelled=true />
                    {rules(store)}
                    <JobControls task=review label="Run check" />
                </div>
            </div>
        </div>
        {grade(editor)}
        {settings(store)}
        {cage_dialog(store, selection, editor.is_caging)}
        {clue_dialog(store, selection, editor.is_drawing)}
    }
    .into_any()
}

fn bar(editor: Editor) -> impl IntoView {
    let (is_filing, is_sharing) = (RwSignal::new(false), RwSignal::new(false));
    let is_listing = RwSignal::new(false);
    view! {
        <div class="board-bar">
            <span class="board-title">{move || title(&editor.store.puzzle.read())}</span>
            <Key label="Drafts" icon=KeyIcon::Pencil on_press=move || is_listing.set(true) />
            <Key label="File" icon=KeyIcon::More on_press=move || is_filing.set(true) />
            <Key label="Share" icon=KeyIcon::Share on_press=move || is_sharing.set(true) />
            {drafts_dialog(editor.store, is_listing)}
            {file_dialog(editor.store, is_filing)}
            {share_dialog(editor, is_sharing)}
        </div>
    }
}

fn pad(editor: Editor) -> impl IntoView {
    let Editor { store, selection, .. } = editor;
    let key = |(label, icon, shortcut, command): (&'static str, KeyIcon, &'static str, Command)| {
        let disabled = Signal::derive(move || match command {
            Command::Undo => !store.can_undo(),
            Command::Redo => !store.can_redo(),
            _ => false,
        });
        view! { <Key label icon shortcut disabled on_press=move || editor.obey(command) /> }
    };
    let keys = [
        ("Undo", KeyIcon::Undo, "Z", Command::Undo),
        ("Redo", KeyIcon::Redo, "Shift+Z", Command::Redo),
        ("Erase", KeyIcon::Erase, "Delete", Command::Erase),
        ("Cage", KeyIcon::Cage, "Enter", Command::Enter),
        ("Empty", KeyIcon::Empty, "Space", Command::Empty),
        ("Filled", KeyIcon::Filled, "B", Command::Frame),
    ];
    let digits = Signal::derive(move || store.puzzle.read().geometry.shape.digits());
    let switch_adding = move || selection.adding.update(|adding| *adding = !*adding);
    view! {
        <div class="pad" role="group" aria-label="Keypad">
            <DigitKeys digits on_digit=move |digit| editor.obey(Command::Digit(digit)) />
            <div class="pad-tools" translate="no">
                {Vec::from(keys.map(key))}
                <Key label="Clue" icon=KeyIcon::Clue shortcut="C" on_press=move || editor.is_drawing.set(true) />
                <Key label="Multi" icon=KeyIcon::Multi pressed=selection.adding on_press=switch_adding />
            </div>
        </div>
    }
}
