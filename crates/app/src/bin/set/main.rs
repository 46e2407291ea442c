//! `/set/`: an editor for variant sudoku and deconstructions, and the board that plays one from a link.

mod cage;
mod clue;
mod draft_list;
mod draft_store;
mod drafts;
mod editor;
mod file;
mod grade;
mod number_field;
mod path;
mod player;
mod settings;
mod share;
mod status;

use leptos::prelude::*;
use madrigal_app::browser::fragment::{self, Parameters};
use madrigal_app::remount::remount_on;

fn main() {
    madrigal_app::figures! { "set" => page }
}

/// The editor, unless the fragment holds a game.
fn page() -> impl IntoView {
    let link_in = |parameters: &Parameters| parameters.get("share").map(str::to_owned);
    let link = RwSignal::new(link_in(&fragment::parameters()));
    let store = draft_store::DraftStore::open();
    fragment::watch(move |parameters| {
        if link_in(parameters).is_none() {
            store.follow(parameters);
        }
        link.set(link_in(parameters));
    });
    if link.read_untracked().is_none() {
        store.note_address();
    }
    let leave = Callback::new(move |()| {
        store.write_address();
        link.set(None);
    });
    remount_on(
        move || link.get(),
        move |link| {
            let game = link.and_then(|link| player::player(&link, store, leave));
            game.unwrap_or_else(|| editor::editor(store))
        },
    )
}
