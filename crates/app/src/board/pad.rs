//! The pad for each stage of a game.

use super::buttons::{DigitKeys, Key};
use super::controls::Controls;
use super::icons::KeyIcon;
use super::keys::Command;
use crate::browser::prefers_reduced_motion;
use crate::remount::remount_on;
use crate::widgets::Stepper;
use leptos::prelude::*;
use madrigal_solver::game::{Pencil, Position, Reorientation, Stage};

/// How long a replay takes, in milliseconds, unless that would be too quick or slow to follow.
const REPLAY_TIME: usize = 30_000;

/// What takes the pad's first row.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Digits,
    NextStage,
    Boxes,
    Won,
}

impl Lead {
    fn of(position: &Position) -> Self {
        match position.stage() {
            _ if position.is_solved() => Self::Won,
            Stage::FindBox if position.found_box().is_some() => Self::NextStage,
            Stage::PlaceCopies(_) => Self::Boxes,
            Stage::FindBox | Stage::Whole => Self::Digits,
        }
    }
}

#[component]
pub(super) fn Pad(controls: Controls) -> impl IntoView {
    let position = controls.game.position();
    let keys = move |(is_replaying, _size)| {
        if is_replaying {
            return view! { <Replay controls /> }.into_any();
        }
        // The tools outlast the first row, so that Hint and Undo keep the focus through a win.
        view! {
            {remount_on(move || Lead::of(&position.read()), move |lead| first_row(controls, lead))}
            <Tools controls />
        }
        .into_any()
    };
    let pencil = move || {
        controls.pencil.get().map(|pencil| match pencil {
            Pencil::Centre => "centre",
            Pencil::Corner => "corner",
        })
    };
    view! {
        <div class="pad" role="group" aria-label="Keypad" data-pencil=pencil>
            {remount_on(move || (controls.is_replaying.get(), position.read().size()), keys)}
        </div>
    }
}

/// A button that goes once it is pressed. The focus must not go with it.
#[component]
fn LeavingButton(
    controls: Controls,
    label: &'static str,
    on_press: fn(Controls),
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    let press = move |_| {
        controls.game.selection.focus(false);
        on_press(controls);
    };
    view! { <button class=class type="button" on:click=press>{label}</button> }
}

fn first_row(controls: Controls, lead: Lead) -> AnyView {
    let position = controls.game.position();
    match lead {
        Lead::Digits => {
            let spent = Memo::new(move |_| position.read().spent_digits());
            view! { <DigitKeys spent on_digit=move |digit| controls.obey(Command::Digit(digit)) /> }.into_any()
        }
        Lead::NextStage => view! {
            <div class="pad-row">
                <LeavingButton controls label="Place nine copies" class="primary" on_press=|it| it.obey(Command::Enter) />
            </div>
        }
        .into_any(),
        Lead::Won => view! {
            <div class="pad-row">
                <LeavingButton controls label="Watch the replay" class="primary" on_press=Controls::start_replay />
                <button type="button" on:click=move |_| controls.dialogs.share.set(true)>"Share this solve"</button>
            </div>
        }
        .into_any(),
        Lead::Boxes => view! { <BoxKeys controls /> }.into_any(),
    }
}

#[component]
fn BoxKeys(controls: Controls) -> impl IntoView {
    let (position, selection) = (controls.game.position(), controls.game.selection);
    let disabled = Memo::new(move |_| {
        selection.cells().last().and_then(|&cell| position.read().box_at(cell)).is_none()
    });
    let turn = |way| move || controls.obey(Command::Reorient(way));
    view! {
        <div class="pad-row">
            <Key label="Turn" icon=KeyIcon::Turn shortcut="R" disabled on_press=turn(Reorientation::Turn) />
            <Key label="Half turn" icon=KeyIcon::HalfTurn shortcut="Shift+R" disabled on_press=turn(Reorientation::HalfTurn) />
            <Key label="Mirror" icon=KeyIcon::Mirror shortcut="M" disabled on_press=turn(Reorientation::Mirror) />
            <Key label="Flip" icon=KeyIcon::Flip shortcut="F" disabled on_press=turn(Reorientation::Flip) />
            <Key label="Remove" icon=KeyIcon::Remove shortcut="Delete" disabled on_press=move || controls.obey(Command::Erase) />
        </div>
    }
}

#[component]
fn Tools(controls: Controls) -> impl IntoView {
    let (game, position) = (controls.game, controls.game.position().get());
    let key = |label: &'static str, icon, shortcut, command| {
        let disabled = Signal::derive(move || match command {
            Command::Undo => !game.record.read().history.can_undo(),
            Command::Redo => !game.record.read().history.can_redo(),
            Command::Hint => game.position().read().is_solved(),
            _ => false,
        });
        view! { <Key label icon shortcut disabled on_press=move || controls.obey(command) /> }
            .into_any()
    };
    let toggle = |label: &'static str, icon, on: RwSignal<bool>| {
        view! { <Key label icon pressed=on on_press=move || on.set(!on.get_untracked()) /> }
            .into_any()
    };
    let mut keys = vec![
        key("Undo", KeyIcon::Undo, "Z", Command::Undo),
        key("Redo", KeyIcon::Redo, "Shift+Z", Command::Redo),
    ];
    if position.is_placing_copies() {
        keys.push(toggle("Mark empty", KeyIcon::Empty, controls.marking_empty));
    } else {
        keys.push(key("Erase", KeyIcon::Erase, "Delete", Command::Erase));
        keys.push(view! { <PencilKey controls /> }.into_any());
    }
    if !position.is_guided() {
        keys.push(toggle("Multi", KeyIcon::Multi, game.selection.adding));
        keys.push(key("Shade", KeyIcon::Shade, "V", Command::Shade));
        if !position.has_fixed_boxes() {
            keys.push(key("Empty", KeyIcon::Empty, "Space", Command::Empty));
            keys.push(key("Box", KeyIcon::Frame, "B", Command::Frame));
        }
    }
    if controls.helpers.read_value().hint.is_some() {
        keys.push(key("Hint", KeyIcon::Hint, "H", Command::Hint));
    }
    view! { <div class="pad-tools">{keys}</div> }
}

/// The key that goes round digits, centre marks and corner marks, and is named for the one in use.
#[component]
fn PencilKey(controls: Controls) -> impl IntoView {
    let label = Signal::derive(move || match controls.pencil.get() {
        None => "Pencil",
        Some(Pencil::Centre) => "Centre",
        Some(Pencil::Corner) => "Corner",
    });
    let pressed = Signal::derive(move || controls.pencil.get().is_some());
    view! { <Key label icon=KeyIcon::Pencil shortcut="P" pressed on_press=move || controls.obey(Command::Pencil) /> }
}

#[component]
fn Replay(controls: Controls) -> impl IntoView {
    let last = controls.game.record.with(|record| record.history.cursor() - record.attempt_start());
    let pace = (REPLAY_TIME / last.max(1)).clamp(40, 450) as u32;
    view! {
        <div class="replay">
            <Stepper step=controls.replay_step last pace playing=!prefers_reduced_motion() />
            <LeavingButton controls label="Back to the game" on_press=|it| it.is_replaying.set(false) />
        </div>
    }
}
