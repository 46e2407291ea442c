//! The board's dialogs: the rules, sharing, the keys, and a menu of all that is used less often.

use super::controls::Controls;
use super::finale::SharedResult;
use super::input_mode::Keymap;
use super::key_table::KeyTable;
use super::notes::Notes;
use super::rules::Rules;
use super::{BoardGame, Host, LiveGame, Saved, SavedGames, saves};
use crate::browser::site_url;
use crate::widgets::{CopyButton, Dialog, Toggle};
use leptos::prelude::*;
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::puzzle::reconcile::Save;
use madrigal_solver::words::counted;

/// Whether each dialog is open.
#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    pub rules: RwSignal<bool>,
    pub share: RwSignal<bool>,
    pub menu: RwSignal<bool>,
    pub keys: RwSignal<bool>,
}

#[component]
pub(super) fn BoardDialogs(controls: Controls, host: Host) -> impl IntoView {
    let (game, host) = (controls.game, StoredValue::new(host));
    let Dialogs { rules, share, menu, keys } = controls.dialogs;
    let digits = game.position().read_untracked().geometry().shape.area();
    view! {
        <Dialog title="Rules" open=rules><Rules game page=host.read_value().full_page() /></Dialog>
        <Dialog title="Share this game" open=share><Sharing game host=host.get_value() /></Dialog>
        <Dialog title="More" open=menu><Menu controls embedded=host.read_value().embedded /></Dialog>
        <Dialog title="Keys" open=keys>
            <KeyTable own=controls.guide().map(|guide| guide.keys()) keymap=controls.mode.keymap.get_untracked() digits />
        </Dialog>
    }
}

#[component]
fn Sharing(game: LiveGame, host: Host) -> impl IntoView {
    let record = game.record.read_untracked();
    let (text, is_whole) = record.encode_link();
    let link = format!("{}#share={text}", host.page_address());
    let carries = if is_whole {
        "The link opens this position with all its moves, so they can be undone or replayed."
    } else {
        "This game has too many moves for a link, so the link opens the position alone."
    };
    let embed = (!host.embedded).then(|| {
        let parameters = embed_parameters(record.history.start());
        view! { <button type="button" data-embed=parameters>"Embed this puzzle"</button> }
    });
    // Those who pass on a daily's result must not send its solution by mistake.
    let is_unfolded = host.result.is_none();
    let result = record.history.now().is_solved().then(|| {
        view! { <SharedResult game host start=embed_parameters(record.history.start()) /> }
    });
    let shown = link.clone();
    let whole_game = view! {
        <p>{carries} " It leaves out your notes, and never touches the reader's own game."</p>
        <textarea rows="2" aria-label="Link" readonly="true">{shown}</textarea>
        <div class="row"><CopyButton label="Copy the link" text=move || link.clone() /> {embed}</div>
    }
    .into_any();
    let Some(result) = result else { return whole_game };
    view! {
        {result}
        <details class="fold whole-game" open=is_unfolded>
            <summary>"The whole game, solution and all"</summary>
            <div class="stack">{whole_game}</div>
        </details>
    }
    .into_any()
}

/// The fragment with which a page or `/embed/` opens at this start.
pub(super) fn embed_parameters(start: &BoardGame) -> String {
    match start {
        _ if start.is_guided() => "mode=guided".into(),
        _ if *start.puzzle() == Puzzle::madrigal() => "mode=hard".into(),
        _ => format!("share={}", Saved::new(start.clone()).encode()),
    }
}

#[component]
fn Menu(controls: Controls, embedded: bool) -> impl IntoView {
    let Controls { game, dialogs, shows_breaks, .. } = controls;
    let item = |label: &'static str, act: Box<dyn Fn()>| {
        let press = move |_| {
            dialogs.menu.set(false);
            controls.is_replaying.set(false);
            controls.begin();
            act();
        };
        view! { <button type="button" on:click=press>{label}</button> }
    };
    let helpers = controls.helpers.get_value();
    let mut items = Vec::new();
    for action in helpers.actions {
        let act = move || match (action.make)(&game.position().get_untracked()) {
            Some(mv) => controls.attempt(Ok(mv.into())),
            None => game.say("That changes nothing."),
        };
        items.push(item(action.label, Box::new(act)));
    }
    items.push(item("Check the rules", Box::new(move || check_rules(game))));
    if let Some(check) = helpers.check {
        items.push(item("Find the first mistake", Box::new(move || controls.advising.ask(&check))));
    }
    items.push(item("Replay", Box::new(move || controls.start_replay())));
    items.push(item("Restart", Box::new(move || controls.restart())));
    items.push(item("Keys", Box::new(move || dialogs.keys.set(true))));
    let keymap = controls.mode.keymap;
    let key_choice = (keymap.get_untracked() != Keymap::Basic).then(|| {
        let on = Signal::derive(move || keymap.get() == Keymap::SudokuPad);
        view! { <Toggle on set=move |on: bool| controls.mode.use_sudokupad_keys(on)>"Use SudokuPad's keys"</Toggle> }
    });
    view! {
        <div class="board-menu">{items}</div>
        <Toggle on=shows_breaks set=move |on: bool| controls.show_breaks(on)>"Show breaks as I play"</Toggle>
        {key_choice}
        <Notes game />
        {own_games(controls, embedded)}
        <a href=site_url("saved/") target=if embedded { "_blank" } else { "_self" }>"All your saved work"</a>
    }
}

/// This game's copies. An embed lists its other games too, since `/saved/` cannot see its storage.
fn own_games(controls: Controls, embedded: bool) -> Option<impl IntoView> {
    let (game, menu, name) = (controls.game, controls.dialogs.menu, controls.game.name());
    let (heading, prefix) = match name.rfind('/').filter(|_| embedded) {
        Some(end) => ("Saved on this board", name[..=end].to_owned()),
        None => ("Copies of this game", saves::copies_of(&name)),
    };
    let on_open = move |other: String| {
        menu.set(false);
        if other.starts_with(&saves::copies_of(&name)) {
            game.swap_with(&other);
        } else if other != name
            && let Ok(record) = Saved::decode(&saves::text(&other).unwrap_or_default())
        {
            // The host chose what this board plays, so a link carries the game to the site.
            let link = site_url("play/#share=") + &record.encode_link().0;
            _ = window().open_with_url(&link);
        }
    };
    (!saves::listed(&prefix).is_empty())
        .then(|| view! { <h3>{heading}</h3> <SavedGames prefix on_open /> })
}

fn check_rules(game: LiveGame) {
    let breaks = game.now().read_untracked().breaks();
    let found = match breaks.first() {
        Some(first) => format!("{}. {first}", counted(breaks.len(), "break", "breaks")),
        None => "none is broken.".into(),
    };
    game.say(format!("Checked against the rules so far, not the final answer: {found}"));
}
