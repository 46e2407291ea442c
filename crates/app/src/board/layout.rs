//! The whole board: its bar, grid, status line, pad and rules.

use super::advice::Helpers;
use super::buttons::Key;
use super::clock::Clock;
use super::controls::Controls;
use super::dialogs::BoardDialogs;
use super::grid::{ControlledGrid, Input, Shown};
use super::host::{Host, report};
use super::notes::Notes;
use super::pad::Pad;
use super::rules::Rules;
use super::status::Status;
use super::window_input::listen_around;
use super::{BoardGame, Decor, KeyIcon, LiveGame};
use crate::remount::{remount, remount_on};
use leptos::prelude::*;
use madrigal_solver::game::Playable;

#[component]
pub fn Board(
    game: LiveGame,
    #[prop(optional)] host: Host,
    #[prop(optional)] helpers: Helpers,
    /// What starts the bar, in place of the puzzle's title.
    #[prop(optional_no_strip)]
    heading: Option<AnyView>,
    /// What stands beside the grid.
    #[prop(optional_no_strip)]
    intro: Option<AnyView>,
) -> impl IntoView {
    let controls = Controls::new(game, helpers);
    let now = Memo::new(move |_| controls.shown());
    let position = Memo::new(move |_| now.read().position().clone());
    let breaks = move |_: Option<&_>| {
        if controls.shows_breaks.get() { now.read().breaks() } else { Vec::new() }
    };
    let breaks = Memo::new(breaks);
    let coaching = Memo::new(move |_| {
        controls.guide()?.coaching(&now.read()).map(|advice| (advice.text, advice.cells))
    });
    let lit = Memo::new(move |_| match controls.advising.shown() {
        _ if controls.is_replaying.get() => Vec::new(),
        Some(advice) => advice.cells,
        None => coaching.get().unwrap_or_default().1,
    });
    let before = StoredValue::new(now.get_untracked());
    let decor = Memo::new(move |_| {
        let Some(guide) = controls.guide() else {
            let overwritten = controls.advising.shown().unwrap_or_default().overwritten;
            return Decor { overwritten, ..Decor::default() };
        };
        let last = std::mem::replace(&mut *before.write_value(), now.get());
        guide.decor(&now.read(), &last)
    });
    let on_input = move |input| match input {
        Input::Gesture(gesture) => controls.follow(gesture),
        Input::Command(command) => controls.obey(command),
        Input::Stroke { sides, is_done } => controls.stroke(&sides, is_done),
    };
    let shown = Shown { position, breaks, lit, decor, selection: game.selection };
    let drawn_advice = move || {
        controls.advising.shown().and_then(|advice| advice.drawing).map(|draw| draw()).into_any()
    };
    let drawn_guide = controls.guide().map(|guide| guide.start(controls));
    let drawn_finale = remount_on(
        move || now.read().is_solved(),
        move |is_solved| {
            controls.helpers.get_value().finale.filter(|_| is_solved).map(|it| it.drawing.run())
        },
    );
    let heading = heading
        .unwrap_or_else(|| view! { <span class="board-title">{title(game)}</span> }.into_any());
    let (root, embedded, dialogs) = (NodeRef::new(), host.embedded, controls.dialogs);
    listen_around(controls, root, embedded);
    report(game, &host);
    view! {
        <div class=move || class(controls, &now.read(), embedded) node_ref=root>
            <div class="board-layout">
                <div class="board-bar">
                    {heading}
                    <Clock controls />
                    <Key label="Rules" icon=KeyIcon::Rules on_press=move || dialogs.rules.set(true) />
                    <Key label="Share" icon=KeyIcon::Share on_press=move || dialogs.share.set(true) />
                    <Key label="More" icon=KeyIcon::More on_press=move || dialogs.menu.set(true) />
                </div>
                <div class="board-stage">
                    {intro}
                    <ControlledGrid label=title(game) shown mode=controls.mode on_input>{drawn_guide} {drawn_finale} {remount(drawn_advice)}</ControlledGrid>
                    <button class="primary board-resume" type="button" on:click=move |_| controls.resume()>"Paused. Play on"</button>
                </div>
                <Status controls now breaks coaching />
                <Pad controls />
                <div class="board-aside"><Rules game page=host.full_page() /> <Notes game /></div>
            </div>
            <BoardDialogs controls host />
        </div>
    }
}

fn title(game: LiveGame) -> String {
    let title = game.position().read_untracked().puzzle().title.clone();
    if title.is_empty() { "Sudoku".into() } else { title }
}

fn class(controls: Controls, now: &BoardGame, embedded: bool) -> String {
    let finale = controls.helpers.read_value().finale.as_ref().map_or("", |finale| finale.class);
    let flags = [
        (finale, now.is_solved()),
        (" embedded", embedded),
        (" long-hints", controls.helpers.read_value().has_long_hints),
        (" solved", now.is_solved()),
        (" paused", controls.is_paused.get()),
        (" replaying", controls.is_replaying.get()),
    ];
    let own = controls.guide().map(|guide| guide.classes(now)).unwrap_or_default();
    flags
        .into_iter()
        .filter(|flag| flag.1)
        .fold(format!("board{own}"), |class, flag| class + flag.0)
}
