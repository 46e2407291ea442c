//! The status line, which names the breaks and carries hints and coaching.

use super::clock::clock_text;
use super::controls::Controls;
use super::input_mode::Tool;
use super::{BoardGame, Saved};
use crate::remount::remount_on;
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::game::{Break, Move, Pencil, Playable};
use madrigal_solver::words::{counted, joined};

/// How many breaks are named. The rest are counted.
const NAMED: usize = 3;
/// The same, when coaching needs room too.
const NAMED_BESIDE_COACHING: usize = 2;
/// Advice with more bytes than this is set in smaller type, where hints are long.
const LONG_ADVICE: usize = 220;

#[component]
pub(super) fn Status(
    controls: Controls,
    now: Memo<BoardGame>,
    breaks: Memo<Vec<Break>>,
    coaching: Memo<Option<(String, Vec<Cell>)>>,
) -> impl IntoView {
    let class = move || match controls.advising.shown() {
        _ if now.read().is_solved() => "board-status won",
        Some(advice) if advice.text.len() > LONG_ADVICE => "board-status advised long",
        Some(_) => "board-status advised",
        None => "board-status",
    };
    let sentence = |(class, text): (&'static str, String)| {
        view! { <span class=(!class.is_empty()).then_some(class)>{text} " "</span> }
    };
    // A screen reader reads the line again whenever it is touched.
    let line = remount_on(
        move || {
            parts(controls, now.read().is_solved(), &breaks.read(), coaching.get().map(|it| it.0))
        },
        move |parts| parts.into_iter().map(sentence).collect_view(),
    );
    view! { <p role="status" class=class>{line}</p> }
}

/// The sentences of the line, each with its class.
fn parts(
    controls: Controls,
    is_solved: bool,
    breaks: &[Break],
    coaching: Option<String>,
) -> Vec<(&'static str, String)> {
    let Controls { game, advising, .. } = controls;
    let mut parts = Vec::new();
    let mut add = |class, text: Option<String>| parts.extend(text.map(|text| (class, text)));
    if is_solved {
        add("win", Some("Solved!".into()));
        add("time", Some(win(&game.record.read())));
        let finale = controls.helpers.get_value().finale.filter(|_| game.message.read().is_none());
        for &(class, words) in finale.map_or(&[][..], |finale| finale.words) {
            add(class, Some(words.into()));
        }
    }
    let most = if coaching.is_some() { NAMED_BESIDE_COACHING } else { NAMED };
    add("breaks", named(breaks, &game.record.read_untracked(), most));
    add(
        "",
        match game.message.get() {
            _ if controls.is_replaying.get() => {
                Some("This is a replay. Your game is as you left it.".into())
            }
            None if !is_solved => {
                let advised = advising.shown().map(|advice| advice.text);
                advised.or(coaching).or_else(|| breaks.is_empty().then(|| at_rest(controls)))
            }
            message => message,
        },
    );
    add("more", advising.has_more().then(|| "Press Hint again for more.".into()));
    let warning = if game.is_outdated.get() {
        Some(OUTDATED)
    } else {
        game.is_unsaved.get().then_some(UNSAVED)
    };
    add("warning", warning.map(Into::into));
    parts
}

const OUTDATED: &str =
    "Progress is not being kept: a newer version of this site saved this game. Reload the page.";
const UNSAVED: &str = "Progress is not being kept: this browser's storage is blocked or full.";

fn win(record: &Saved) -> String {
    let moves = counted(record.history.cursor() - record.attempt_start(), "move", "moves");
    let verdict = match &record.history.now().puzzle().unchecked {
        None => "Every rule holds",
        Some(unchecked) if unchecked.solution.is_some() => "This is the setter’s solution",
        Some(_) => "Some rules were not checked, but the others hold",
    };
    format!("{verdict}, after {} and {moves}.", clock_text(record.clock()))
}

/// The breaks in words, those of the last move first.
fn named(breaks: &[Break], record: &Saved, most: usize) -> Option<String> {
    let last = record.history.moves()[..record.history.cursor()].last();
    let changed = last.and_then(BoardGame::board_move).map(Move::cells).unwrap_or_default();
    let is_new = |broken: &&Break| broken.cells().iter().any(|cell| changed.contains(cell));
    let in_order = breaks.iter().filter(is_new).chain(breaks.iter().filter(|it| !is_new(it)));
    let text = joined(in_order.take(most), " ");
    match breaks.len() {
        0 => None,
        all if all <= most => Some(text),
        all => Some(format!("{text} And {} more.", all - most)),
    }
}

/// What the line says when there is nothing to report.
fn at_rest(controls: Controls) -> String {
    let position = controls.game.position().read();
    let has_a_small_box_to_draw = position.geometry().boxes < 9 && position.centres().is_empty();
    match controls.mode.tool.get() {
        Tool::Pencil(Pencil::Centre) => "Digits go in as pencil marks, in the centre of a cell.",
        Tool::Pencil(Pencil::Corner) => "Digits go in as pencil marks, in the corners of a cell.",
        Tool::Shade => "Each digit gives the selected cells a shade of its own.",
        Tool::Pen => {
            "Tap near a side, or drag along sides, to draw or rub out. Shift+arrow draws a side \
             of the selected cell."
        }
        Tool::Digit if !controls.shows_breaks.get() => "Breaks are not being shown.",
        Tool::Digit if position.misses_setters_solution() => {
            "This is not the setter’s solution, so it breaks a rule that is not checked here."
        }
        Tool::Digit if position.puzzle().unchecked.is_some() => {
            "Some of this puzzle’s rules are not checked: read the rules to see which. Of the \
             others, none is broken so far."
        }
        Tool::Digit if controls.game.selection.adding.get() => {
            "Multi is on, so each tap adds a cell to the selection."
        }
        Tool::Digit if !controls.game.is_fresh() && has_a_small_box_to_draw => {
            "No rule is broken so far. To draw a box, drag across its cells and press Box."
        }
        Tool::Digit if !controls.game.is_fresh() => "No rule is broken so far.",
        Tool::Digit if let Some(tip) = controls.helpers.read_value().tip => tip,
        Tool::Digit if position.geometry().has_fixed_boxes() => "Select a cell, then a digit.",
        Tool::Digit if position.geometry().boxes == 4 => {
            "Four 2×2 boxes of 1–4 are hidden in this grid, and the other cells stay empty. Select \
             a cell to write in it. To draw a box, drag across its cells and press Box."
        }
        Tool::Digit if position.geometry().boxes == 6 => {
            "Six 2×3 boxes of 1–6 are hidden in this grid, and the other cells stay empty. Select \
             a cell to write in it. To draw a box, two rows by three columns, drag across it and \
             press Box."
        }
        Tool::Digit => {
            "Nine 3×3 boxes of 1–9 are hidden in this grid, and the other cells stay empty. Select \
             a cell to write in it. To draw a box, select its centre or drag across it, and press \
             Box."
        }
    }
    .into()
}
