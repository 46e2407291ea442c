//! The pad of a game, and the pieces that a guide makes its own from.

use super::buttons::{DigitKeys, Key};
use super::controls::Controls;
use super::finale::WonRow;
use super::icons::KeyIcon;
use super::keys::Command;
use crate::browser::prefers_reduced_motion;
use crate::remount::remount_on;
use crate::widgets::Stepper;
use leptos::prelude::*;
use madrigal_solver::game::Pencil;

/// How long a replay takes, in milliseconds, unless that would be too quick or slow to follow.
const REPLAY_TIME: usize = 30_000;

#[component]
pub(super) fn Pad(controls: Controls) -> impl IntoView {
    let keys = move |is_replaying| {
        if is_replaying {
            return view! { <Replay controls /> }.into_any();
        }
        if let Some(guide) = controls.guide() {
            return guide.pad(controls);
        }
        let first_row = move |is_solved| match is_solved {
            true => view! { <WonRow controls /> }.into_any(),
            false => view! { <DigitRow controls /> }.into_any(),
        };
        // The tools outlast the first row, so that Hint and Undo keep the focus through a win.
        view! {
            {remount_on(move || controls.game.now().read().is_solved(), first_row)}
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
            {remount_on(move || controls.is_replaying.get(), keys)}
        </div>
    }
}

/// A button that goes once it is pressed. The focus must not go with it.
#[component]
pub fn LeavingButton(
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

#[component]
pub fn DigitRow(controls: Controls) -> impl IntoView {
    let spent = Memo::new(move |_| controls.game.position().read().spent_digits());
    view! { <DigitKeys spent on_digit=move |digit| controls.obey(Command::Digit(digit)) /> }
}

/// The key of a command that has one on the pad.
pub fn command_key(controls: Controls, command: Command) -> Option<AnyView> {
    let (label, icon, shortcut) = match command {
        Command::Undo => ("Undo", KeyIcon::Undo, "Z"),
        Command::Redo => ("Redo", KeyIcon::Redo, "Shift+Z"),
        Command::Erase => ("Erase", KeyIcon::Erase, "Delete"),
        Command::Shade => ("Shade", KeyIcon::Shade, "V"),
        Command::Empty => ("Empty", KeyIcon::Empty, "Space"),
        Command::Frame => ("Box", KeyIcon::Frame, "B"),
        Command::Hint if controls.helpers.read_value().hint.is_some() => {
            ("Hint", KeyIcon::Hint, "H")
        }
        _ => return None,
    };
    let game = controls.game;
    let disabled = Signal::derive(move || match command {
        Command::Undo => !game.record.read().history.can_undo(),
        Command::Redo => !game.record.read().history.can_redo(),
        _ => game.now().read().is_solved(),
    });
    Some(
        view! { <Key label icon shortcut disabled on_press=move || controls.obey(command) /> }
            .into_any(),
    )
}

#[component]
fn Tools(controls: Controls) -> impl IntoView {
    let (key, adding) = (|command| command_key(controls, command), controls.game.selection.adding);
    let has_free_boxes = !controls.game.position().read_untracked().geometry().has_fixed_boxes();
    view! {
        <div class="pad-tools">
            {[Command::Undo, Command::Redo, Command::Erase].map(key)}
            <PencilKey controls />
            <Key label="Multi" icon=KeyIcon::Multi pressed=adding on_press=move || adding.set(!adding.get_untracked()) />
            {key(Command::Shade)}
            {has_free_boxes.then(|| [Command::Empty, Command::Frame].map(key))}
            {key(Command::Hint)}
        </div>
    }
}

/// The key that goes round digits, centre marks and corner marks, and is named for the one in use.
#[component]
pub fn PencilKey(controls: Controls) -> impl IntoView {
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
