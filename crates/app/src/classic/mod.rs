//! The board for a puzzle that a player brings. A classic sudoku has hints, a check and
//! candidates, and a variant has hints and the check.
//!
//! Its page needs the `board` and `evidence` styles, and a worker that knows `HintJob`, `Judge`,
//! `OpenLinkJob`, `Survey` and `Teach`.

mod advice;
mod problem;
mod variant;

pub use problem::Problem;
pub(crate) use variant::helpers_judged;
pub use variant::helpers_knowing;

use crate::board::{Action, Adviser, Board, Helpers, Host, LiveGame};
use crate::browser::fragment;
use crate::jobs::answer;
use crate::remount::remount;
use leptos::prelude::*;
use leptos::task::spawn_local;
use madrigal_solver::Grid;
use madrigal_solver::formats::Record;
use madrigal_solver::game::{Position, save_name};
use madrigal_solver::workbench::{Brought, Judge, OpenLinkJob, moves};

/// What a board offers for the puzzle of `game`: nothing, if some of its rules cannot be checked.
pub fn helpers(game: LiveGame) -> Helpers {
    let now = game.now().get_untracked();
    if now.is_guided() {
        return variant::guided_helpers();
    }
    if now.puzzle().as_classic().is_none() {
        return Judge::new(now.puzzle()).map(variant::helpers_judged).unwrap_or_default();
    }
    Helpers {
        hint: Some(Adviser::new(advice::hint)),
        check: Some(Adviser::new(advice::check)),
        actions: vec![
            Action::new("Fill candidates", moves::fill_candidates),
            Action::new("Update candidates", moves::update_candidates),
            Action::new("Clear pencil marks", moves::clear_marks),
        ],
        ..Helpers::default()
    }
}

/// The one puzzle in a text of any format. A worker reads it, which keeps the reader out of this
/// bundle.
pub async fn read(text: String) -> Result<Brought, Problem> {
    let read = answer(OpenLinkJob { text }).await?;
    read.ok_or_else(|| "The worker gave no answer.".to_owned())?
        .map_err(|refusal| Problem::refusing("The puzzle in this link cannot be read", refusal))
}

/// The rules that came with a puzzle, for the player to see, since words may state a variant.
pub fn setters_rules(record: &Record) -> Option<String> {
    let Record { rules, .. } = record;
    (!rules.is_empty())
        .then(|| format!("The board knows the classic rules only. The setter’s are: {rules}"))
}

/// The board for the puzzle in `#puzzle=`. Each puzzle has a save of its own under each name of
/// the host's.
#[component]
pub fn LinkedBoard(host: Host) -> impl IntoView {
    let text = fragment::parameters().get("puzzle").unwrap_or_default().to_owned();
    let bare = text.trim().parse::<Grid>().ok();
    let puzzle = RwSignal::new(bare.map(|givens| Ok(Brought::Record(givens.into()))));
    if puzzle.read_untracked().is_none() {
        spawn_local(async move { puzzle.set(Some(read(text).await)) });
    }
    let content = move || match puzzle.get() {
        None => view! { <p class="note" aria-busy="true">"Reading the puzzle…"</p> }.into_any(),
        Some(Err(problem)) => refused(problem),
        Some(Ok(brought)) => untrack(|| board(&brought, host.clone())),
    };
    view! { <div>{remount(content)}</div> }
}

fn refused(problem: Problem) -> AnyView {
    view! { <p class="notice red" role="alert">{problem.view()}</p> }.into_any()
}

fn board(brought: &Brought, host: Host) -> AnyView {
    let Some(puzzle) = brought.puzzle() else { return refused(Problem::unplayable()) };
    let name = save_name(&format!("classic/{}/", host.save), &puzzle);
    let start = Position::new(puzzle);
    let game = LiveGame::open(name, start.clone());
    if let Brought::Record(record) = brought {
        if let Some(progress) = moves::import_progress(&start, record).filter(|_| game.is_fresh()) {
            game.play(progress);
        }
        if let Some(rules) = setters_rules(record) {
            game.say(rules);
        }
    }
    view! { <Board game host helpers=helpers(game) /> }.into_any()
}
