//! `/set/`: an editor for deconstruction puzzles, and the board that plays one from a link.

mod cage;
mod draft_store;
mod editor;
mod file;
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
    fragment::watch(move |parameters| link.set(link_in(parameters)));
    let store = draft_store::DraftStore::open();
    let leave = Callback::new(move |()| {
        fragment::replace("");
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
