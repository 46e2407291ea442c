//! `compose` and `daily`.

mod common;

use common::{Run, madrigal};

fn run(line: &str) -> Run {
    madrigal(&line.split(' ').collect::<Vec<_>>(), "")
}

fn counts(puzzles: &str) -> Vec<String> {
    let checked = madrigal(&["check", "--limit", "2"], puzzles);
    checked.lines().into_iter().filter(|line| line.len() == 1).map(String::from).collect()
}

#[test]
fn a_seed_gives_the_same_unique_puzzles_on_any_number_of_threads() {
    let request = "compose --seed 4 --count 3 --size 5 --level medium --clues Thermometers,xv";
    let composed = run(&format!("{request} --threads 1"));
    assert_eq!(composed.lines(), run(&format!("{request} --threads 3 --json")).lines());
    assert_eq!(counts(&composed.stdout), ["1"; 3]);
    for puzzle in composed.json() {
        assert_eq!((&puzzle["size"], &puzzle["rules"][0]["type"]), (&5.into(), &"thermo".into()));
    }
}

#[test]
fn a_day_has_a_titled_puzzle_with_one_solution() {
    let dealt = run("daily --date 2026-12-25 --level easy");
    assert_eq!(dealt.json()[0]["title"], "Easy, 25 December 2026");
    assert_eq!(counts(&dealt.stdout), ["1"]);
}

#[test]
fn a_request_that_cannot_be_met_ends_with_the_reason() {
    for (line, cause) in [
        ("compose --seed 1 --size 9", "the boxes fill a 9×9 grid"),
        ("compose --seed 1 --size 8", "the sizes are 5, 7, 10, 11, 12, 13 and 14"),
        ("compose --seed 1 --size 5 --clues cage,fog", "“fog” is not a kind of clue"),
        ("compose --seed 1 --size 5 --level fiendish", "easy, medium and hard"),
        ("daily --date 2026-02-30 --level easy", "01 to 28"),
    ] {
        let refused = run(line);
        refused.assert_refused(cause);
        assert_eq!(refused.stdout, "");
    }
}
