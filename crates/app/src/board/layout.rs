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
use super::{KeyIcon, LiveGame};
use crate::remount::remount;
use leptos::prelude::*;
use madrigal_solver::game::{Position, Stage};
use madrigal_solver::hints::coaching;

#[component]
pub fn Board(
    game: LiveGame,
    #[prop(optional)] host: Host,
    #[prop(optional)] helpers: Helpers,
    /// What starts the bar, in place of the puzzle's title.
    #[prop(optional_no_strip)]
    heading: Option<AnyView>,
    /// What stands round the lone box in Guided's first stage.
    #[prop(optional_no_strip)]
    intro: Option<AnyView>,
) -> impl IntoView {
    let controls = Controls::new(game, helpers);
    let position = Memo::new(move |_| controls.shown());
    let breaks =
        Memo::new(
            move |_| {
                if controls.shows_breaks.get() { position.read().breaks() } else { Vec::new() }
            },
        );
    let lit = Memo::new(move |_| match controls.advising.shown() {
        _ if controls.is_replaying.get() => Vec::new(),
        Some(advice) => advice.cells,
        None => coaching(&position.read()).map(|coaching| coaching.cells).unwrap_or_default(),
    });
    let on_input = move |input| match input {
        Input::Gesture(gesture) => controls.follow(gesture),
        Input::Command(command) => controls.obey(command),
    };
    let shown = Shown { position, breaks, lit, selection: game.selection };
    let drawn_advice = move || {
        controls.advising.shown().and_then(|advice| advice.drawing).map(|draw| draw()).into_any()
    };
    let heading = heading
        .unwrap_or_else(|| view! { <span class="board-title">{title(game)}</span> }.into_any());
    let (root, embedded, dialogs) = (NodeRef::new(), host.embedded, controls.dialogs);
    listen_around(controls, root, embedded);
    report(game, &host);
    view! {
        <div class=move || class(controls, &position.read(), embedded) node_ref=root>
            <div class="board-layout">
                <div class="board-bar">
                    {heading}
                    <Clock game />
                    <Key label="Rules" icon=KeyIcon::Rules on_press=move || dialogs.rules.set(true) />
                    <Key label="Share" icon=KeyIcon::Share on_press=move || dialogs.share.set(true) />
                    <Key label="More" icon=KeyIcon::More on_press=move || dialogs.menu.set(true) />
                </div>
                <div class="board-stage">
                    {intro}
                    <ControlledGrid label=title(game) shown on_input>{remount(drawn_advice)}</ControlledGrid>
                </div>
                <Status controls position breaks />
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

fn class(controls: Controls, position: &Position, embedded: bool) -> String {
    let flags = [
        (" embedded", embedded),
        (" guided", position.is_guided()),
        (" finding", position.stage() == Stage::FindBox),
        (" found", position.found_box().is_some()),
        (" placing", position.is_placing_copies()),
        (" solved", position.is_solved()),
        (" marking-empty", controls.marking_empty.get()),
        (" replaying", controls.is_replaying.get()),
    ];
    flags.into_iter().filter(|flag| flag.1).fold("board".into(), |class, flag| class + flag.0)
}
