//! Hint alone, pressed as on a board, finishes every puzzle that the site offers or was measured on.

use super::tests::{begun, follow};
use crate::base::job::Job;
use crate::chapters::daily::{Date, Deal, Pick, course};
use crate::formats::puzzle::json;
use crate::puzzle::Puzzle;
use crate::puzzle::game::Playable;
use crate::puzzle::ladder::Level;
use crate::shared_data;

/// All that Hint says from the start to the win.
fn said_on(puzzle: Puzzle) -> Vec<String> {
    let ((mut history, solution), mut said) = (begun(puzzle), Vec::new());
    while !history.now().is_solved() {
        said.extend(follow(&mut history, Some(&solution)));
    }
    assert_eq!(history.now().position().filling(), solution);
    said
}

fn count(said: &[String], words: &str) -> usize {
    said.iter().filter(|text| text.contains(words)).count()
}

const SEARCHED: &str = "The computer searched";
const SUPPOSED: &str = "The supposition has failed";

#[test]
fn the_course_and_a_week_of_dailies_need_no_search() {
    let first: Date = "2027-03-01".parse().unwrap();
    let days = (0..7).flat_map(|day| Level::ALL.map(|level| (first.plus(day).unwrap(), level)));
    let lessons = (0..course::LESSONS.len()).map(Pick::Lesson);
    for pick in lessons.chain(days.map(|(date, level)| Pick::Day { date, level })) {
        let said = said_on(Deal(pick).run_here().dealt().unwrap().puzzle.unpack().unwrap());
        assert_eq!(count(&said, SEARCHED), 0, "{pick:?}");
        let is_hard = matches!(pick, Pick::Day { level: Level::Hard, .. });
        assert_eq!(count(&said, SUPPOSED) > 0, is_hard, "{pick:?}");
    }
}

#[test]
fn published_deconstructions_seldom_need_the_last_resort() {
    let Some(folder) = shared_data::path("samples/deconstruction") else { return };
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (mut finished, mut searched) = (0, 0);
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "json")) {
        let puzzle = json::read(&std::fs::read_to_string(path).unwrap()).unwrap();
        let title = puzzle.title.clone();
        let said = said_on(puzzle);
        let (searches, suppositions) = (count(&said, SEARCHED), count(&said, SUPPOSED));
        println!("{title}: {suppositions} suppositions and {searches} searches");
        finished += 1;
        searched += usize::from(searches > 0);
    }
    assert_eq!(finished, 11);
    assert!(searched <= 3, "{searched} needed a search");
}
