//! A date's puzzle never changes. If this fails, read “A date's puzzle never changes” in
//! `docs/composer.md`.

use madrigal_solver::daily::{Date, Deal, Pick};
use madrigal_solver::game::save_name;
use madrigal_solver::job::Job;
use madrigal_solver::ladder::Level;

/// On each line, a date and the fingerprints of its easy, medium and hard puzzles.
const PINS: &str = include_str!("daily_pins.txt");

fn line_of(date: Date) -> String {
    let fingerprint = |level| {
        let dealt = Deal(Pick::Day { date, level }).run_here().dealt().unwrap();
        save_name("", &dealt.puzzle.unpack().unwrap())
    };
    format!("{date} {}\n", Level::ALL.map(fingerprint).join(" "))
}

#[test]
fn pinned_dates_keep_their_puzzles() {
    let dates = PINS.lines().map(|line| line[..10].parse().unwrap());
    let dealt: String = dates.map(line_of).collect();
    assert!(dealt == PINS, "these dates now have other puzzles than in daily_pins.txt:\n{dealt}");
}
