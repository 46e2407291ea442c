//! Hints and checks, which a page supplies for its own kind of puzzle.

use super::{BoardGame, BoardMove, Finale, Guide, LiveGame};
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::game::{Filling, Move, Position, first_mistake};
use madrigal_solver::history::History;
use std::sync::Arc;

/// What a page adds to a board.
#[derive(Clone, Default)]
pub struct Helpers {
    /// Answers the Hint key. Without one the pad has no such key.
    pub hint: Option<Adviser>,
    /// Whether hints run to several sentences, for which the status line must keep room.
    pub has_long_hints: bool,
    /// Answers “Find the first mistake” in the menu.
    pub check: Option<Adviser>,
    /// What the status line says until the first move, in place of its own words.
    pub tip: Option<&'static str>,
    /// Whether the clock runs as soon as the board is shown, for a time that people compare.
    pub is_timed_from_sight: bool,
    pub actions: Vec<Action>,
    pub guide: Option<Arc<dyn Guide>>,
    pub finale: Option<Finale>,
}

/// One step of a hint. Each press of Hint shows the next.
#[derive(Clone, Default)]
pub struct Advice {
    pub text: String,
    /// The cells to light.
    pub cells: Vec<Cell>,
    /// SVG to draw over the cells, each of which is [`CELL`](crate::draw::CELL) wide.
    pub drawing: Option<Arc<dyn Fn() -> AnyView + Send + Sync>>,
    /// The cells in which the drawing writes. Their own digits and marks are hidden meanwhile.
    pub overwritten: Vec<Cell>,
    /// A move to make as this step is shown.
    pub play: Option<BoardMove>,
}

impl Advice {
    pub fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Points at the first move that fits none of the puzzle's solutions, and gives nothing away.
    pub fn first_mistake(history: &History<BoardGame>, solutions: &[Filling]) -> Self {
        match first_mistake(history, solutions) {
            Some(mistake) => Self {
                cells: mistake.cells(),
                ..Self::saying(format!(
                    "Checked against the final answer: the first mistake is move {}, {mistake}.",
                    mistake.number()
                ))
            },
            None => Self::saying(
                "Checked against the final answer: no mistake so far. Pencil marks and shading \
                 were not checked.",
            ),
        }
    }
}

type Advise = dyn Fn(&History<BoardGame>, Reply) + Send + Sync;

/// A source of advice, which may take its time.
#[derive(Clone)]
pub struct Adviser(Arc<Advise>);

impl Adviser {
    pub fn new(advise: impl Fn(&History<BoardGame>, Reply) + Send + Sync + 'static) -> Self {
        Self(Arc::new(advise))
    }

    /// The same, but it calls `on_ask` for each request.
    pub(crate) fn watched(self, on_ask: impl Fn() + Send + Sync + 'static) -> Self {
        Self::new(move |history, reply| {
            on_ask();
            self.0(history, reply);
        })
    }
}

/// The way back to the board that asked for advice.
#[derive(Clone, Copy)]
pub struct Reply {
    advising: Advising,
    request: u32,
}

impl Reply {
    /// Shows the first of the steps, unless the board has changed since it asked.
    pub fn send(self, mut steps: Vec<Advice>) {
        let state = self.advising.state;
        if state.try_read_untracked().is_some_and(|state| state.request == self.request) {
            steps.reverse();
            state.write().rest = steps;
            self.advising.show_next();
        }
    }
}

type MakeMove = dyn Fn(&Position) -> Option<Move> + Send + Sync;

/// A button in the board's menu that makes one move.
#[derive(Clone)]
pub struct Action {
    pub(super) label: &'static str,
    pub(super) make: Arc<MakeMove>,
}

impl Action {
    pub fn new(
        label: &'static str,
        make: impl Fn(&Position) -> Option<Move> + Send + Sync + 'static,
    ) -> Self {
        Self { label, make: Arc::new(make) }
    }
}

/// The advice on show, and the steps still to come.
#[derive(Clone, Copy)]
pub struct Advising {
    state: RwSignal<State>,
    game: LiveGame,
}

#[derive(Default)]
struct State {
    /// The step on show, with the position that it speaks of.
    shown: Option<(Advice, BoardGame)>,
    /// The next step last.
    rest: Vec<Advice>,
    /// Counts the requests, to know a reply that comes too late.
    request: u32,
}

impl Advising {
    pub fn new(game: LiveGame) -> Self {
        Self { state: RwSignal::new(State::default()), game }
    }

    /// The step on show. Any move puts an end to it.
    pub fn shown(self) -> Option<Advice> {
        let state = self.state.read();
        let (advice, about) = state.shown.as_ref()?;
        (*about == *self.game.now().read()).then(|| advice.clone())
    }

    pub fn has_more(self) -> bool {
        self.shown().is_some() && !self.state.read().rest.is_empty()
    }

    pub fn dismiss(self) {
        let mut state = self.state.write();
        *state = State { request: state.request.wrapping_add(1), ..State::default() };
    }

    pub fn ask(self, adviser: &Adviser) {
        self.dismiss();
        self.show(Advice::saying("Thinking…"));
        let history = self.game.record.read_untracked().history.clone();
        let request = self.state.read_untracked().request;
        adviser.0(&history, Reply { advising: self, request });
    }

    pub fn show_next(self) {
        let is_current = untrack(|| self.shown().is_some());
        let next = self.state.write().rest.pop();
        let Some(mut advice) = next.filter(|_| is_current) else {
            return self.dismiss();
        };
        if let Some(mv) = advice.play.take() {
            self.game.play(mv);
        }
        self.show(advice);
    }

    fn show(self, advice: Advice) {
        self.state.write().shown = Some((advice, self.game.now().get_untracked()));
    }
}
