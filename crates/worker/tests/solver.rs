//! The solver as a worker runs it. `cargo xtask test wasm` builds this with simd128.

use madrigal_solver::daily::{Deal, Pick};
use madrigal_solver::game::save_name;
use madrigal_solver::generate::random_grid;
use madrigal_solver::job::Job;
use madrigal_solver::ladder::Level;
use madrigal_solver::rng::Rng;
use madrigal_solver::{Digit, Solutions, Solver, plain};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn wasm_lanes_agree_with_the_plain_solver() {
    let (mut solver, mut rng) = (Solver::new(), Rng::new(1));
    for round in 0..1000 {
        let clues = (0..30 + rng.below(60)).map(|_| rng.below(81)).collect();
        let mut puzzle = random_grid(&mut rng).keeping(clues);
        if round % 3 == 0 {
            puzzle.set(rng.below(81), Digit::new(1 + rng.below(9) as u8));
        }
        assert_eq!(solver.count(&puzzle, 100), plain::count(&puzzle, 100), "{puzzle}");
        if let Solutions::One(grid) | Solutions::Many([_, grid]) = solver.solve(&puzzle) {
            assert!(grid.clash().is_none() && grid.keeping(puzzle.filled()) == puzzle, "{puzzle}");
        }
    }
}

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
