//! The rules of the puzzle on the board, with its setter's credit.

use super::LiveGame;
use super::host::address_of;
use crate::draw::{RuleName, clue_shape};
use leptos::prelude::*;
use madrigal_solver::neighbours::{NeighbourRule, NeighbourRules};
use madrigal_solver::puzzle::rules::Legend;
use madrigal_solver::puzzle::{Puzzle, Unchecked, rules_in_words};
use madrigal_solver::words::listed;

/// Where Fafrd published Madrigal.
const SOURCE: &str = "https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=000CH5";

#[component]
pub(super) fn Rules(
    game: LiveGame,
    /// The address of the full page, for a board that is somewhere else.
    page: Option<String>,
) -> impl IntoView {
    let puzzle = game.now().read_untracked().puzzle().clone();
    // The neighbour rules are listed with their signs, and not in words.
    let (mut rest, rules) = (puzzle.clone(), puzzle.rules.neighbours());
    rest.rules.set_neighbours(NeighbourRules::EMPTY);
    rest.unchecked = None;
    let unless_marked = std::mem::take(&mut rest.rules.unless_marked);
    let neighbours =
        (!rules.is_empty()).then(|| view! { <NeighbourRuleList rules unless_marked /> });
    // Madrigal's one cage needs no picture.
    let legend = if puzzle.plays_as(&Puzzle::madrigal()) { Vec::new() } else { puzzle.legend() };
    let mut words = rules_in_words(&rest);
    words.retain(|words| legend.iter().all(|kind| kind.words != *words));
    if !puzzle.geometry.has_fixed_boxes() {
        // Not in `rules_in_words`, which exported links carry to programs that draw no boxes.
        words.insert(2, "A row or column need not hold every digit.".into());
        if !game.now().read_untracked().is_guided() {
            words.insert(3, "Drawing the boxes is optional.".into());
        }
    }
    let legend = (!legend.is_empty()).then(|| {
        view! { <ul class="clue-list">{legend.into_iter().map(legend_item).collect_view()}</ul> }
    });
    let full_page = page.map(|page| {
        view! { <a href=move || address_of(game, &page) target="_blank" rel="noopener">"Open the full page"</a> }
    });
    view! {
        <div class="board-rules">
            <p>{words.join(" ")}</p>
            {legend}
            {neighbours}
            {puzzle.unchecked.as_ref().map(not_checked)}
            <p class="note">{credit(&puzzle)} " " {full_page}</p>
        </div>
    }
}

/// The start of a sentence that each [`Forbidden`] completes.
pub const NEIGHBOURS_MAY_NOT: &str = "Digits that share a side may not:";

const UNLESS_MARKED: &str = "A dot between two digits frees them from the rules on consecutive \
                             digits and ratios, and an X or a V from those on sums.";

/// The rule's sign, and what it forbids.
#[component]
pub fn Forbidden(rule: NeighbourRule) -> impl IntoView {
    let words = rule.names().may_not;
    view! { <RuleName rule words /> }
}

/// Each rule with the mark that shows it on the board, and a pair that breaks it.
#[component]
pub fn NeighbourRuleList(
    rules: NeighbourRules,
    #[prop(optional)] unless_marked: bool,
) -> impl IntoView {
    let item = |rule: NeighbourRule| {
        let example = rule.names().example;
        view! { <li><Forbidden rule /> " " <small>"like " {example}</small></li> }
    };
    view! {
        <div class="neighbour-rules">
            <p>{NEIGHBOURS_MAY_NOT}</p>
            <ul class="rule-list">{rules.iter().map(item).collect_view()}</ul>
            {unless_marked.then(|| view! { <p>{UNLESS_MARKED}</p> })}
        </div>
    }
}

fn legend_item(Legend { words, picture, .. }: Legend) -> impl IntoView {
    let shapes = picture.iter().map(|shape| clue_shape(shape, &[], false)).collect_view();
    let picture = (!picture.is_empty()).then(|| {
        view! {
            <svg viewBox="0 0 120 80" aria-hidden="true">
                <path class="grid-thin" d="M40 0v80M80 0v80M0 40h120" />
                {shapes}
            </svg>
        }
    });
    view! { <li>{picture} <span>{words}</span></li> }
}

/// The setter's own rules, and what the board cannot judge.
fn not_checked(unchecked: &Unchecked) -> AnyView {
    let Unchecked { words, clues, solution, .. } = unchecked;
    let mut caveat = String::from("The board checks only the rules above.");
    if !clues.is_empty() {
        caveat += &format!(" Not checked: {}.", listed(clues, "and"));
    }
    caveat += match solution {
        Some(_) => " A full grid is compared with the setter’s solution.",
        None => " The puzzle came with no solution, so the rest is for you to judge.",
    };
    let words = (!words.is_empty()).then(|| {
        view! { <p>"The setter’s rules:"</p> <p class="setters-words">{words.clone()}</p> }
    });
    view! { <p class="notice">{caveat}</p> {words} }.into_any()
}

fn credit(puzzle: &Puzzle) -> AnyView {
    let title = if puzzle.title.is_empty() { "A puzzle" } else { &puzzle.title };
    let names = match puzzle.author.as_str() {
        "" => puzzle.title.clone(),
        author if *puzzle == Puzzle::madrigal() => {
            return view! { {format!("{title}, by ")} {link(SOURCE.into(), author.into())} "." }
                .into_any();
        }
        author => format!("{title}, by {author}."),
    };
    let source = &puzzle.source;
    let shown = match source.strip_prefix("https://").or(source.strip_prefix("http://")) {
        _ if source.is_empty() => return names.into_any(),
        Some(rest) => {
            let site = rest.split('/').next().unwrap_or_default();
            link(source.clone(), site.into()).into_any()
        }
        None => source.clone().into_any(),
    };
    let stop = if names.is_empty() || names.ends_with('.') { "" } else { "." };
    view! { {format!("{names}{stop} Source: ")} {shown} }.into_any()
}

fn link(address: String, text: String) -> impl IntoView {
    view! { <a href=address target="_blank" rel="noopener">{text}</a> }
}
