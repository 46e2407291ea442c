//! What the page follows: the address, the date, and the progress in storage.

use leptos::html::Div;
use leptos::prelude::*;
use madrigal_app::browser::fragment::{self, Parameters};
use madrigal_app::browser::{on_window, storage};
use madrigal_app::daily::{follow_today, progress, today};
use madrigal_solver::daily::{Date, Pick, Progress, Wanted};

#[derive(Clone, Copy)]
pub struct State {
    pub wanted: RwSignal<Wanted>,
    /// What is wrong with the address.
    pub problem: RwSignal<Option<String>>,
    pub today: Memo<Date>,
    pub progress: Memo<Progress>,
    /// To be told when this tab has begun or won a game.
    pub stored: Trigger,
    pub top: NodeRef<Div>,
}

impl State {
    pub fn open() -> Self {
        let read = |parameters: &Parameters| Wanted::read(|name| parameters.get(name), today());
        let (wanted, problem) = read(&fragment::parameters());
        let stored = Trigger::new();
        let state = Self {
            wanted: RwSignal::new(wanted),
            problem: RwSignal::new(problem),
            today: follow_today(),
            progress: Memo::new(move |_| {
                stored.track();
                progress()
            }),
            stored,
            top: NodeRef::new(),
        };
        fragment::watch(move |parameters| {
            let (wanted, problem) = read(parameters);
            state.wanted.set(wanted);
            state.problem.set(problem);
            stored.notify();
            state.arrive();
        });
        storage::watch(move |key| _ = key.contains("daily/").then(|| stored.notify()));
        // Back may return to this page as it was left, with no word of what was saved meanwhile.
        on_window("pageshow", move |_| stored.notify());
        state
    }

    /// Starts the eye and the keyboard from the top, as on a new page.
    pub fn arrive(self) {
        if let Some(top) = self.top.get_untracked() {
            _ = top.focus();
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn link_to(pick: Pick) -> String {
    format!("#{}", pick.fragment())
}
