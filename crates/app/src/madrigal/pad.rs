//! The pad for each stage of Guided.

use crate::board::controls::Controls;
use crate::board::pad::{DigitRow, LeavingButton, PencilKey, WonRow, command_key};
use crate::board::{Command, Key, KeyIcon};
use crate::remount::remount_on;
use leptos::prelude::*;
use madrigal_solver::madrigal::coached::Coached;
use madrigal_solver::puzzle::tile::Reorientation;

/// What takes the pad's first row.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Digits,
    NextStage,
    Boxes,
    Won,
}

impl Lead {
    fn of(game: &Coached) -> Self {
        match game {
            _ if game.is_solved() => Self::Won,
            _ if game.is_placing_copies() => Self::Boxes,
            _ if game.found_box().is_some() => Self::NextStage,
            _ => Self::Digits,
        }
    }
}

#[component]
pub fn GuidedPad(controls: Controls, marking_empty: RwSignal<bool>) -> impl IntoView {
    let (game, key) = (controls.game.now(), move |command| command_key(controls, command));
    let first_row = move |lead| {
        match lead {
        Lead::Digits => view! { <DigitRow controls /> }.into_any(),
        Lead::NextStage => view! {
            <div class="pad-row">
                <LeavingButton controls label="Place nine copies" class="primary" on_press=|it| it.obey(Command::Enter) />
            </div>
        }
        .into_any(),
        Lead::Boxes => view! { <BoxKeys controls /> }.into_any(),
        Lead::Won => view! { <WonRow controls /> }.into_any(),
    }
    };
    let toggle = move || marking_empty.set(!marking_empty.get_untracked());
    let tools = move |is_placing_copies| {
        match is_placing_copies {
        true => view! { <Key label="Mark empty" icon=KeyIcon::Empty pressed=marking_empty on_press=toggle /> }.into_any(),
        false => view! { {key(Command::Erase)} <PencilKey controls /> }.into_any(),
    }
    };
    view! {
        {remount_on(move || Lead::of(&game.read()), first_row)}
        <div class="pad-tools">
            {[Command::Undo, Command::Redo].map(key)}
            {remount_on(move || game.read().is_placing_copies(), tools)}
            {key(Command::Hint)}
        </div>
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
