//! A setter's puzzle from a link, on the Hard board.

use crate::draft_store::DraftStore;
use leptos::prelude::*;
use madrigal_app::board::{Advice, Adviser, Board, BoardGame, Helpers, LiveGame, Reply};
use madrigal_app::classic;
use madrigal_app::madrigal::guide;
use madrigal_solver::history::History;

/// The game in the link or, after saying why in the editor, `None`.
pub fn player(link: &str, store: DraftStore, leave: Callback<()>) -> Option<AnyView> {
    let game = LiveGame::shared("set/", link).map_err(|problem| store.say(problem)).ok()?;
    let edit = move |_| {
        store.start_from(game.now().read().puzzle().clone());
        leave.run(());
    };
    let mut helpers = Helpers { guide: guide(game), ..classic::helpers(game) };
    if game.now().read_untracked().puzzle().unchecked.is_some() {
        helpers.check = Some(Adviser::new(check_by_setter));
    }
    let view = view! {
        <Board game helpers />
        <div class="row centred setter-playing">
            <button type="button" on:click=move |_| leave.run(())>"Go to the editor"</button>
            <button type="button" on:click=edit>"Edit a copy, and see its solution"</button>
        </div>
    };
    Some(view.into_any())
}

/// Finds the first mistake in a puzzle that no solver can judge, by the solution that came with it.
fn check_by_setter(history: &History<BoardGame>, reply: Reply) {
    let unchecked = history.now().puzzle().unchecked.as_ref();
    reply.send(vec![match unchecked.and_then(|unchecked| unchecked.solution.as_ref()) {
        Some(solution) => Advice::first_mistake(history, std::slice::from_ref(solution)),
        None => Advice::saying("This puzzle has no answer to check against."),
    }]);
}
