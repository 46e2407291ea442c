//! The ladder's path, one step at a time on a grid of its own, and the techniques that it uses.

use leptos::prelude::*;
use madrigal_app::board::{Grid, Selection};
use madrigal_app::evidence;
use madrigal_app::remount::{remount, remount_on};
use madrigal_app::widgets::{Stepper, Table};
use madrigal_solver::deconstruct::Walkthrough;
use madrigal_solver::ladder::{Level, Step};
use madrigal_solver::workbench::Picture;
use std::sync::Arc;

/// Milliseconds to read a step while the path plays.
const PACE: u32 = 4000;

const STALL: &str = "The usual techniques find no further step. The small digits are what each open cell \
                     could still hold.";

/// A place on the path.
#[derive(Clone, Copy)]
struct Cursor {
    walk: StoredValue<Arc<Walkthrough>>,
    /// The step on show, or the number of steps at the end.
    index: RwSignal<usize>,
    /// Whether that step's supposition is being followed, and how far.
    is_following: RwSignal<bool>,
    supposed: RwSignal<usize>,
}

impl Cursor {
    fn supposed(self) -> Option<usize> {
        self.is_following.get().then(|| self.supposed.get())
    }

    fn working_steps(self) -> usize {
        self.walk.read_value().path().get(self.index.get()).map_or(0, |step| step.working.len())
    }

    fn picture(self) -> Option<Picture> {
        let walk = self.walk.read_value();
        let step = walk.path().get(self.index.get())?;
        match self.supposed() {
            Some(at) => step.working.get(..=at).map(Picture::supposing),
            None => Some(Picture::conclusion(step)),
        }
    }

    fn words(self) -> (String, String) {
        let (walk, index) = (self.walk.read_value(), self.index.get());
        let Some(step) = walk.path().get(index) else {
            return match walk.has_stalled() {
                true => ("The path stalls here".into(), STALL.into()),
                false => ("Solved".into(), "Every cell is settled.".into()),
            };
        };
        let number = index + 1;
        let (place, Step { technique, pattern, reason, .. }) = match self
            .supposed()
            .and_then(|at| Some((at + 1, step.working.get(at)?)))
        {
            Some((part, it)) => (format!("{number}, part {part} of {}", step.working.len()), it),
            None => (format!("{number} of {}", walk.path().len()), step),
        };
        (format!("Step {place}: {technique}"), format!("{pattern} {reason}"))
    }

    fn jump(self, label: &'static str, index: usize) -> impl IntoView {
        let go = move |_| {
            self.is_following.set(false);
            self.index.set(index);
        };
        view! { <button type="button" on:click=go>{label}</button> }
    }
}

pub fn path(walk: Arc<Walkthrough>) -> AnyView {
    let (end, first_supposition) = (walk.path().len(), walk.first_supposition());
    let stall = walk.has_stalled().then_some(end);
    let row = |(name, level, count): (&str, Level, usize)| {
        vec![name.to_owned(), level.to_string(), count.to_string()]
    };
    let rows: Vec<_> = walk.techniques().into_iter().map(row).collect();
    let cursor = Cursor {
        walk: StoredValue::new(walk),
        index: RwSignal::new(stall.unwrap_or(0)),
        is_following: RwSignal::new(false),
        supposed: RwSignal::new(0),
    };
    let Cursor { walk, index, is_following, supposed } = cursor;
    let position = Signal::derive(move || walk.read_value().position(index.get()));
    let geometry = position.read_untracked().geometry();
    let drawn =
        move || cursor.picture().map(|it| evidence::picture(&it, geometry.shape)).into_any();
    let stepper = move |is_following| {
        let (step, last) = match is_following {
            true => (supposed, cursor.working_steps().saturating_sub(1)),
            false => (index, end),
        };
        view! { <Stepper step last pace=PACE /> }
    };
    let follow = move |_| {
        supposed.set(0);
        is_following.update(|it| *it = !*it);
    };
    let words = Memo::new(move |_| cursor.words());
    view! {
        <div class="board setter-path">
            <div class="board-layout">
                <Grid label="The solving path" position selection=Selection::new() on_command=|_| ()>
                    {remount(drawn)}
                </Grid>
                <div class="stack">
                    {remount_on(move || is_following.get(), stepper)}
                    <p class="setter-words" aria-live="polite">
                        <strong>{move || words.get().0}</strong>
                        <span>{move || words.get().1}</span>
                    </p>
                    <div class="row">
                        {first_supposition.map(|index| cursor.jump("First supposition", index))}
                        {stall.map(|index| cursor.jump("The stall", index))}
                        <button type="button" hidden=move || cursor.working_steps() == 0 on:click=follow>
                            {move || if is_following.get() { "Back to the path" } else { "Follow it" }}
                        </button>
                    </div>
                    <p class="note" hidden=geometry.has_fixed_boxes()>
                        "An open cell must hold a digit if it is shaded or in a box. Any other may be empty. "
                        "A rounded outline is a place for a box."
                    </p>
                </div>
            </div>
        </div>
        {(end > 0).then(|| view! { <Table headings=vec!["Technique", "Level", "Steps"] rows /> })}
    }
    .into_any()
}
