//! The page around a board, and what the board tells it.

use super::LiveGame;
use super::dialogs::embed_parameters;
use leptos::prelude::*;
use madrigal_solver::game::{Playable, Position};

/// The page that a board stands in.
#[derive(Clone, Default)]
pub struct Host {
    /// In someone else's page, a board takes the keyboard only while it has the focus, lets swipes
    /// scroll until it is tapped, and always shows its rules.
    pub embedded: bool,
    /// The name of a [`MadrigalBoard`](crate::madrigal::MadrigalBoard)'s saves, or empty for the site's own.
    pub save: String,
    /// The address of the page that shared links open, or empty for this one.
    pub page: String,
    pub on_change: Option<Callback<Position>>,
    /// Given the seconds on the clock.
    pub on_solved: Option<Callback<u32>>,
    /// The result that a solved board offers to share, in place of its own words.
    pub result: Option<Callback<(), Option<String>>>,
}

impl Host {
    pub(super) fn page_address(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        let page = if self.page.is_empty() { &here } else { &self.page };
        page.split('#').next().unwrap_or_default().to_owned()
    }

    pub(super) fn full_page(&self) -> Option<String> {
        Some(self.page.clone()).filter(|page| self.embedded && !page.is_empty())
    }
}

/// The address that opens `game` on `page`. It carries the moves, since browsers keep a frame's
/// storage apart from the site's own.
pub(super) fn address_of(game: LiveGame, page: &str) -> String {
    let record = game.record.read();
    if record.history.moves().is_empty() {
        format!("{page}#{}", embed_parameters(record.history.start()))
    } else {
        format!("{page}#share={}", record.encode_link().0)
    }
}

/// Tells the host of each change and each win, but not of how the game stood when it opened.
pub(super) fn report(game: LiveGame, host: &Host) {
    let Host { on_change, on_solved, .. } = *host;
    let mut solved = None;
    Effect::new(move || {
        let now = game.now().get();
        let Some(was_solved) = solved.replace(now.is_solved()) else { return };
        let is_a_win = !was_solved && now.is_solved();
        untrack(|| {
            if let Some(on_change) = on_change {
                on_change.run(now.position().clone());
            }
            if let Some(on_solved) = on_solved.filter(|_| is_a_win) {
                let seconds = game.record.read_untracked().clock();
                on_solved.run(seconds);
            }
        });
    });
}
