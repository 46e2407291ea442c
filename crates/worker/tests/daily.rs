//! A browser deals the same puzzles as the command does.

use madrigal_solver::daily::{Deal, Pick};
use madrigal_solver::game::save_name;
use madrigal_solver::job::Job;
use madrigal_solver::ladder::Level;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn wasm_deals_the_puzzles_that_are_pinned_natively() {
    // Eight lines hold every theme.
    for line in include_str!("../../solver/tests/daily_pins.txt").lines().take(8) {
        let (date, pins) = line.split_once(' ').unwrap();
        let fingerprint = |level| {
            let deal = Deal(Pick::Day { date: date.parse().unwrap(), level });
            save_name("", &deal.run_here().dealt().unwrap().puzzle.unpack().unwrap())
        };
        assert_eq!(Level::ALL.map(fingerprint).join(" "), pins, "{date}");
    }
}
