//! Madrigal's win: the secret of its solution, and where to go next.

use crate::board::{Finale, Host, LiveGame};
use crate::browser::site_url;
use crate::draw::{CELL, middle};
use leptos::prelude::*;

/// The section of the essay that explains the two kinds of box.
const WHY: &str = "#half-turn";

/// `play_hard` is for a game that was Guided.
pub fn finale(game: LiveGame, host: &Host, play_hard: Option<Callback<()>>) -> Finale {
    let (why, target) = (format!("{}{WHY}", host.page), host.embedded.then_some("_blank"));
    let offers = move || {
        let hard = play_hard.map(|play| view! { <button type="button" on:click=move |_| play.run(())>"Play Hard"</button> });
        let link = |class: &'static str, address: String, words: &'static str| {
            view! { <a class=class href=address target=target>{words}</a> }
        };
        view! {
            {link("button primary", why.clone(), "See why")}
            {hard}
            {link("button", site_url("daily/"), "Daily puzzles")}
        }
    };
    Finale {
        class: " secret",
        words: &[
            ("", "The secret: it is all"),
            ("term blue", "one box"),
            ("", "and"),
            ("term gold", "its half turn."),
            ("", "Arrows show which way is up."),
        ],
        drawing: (move || arrows(game)).into(),
        offers: offers.into(),
    }
}

/// An arrowhead on each box shows which way up it stands, without the help of colour.
fn arrows(game: LiveGame) -> impl IntoView {
    let centres =
        game.position().read_untracked().solved_boxes().map(Vec::from).unwrap_or_default();
    let arrow = |(order, centre)| {
        let ((x, y), is_turned) = (middle(centre), order % 2 == 1);
        let place = format!("translate({x} {y}) rotate({})", if is_turned { 180 } else { 0 });
        let class = if is_turned { "this-way-up gold" } else { "this-way-up blue" };
        view! { <path class=class transform=place d=format!("M{} {}l7-10 7 10z", -CELL / 2 - 7, 14 - 3 * CELL / 2) /> }
    };
    centres.into_iter().enumerate().map(arrow).collect_view()
}
