//! The selected cells and the cursor. They are no part of a game's history.

use super::keys::Command;
use super::pointer::Gesture;
use leptos::html::Div;
use leptos::prelude::*;
use madrigal_solver::game::Position;
use madrigal_solver::{Cell, Digit};
use wasm_bindgen::JsCast;

/// The longest gap in a double tap, in milliseconds.
const DOUBLE_TAP: f64 = 350.0;

#[derive(Clone, Copy)]
pub struct Selection {
    /// Whether taps add to the selection, as they do with Shift held.
    pub adding: RwSignal<bool>,
    /// The grid that shows the selection, and so takes the focus.
    pub(super) grid: NodeRef<Div>,
    /// Whether the focus is being put back on the cursor, which selects nothing.
    pub(super) is_refocusing: StoredValue<bool>,
    state: RwSignal<State>,
}

struct State {
    cells: Vec<Cell>,
    cursor: Cell,
    /// The last tap on a digit, and when it was.
    last_tap: Option<(Cell, Digit, f64)>,
}

const FIRST: Cell = Cell::new(0, 0);

impl Default for Selection {
    fn default() -> Self {
        Self::new()
    }
}

impl Selection {
    pub fn new() -> Self {
        let state = State { cells: Vec::new(), cursor: FIRST, last_tap: None };
        Self {
            adding: RwSignal::new(false),
            grid: NodeRef::new(),
            is_refocusing: StoredValue::new(false),
            state: RwSignal::new(state),
        }
    }

    /// In the order in which they were selected.
    pub fn cells(self) -> Vec<Cell> {
        self.state.read().cells.clone()
    }

    /// The cell that takes the focus, and from which the arrow keys move.
    pub fn cursor(self) -> Cell {
        self.state.read().cursor
    }

    /// The cells and the cursor, for a handler that has no need to track them.
    pub(crate) fn now(self) -> (Vec<Cell>, Cell) {
        let state = self.state.read_untracked();
        (state.cells.clone(), state.cursor)
    }

    /// Selects these cells alone, with the cursor on the last.
    pub fn select(self, cells: impl IntoIterator<Item = Cell>) {
        let mut state = self.state.write();
        state.cells = cells.into_iter().collect();
        state.cursor = state.cells.last().copied().unwrap_or(state.cursor);
    }

    pub fn clear(self) {
        self.state.write().cells.clear();
    }

    /// Moves the keyboard's focus to the cursor, and the page too if `scrolls`.
    pub(crate) fn focus(self, scrolls: bool) {
        let (grid, cursor) = (self.grid.get_untracked(), self.now().1);
        let selector = format!("[data-cell={cursor}]");
        if let Some(cell) = grid.and_then(|grid| grid.query_selector(&selector).ok()?) {
            let options = web_sys::FocusOptions::new();
            options.set_prevent_scroll(!scrolls);
            self.is_refocusing.set_value(true);
            _ = cell.unchecked_ref::<web_sys::HtmlElement>().focus_with_options(&options);
            self.is_refocusing.set_value(false);
        }
    }

    /// Lets go of whatever lies off a board that has changed size.
    pub(super) fn keep_within(self, size: u8) {
        let (cells, cursor) = self.now();
        if !cells.iter().chain([&cursor]).all(|cell| cell.is_within(size)) {
            let mut state = self.state.write();
            (state.cells, state.cursor) = (Vec::new(), FIRST);
        }
    }

    /// Carries out a command that only changes the selection, and says whether this was one.
    pub(super) fn obey(self, command: Command, size: u8) -> bool {
        match command {
            Command::Arrow { down, right, shift } => {
                let Cell { row, column } = self.now().1;
                let within = |line: u8, by| line.saturating_add_signed(by).min(size - 1);
                self.pick(Cell::new(within(row, down), within(column, right)), shift);
                self.focus(true);
            }
            Command::SelectAll => self.state.write().cells = Cell::all(size).collect(),
            Command::Escape => self.clear(),
            _ => return false,
        }
        true
    }

    pub(crate) fn follow(self, gesture: Gesture, position: &Position) {
        let adding = self.adding.get_untracked();
        match gesture {
            Gesture::Tap { cell, adds } => self.tap(cell, adds || adding, position),
            Gesture::DragFrom { cell, adds } => self.pick(cell, adds || adding),
            Gesture::DragTo(cell) => self.pick(cell, true),
            Gesture::Drop | Gesture::Cancel => {}
        }
    }

    fn tap(self, cell: Cell, adds: bool, position: &Position) {
        let (digit, now) = (position.digit(cell), js_sys::Date::now());
        let state = &mut *self.state.write();
        let is_double = state.last_tap.is_some_and(|(last, held, then)| {
            last == cell && Some(held) == digit && now - then < DOUBLE_TAP
        });
        state.last_tap = digit.filter(|_| !is_double).map(|digit| (cell, digit, now));
        if is_double {
            for alike in position.cells().filter(|&other| position.digit(other) == digit) {
                state.pick(alike, true);
            }
            state.pick(cell, true);
        } else if adds && state.cells.contains(&cell) {
            state.pick(cell, true);
            state.cells.pop();
        } else {
            state.pick(cell, adds);
        }
    }

    fn pick(self, cell: Cell, adds: bool) {
        self.state.write().pick(cell, adds);
    }
}

impl State {
    fn pick(&mut self, cell: Cell, adds: bool) {
        self.cells.retain(|&other| adds && other != cell);
        self.cells.push(cell);
        self.cursor = cell;
    }
}
