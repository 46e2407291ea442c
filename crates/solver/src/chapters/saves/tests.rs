use super::file::{self, FileError};
use super::*;
use crate::Digit;
use crate::base::job::Job;
use crate::base::rng::Rng;
use crate::chapters::madrigal::coached::Coached;
use crate::chapters::seventeen::hunt::{Progress, Shard, Survey};
use crate::chapters::seventeen::samples::{RICHEST, grid};
use crate::puzzle::Puzzle;
use crate::puzzle::draft::{Change, Draft};
use crate::puzzle::game::testing::cells;
use crate::puzzle::game::{Edit, Playable, SavedGame};
use crate::puzzle::reconcile::Save;

const HARD: &str = "game/madrigal//hard";

/// Madrigal, with these digits written along its first row.
fn played(digits: &[u8]) -> SavedGame<Coached> {
    let mut game = SavedGame::new(Coached::hard());
    for (column, &digit) in (1..).zip(digits) {
        let (at, edit) = (cells(&format!("r1c{column}")), Edit::Digit(Digit::of(digit)));
        let mv = game.history.now().position().edit(&at, edit).unwrap();
        assert!(game.history.play(mv.into()));
    }
    game
}

fn game(digits: &[u8]) -> String {
    played(digits).encode()
}

fn draft(titles: &[&str]) -> String {
    let mut draft = Draft::new(Puzzle::blank(9));
    titles.iter().for_each(|&title| draft.change(Change::Title(title.into())).unwrap());
    draft.encode()
}

fn typed(start: &str) -> String {
    format!("{start:.<81}")
}

fn items<const N: usize>(pairs: [(&str, &str); N]) -> Items {
    pairs.into_iter().map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
}

fn merged(stored: &Items, incoming: &Items) -> Items {
    stored.clone().into_iter().chain(merge(stored, incoming).writes).collect()
}

/// The texts that are left when one meets the other under `key`, that under `key` first.
fn meeting(key: &str, stored: &str, incoming: &str) -> Vec<String> {
    merged(&items([(key, stored)]), &items([(key, incoming)])).into_values().collect()
}

fn describe(key: &str, text: &str) -> Item {
    Kind::of(key).unwrap().describe(key, text)
}

fn sample() -> Items {
    items([
        (HARD, &game(&[1, 2])),
        ("game/play/0~1", "unreadable"),
        ("set/draft", &draft(&["Étude “1”"])),
        ("play-draft/a", &typed("12")),
    ])
}

#[test]
fn work_that_has_got_further_wins_on_either_side() {
    for (key, early, late) in
        [(HARD, game(&[1]), game(&[1, 2])), ("set/draft", draft(&["a"]), draft(&["a", "b"]))]
    {
        assert_eq!(meeting(key, &early, &late), [late.as_str()]);
        assert_eq!(meeting(key, &late, &early), [late.as_str()]);
    }
}

#[test]
fn work_that_went_another_way_is_kept_beside_the_other() {
    let noted = SavedGame { notes: "Try the corner".into(), ..played(&[1]) }.encode();
    let mut undone = played(&[1, 3]);
    undone.history.undo();
    for (key, one, other) in [
        (HARD, game(&[1, 2]), game(&[1, 3])),
        (HARD, game(&[1, 2]), noted),
        (HARD, game(&[1, 2]), undone.encode()),
        (HARD, game(&[1, 2]), "unreadable".into()),
        ("set/draft", draft(&["a"]), draft(&["b"])),
        ("set/draft", draft(&["a", "c"]), draft(&["b", "c"])),
        ("play-draft", typed("1"), typed("2")),
    ] {
        assert_eq!(meeting(key, &one, &other), [one.as_str(), &other]);
        assert_eq!(meeting(key, &other, &one), [other.as_str(), &one]);
        assert!(describe(&copy_key(key, &one), &one).address.is_some());
    }
}

#[test]
fn a_hunt_keeps_the_further_progress() {
    let survey = Survey::new(grid(RICHEST), 12).unwrap();
    let hunt = survey.plan(survey.run_here(), Shard::WHOLE).unwrap();
    let [early, late] = [hunt, hunt.after(1)].map(|it| Progress::new(it).write());
    let key = format!("hunt/12/{}", hunt.grid);
    assert_eq!(meeting(&key, &early, &late), [late.as_str()]);
    assert_eq!(meeting(&key, &late, &early), [late.as_str()]);
    let back = undelete(&items([(&key, &early)]), &copy_key(&key, &late), &late);
    assert_eq!(back.writes, items([(&key, &late)]));
    let address = format!("seventeen/#figure=hunt&grid={}&clues=12", hunt.grid);
    assert_eq!(describe(&key, &late).address, Some(address));
}

#[test]
fn of_two_results_the_first_stands_unless_the_streak_needs_the_other() {
    let key = "daily/2026-12-25-easy";
    let [early, first, second, late] =
        ["1 2026-12-24 1 50 0", "1 2026-12-25 2 90 3", "1 2026-12-25 3 20 0", "1 2026-12-26 4 9 0"];
    for (stands, falls) in [(first, second), (first, early), (second, late), (early, late)] {
        assert_eq!(meeting(key, stands, falls), [stands]);
        assert_eq!(meeting(key, falls, stands), [stands]);
    }
    assert_eq!(meeting(key, "2 newer", first), ["2 newer", first]);
}

#[test]
fn daily_games_and_results_are_folded_by_month_and_open_on_their_page() {
    let (played, address) = (game(&[1]), "daily/#date=2026-12-25&level=hard");
    for (key, text) in [
        ("game/daily//2026-12-25-hard", &*played),
        ("daily/2026-12-25-hard", "1 2026-12-25 2 90 3"),
    ] {
        let item = describe(key, text);
        assert_eq!(
            (&*item.title, item.address.as_deref()),
            ("Hard, 25 December 2026", Some(address))
        );
        assert_eq!((Kind::of(key).unwrap().folder)(key).unwrap().title(), "December 2026");
    }
    let further = game(&[1, 2]);
    assert_eq!(meeting("game/daily//2026-12-25-hard", &played, &further), [further.as_str()]);
    assert!(Kind::of("daily-hints/daily//2026-12-25-hard").is_none());
}

#[test]
fn any_merge_loses_no_game_and_changes_nothing_the_second_time() {
    let mut rng = Rng::new(1);
    let mut random = || {
        let digits: Vec<u8> = (0..rng.below(4)).map(|_| 1 + rng.below(2) as u8).collect();
        game(&digits)
    };
    for _ in 0..100 {
        let texts = [(); 4].map(|()| random());
        // Each side already has something where the other's game would be copied to.
        let stored = items([(HARD, &texts[0]), (&copy_key(HARD, &texts[2]), &texts[1])]);
        let incoming = items([(HARD, &texts[2]), (&copy_key(HARD, &texts[2]), &texts[3])]);
        let once = merged(&stored, &incoming);
        assert_eq!(merge(&once, &incoming).writes, Items::new());
        let read = |text: &String| SavedGame::<Coached>::decode(text).unwrap();
        for text in &texts {
            assert!(once.values().any(|kept| read(kept).carries_on_from(&read(text))));
        }
    }
}

#[test]
fn each_item_says_what_it_is_and_where_it_opens() {
    let text = game(&[1]);
    for (key, marks, address) in [
        (HARD, &["Hard"][..], "#mode=hard"),
        ("game/madrigal//hard~1", &["Hard", "Copy"], "play/#saved=madrigal%2F%2Fhard%7E1"),
        ("game/set/shared-1", &["Shared", "From a setter"], "play/#saved=set%2Fshared%2D1"),
        ("game/classic/embed/a&b/1", &["From an embed"], "play/#saved=classic%2Fembed%2Fa%26b%2F1"),
    ] {
        let item = describe(key, &text);
        assert_eq!((&item.marks[..], item.address.as_deref()), (marks, Some(address)));
    }
    assert_eq!(describe("set/draft", &draft(&[])).address.unwrap(), "set/#draft=first");
    assert_eq!(describe("play-draft/7", &typed("1")).address.unwrap(), "play/#typing=7");
    assert_eq!(describe("set/draft~1", "?").detail, "It has been cut short or changed.");
    for key in ["theme", "madrigal//mode", "play-last", "latest-hunt", "deleted/game/play/1"] {
        assert!(Kind::of(key).is_none(), "{key}");
    }
}

#[test]
fn a_file_is_read_back_whole_however_an_editor_saved_it() {
    let text = file::write(&sample());
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    for bytes in [text.into_bytes(), windows, utf16] {
        assert_eq!(file::read(&crate::formats::decode(&bytes)), Ok(sample()));
    }
    assert_eq!(merged(&Items::new(), &sample()), sample());
    assert_eq!(merge(&Items::new(), &sample()).summary(), "4 added.");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = file::write(&sample());
    for (bad, cause) in [
        (" \n".to_owned(), FileError::Empty),
        (typed("1"), FileError::Foreign),
        (r#"{"format": "other", "version": 9}"#.into(), FileError::Foreign),
        (text[..text.find("game/").unwrap()].into(), FileError::Broken(6)),
        (text.replace("12..", "13.."), FileError::Changed),
        (text.replace("\"version\": 1", "\"version\": 2"), FileError::Newer),
        (file::write(&items([("theme", "dark")])), FileError::UnknownKind("theme".into())),
        (" ".repeat(file::LARGEST + 1), FileError::TooLarge),
    ] {
        assert_eq!(file::read(&bad), Err(cause));
    }
}
