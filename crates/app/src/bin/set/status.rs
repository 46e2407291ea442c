//! The status line: none, one or several, and what to make of it.

use crate::editor::Editor;
use leptos::prelude::*;
use madrigal_solver::Cell;
use madrigal_solver::deconstruct::{Change, Findings, Verdict};
use madrigal_solver::game::Break;
use madrigal_solver::puzzle::{Clue, Puzzle, Unchecked};
use madrigal_solver::words::{counted, joined, listed};

/// How many broken rules are named.
const NAMED: usize = 2;

pub fn status(editor: Editor, breaks: Memo<Vec<Break>>) -> impl IntoView {
    let Editor { store, review, findings, .. } = editor;
    let is_unchecked = move || store.puzzle.read().unchecked.is_some();
    let headline = Memo::new(move |_| match findings.read().verdict {
        _ if is_unchecked() => ("grey", "Not checked"),
        Verdict::None => ("red", "No solution"),
        Verdict::One(_) => ("green", "One solution"),
        Verdict::Several(_) => ("gold", "Several solutions"),
        _ if review.is_running() => ("grey", "Checking…"),
        _ => ("grey", "Not decided"),
    });
    let details = Memo::new(move |_| {
        let findings = findings.read();
        let remark =
            store.remark.get().or_else(|| store.puzzle.read().unchecked.as_ref().map(beyond));
        remark.unwrap_or_else(|| match (&findings.verdict, review.is_running()) {
            (Verdict::None, _) if breaks.read().is_empty() => {
                "No grid fits all these clues and rules. Undo, or take one away.".into()
            }
            (Verdict::None, _) => joined(breaks.read().iter().take(NAMED), " "),
            (Verdict::One(_), _) if editor.hides_solution() => {
                "It is Madrigal’s own, and hidden in case you have yet to play.".into()
            }
            (Verdict::One(_), _) => {
                let level = editor.grader.walkthrough.read().as_ref().map(|it| it.level());
                let level =
                    level.map(|level| format!(" Its grade is {level}.")).unwrap_or_default();
                format!("The puzzle is proper, and ready to share.{level}")
            }
            (Verdict::Several(_), _) => several(&findings, &store.puzzle.read()),
            (Verdict::AtLeastOne(_), true) => "There is a solution. Looking for a second.".into(),
            (Verdict::AtLeastOne(_), false) => {
                "There is a solution, but the check stopped before it could rule out a second."
                    .into()
            }
            (Verdict::Unknown, true) => String::new(),
            (Verdict::Unknown, false) => {
                "The check stopped before it found a solution. More clues make it quicker.".into()
            }
        })
    });
    let can_reveal = move || editor.hides_solution() && findings.read().only_solution().is_some();
    view! {
        <p role="status" class=move || format!("board-status {}", headline.get().0)>
            // The line around it is the live region.
            <output name="solutions" role="none">{move || headline.get().1}</output>
            " "
            <span>{move || details.get()}</span>
            " "
            <Show when=can_reveal>
                <button type="button" class="inline" on:click=move |_| editor.wants_spoilers.set(true)>
                    "Show it"
                </button>
            </Show>
            <Show when=is_unchecked>
                <button type="button" class="inline" on:click=move |_| store.change_or_say(Change::DropUnchecked)>
                    "Drop it"
                </button>
            </Show>
            <span class="warning">{move || store.warning.get()}</span>
        </p>
    }
}

fn beyond(unchecked: &Unchecked) -> String {
    let what = match &unchecked.clues[..] {
        [] => "its setter’s words".into(),
        clues => listed(clues, "and"),
    };
    format!("Part of this puzzle is in no rule that is known here: {what}.")
}

/// What is known beyond the verdict on a puzzle with several solutions.
fn several(findings: &Findings, puzzle: &Puzzle) -> String {
    let differing = counted(findings.differences().len(), "cell", "cells");
    let is_news = |(cell, clue): &(&Cell, &Clue)| {
        matches!(clue, Clue::Given(_)) && puzzle.given(**cell).is_none()
    };
    let forced = match (findings.is_complete, findings.forced.iter().filter(is_news).count()) {
        (false, _) => "More may be forced than is shown".to_owned(),
        (true, 0) => "No digit is forced yet".to_owned(),
        (true, count) => format!("{} forced", counted(count, "digit is", "digits are")),
    };
    format!("Two of them differ in {differing}, outlined in gold. {forced}.")
}
