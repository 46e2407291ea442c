//! The board of a lesson or of a day's puzzle, for `/daily/` and for an embed.
//!
//! Its page needs the `board` and `evidence` styles, and the worker of `/daily/`.

mod earlier;
mod results;
mod today;

pub use earlier::left_unfinished;
pub use results::{has_game, progress};
pub use today::{follow_today, today};

use crate::board::{Board, Finale, Helpers, Host, LiveGame};
use crate::browser::site_url;
use crate::classic;
use crate::jobs::answer;
use crate::remount::remount;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use madrigal_solver::daily::course::LESSONS;
use madrigal_solver::daily::{Deal, Outcome, Pick, theme};
use madrigal_solver::game::{Filling, Position};
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::workbench::Judge;
use results::Scorer;
use std::sync::Arc;

/// What `/daily/` sets around the board.
#[derive(Clone)]
pub struct Setting {
    /// What starts the board's bar.
    pub heading: ViewFn,
    /// What stands above the grid.
    pub intro: Arc<dyn Fn(&Puzzle) -> AnyView + Send + Sync>,
    /// Where a win leads.
    pub onward: ViewFn,
    /// The board keeps this equal to the result that stands.
    pub outcome: RwSignal<Option<Outcome>>,
}

/// Deals the puzzle or opens its save, and records its first win.
#[component]
pub fn DailyBoard(
    pick: Pick,
    host: Host,
    #[prop(optional)] setting: Option<Setting>,
) -> impl IntoView {
    let name = results::game_name(pick, &host.save);
    // A game that was begun holds its own puzzle, so it needs no deal.
    if let Some(game) = LiveGame::open_saved(&name) {
        let judge = Judge::new(game.now().read_untracked().puzzle());
        let helpers = judge.map(classic::helpers_judged).unwrap_or_default();
        return board(pick, game, helpers, host, setting);
    }
    let dealt = RwSignal::new(None);
    spawn_local_scoped_with_cancellation(async move { _ = dealt.try_set(Some(deal(pick).await)) });
    remount(move || match dealt.get() {
        None => view! { <p class="note dealing" aria-busy="true">"Composing the puzzle…"</p> }
            .into_any(),
        Some(Err(why)) => view! { <p class="notice red" role="alert">{why}</p> }.into_any(),
        Some(Ok((puzzle, solution))) => untrack(|| {
            let game = LiveGame::open(&name, Position::new(puzzle));
            board(pick, game, classic::helpers_knowing(solution), host.clone(), setting.clone())
        }),
    })
}

async fn deal(pick: Pick) -> Result<(Puzzle, Filling), String> {
    let dealt = answer(Deal(pick)).await?.dealt();
    let dealt = dealt.and_then(|dealt| Some((dealt.puzzle.unpack()?, dealt.solution)));
    dealt.ok_or_else(|| "The composer found no puzzle for this day. Try another.".into())
}

fn board(
    pick: Pick,
    game: LiveGame,
    mut helpers: Helpers,
    mut host: Host,
    setting: Option<Setting>,
) -> AnyView {
    let outcome = setting.as_ref().map_or_else(RwSignal::default, |setting| setting.outcome);
    let scorer = Scorer::new(pick, game, outcome);
    for adviser in [&mut helpers.hint, &mut helpers.check] {
        *adviser = adviser.take().map(|adviser| adviser.watched(move || scorer.count_a_hint()));
    }
    let tell_host = host.on_solved;
    host.on_solved = Some(Callback::new(move |seconds| {
        scorer.record();
        tell_host.inspect(|tell| tell.run(seconds));
    }));
    let result = move |()| Some(progress().to_share(pick, outcome.get()?, &site_url("daily/")));
    host.result = Some(Callback::new(result));
    match pick {
        Pick::Lesson(index) => helpers.tip = Some(LESSONS[index].tip),
        // An embed is in sight long before its reader turns to it.
        Pick::Day { .. } => helpers.is_timed_from_sight = !host.embedded,
    }
    let (heading, intro, offers) = match setting {
        Some(Setting { heading, intro, onward, .. }) => {
            (Some(heading.run()), Some(intro(game.now().get_untracked().puzzle())), onward)
        }
        None => (theme_heading(pick), None, more_puzzles.into()),
    };
    helpers.finale = Some(Finale { class: "", words: &[], drawing: ViewFn::default(), offers });
    view! { <Board game host helpers heading intro /> }.into_any()
}

/// An embed names the date and the level above its board, which leaves the bar for the day's clues.
fn theme_heading(pick: Pick) -> Option<AnyView> {
    let Pick::Day { date, .. } = pick else { return None };
    Some(view! { <span class="board-title">{theme(date)}</span> }.into_any())
}

fn more_puzzles() -> impl IntoView {
    view! { <a class="button primary" href=site_url("daily/") target="_blank" rel="noopener">"More puzzles"</a> }
}
