//! A game of `/daily/`, or the result of one.

use super::{Folder, Item, Kind, game};
use crate::chapters::daily::{GAMES, Month, Outcome, Pick, RESULTS, result_pick};

pub const KIND: Kind = Kind {
    heading: "Daily puzzles",
    roots: &["game/daily", "daily"],
    read,
    covers,
    home: |key| key,
    folder: |key| {
        Some(match pick(key) {
            Some(Pick::Day { date, .. }) => Folder::Month(Month::of(date)),
            _ => Folder::Course,
        })
    },
};

fn pick(key: &str) -> Option<Pick> {
    result_pick(key).or_else(|| Pick::from_slug(key.rsplit('/').next()?.split('~').next()?))
}

fn read(key: &str, text: &str) -> Result<Item, String> {
    let opening = |pick: Pick| Some(format!("daily/#{}", pick.fragment()));
    if key.starts_with("game/") {
        let item = (game::KIND.read)(key, text)?;
        // A copy, or an embed's game, is not the one that the page opens.
        let own = key.strip_prefix(GAMES).and_then(Pick::from_slug);
        return Ok(Item {
            title: pick(key).map_or(item.title, Pick::caption),
            address: own.and_then(opening).or(item.address),
            ..item
        });
    }
    let outcome = Outcome::decode(text).map_err(|error| format!("It {error}."))?;
    let pick = pick(key).ok_or("It is the result of a puzzle that this site does not have.")?;
    Ok(Item {
        title: pick.caption(),
        marks: vec!["Result"],
        detail: format!("Solved in {}", outcome.in_words()),
        address: opening(pick),
    })
}

fn covers(key: &str, text: &str, other: &str) -> bool {
    if !key.starts_with(RESULTS) {
        return (game::KIND.covers)(key, text, other);
    }
    match (pick(key), Outcome::decode(text), Outcome::decode(other)) {
        (Some(pick), Ok(outcome), Ok(other)) => outcome.stands_over(other, pick),
        _ => false,
    }
}
