//! The engines against one another and against the scorer.

use super::*;
use crate::base::rng::Rng;
use crate::chapters::edge::{
    Board, Order, Palette, PieceSet, Planted, Shape, Sides, generate, score,
};

/// Never interferes, but keeps the search out of its inner loop.
struct Onlooker;

impl Guide for Onlooker {}

/// A board whose three inner colours are each on far more than 64 sides.
fn crowded() -> PieceSet {
    let set = Planted::square(12, 1).set;
    let merged = |sides: &Sides| Sides(sides.0.map(|c| if c > 4 { 5 + c % 3 } else { c }));
    PieceSet::new(set.shape(), set.pieces().iter().map(merged).collect()).unwrap()
}

fn assorted_sets() -> Vec<PieceSet> {
    let shape = Shape { width: 9, height: 5 };
    let oblong = generate(shape, Palette::usual(shape), 1).unwrap().set;
    let squares = [7, 16, 20].map(|side| Planted::square(side, 1).set);
    [oblong, crowded()].into_iter().chain(squares).collect()
}

fn beam(set: &PieceSet, start: &Board, order: Order, width: usize, ranking: Ranking) -> Beam {
    Beam::new(set, start, &order.cells(set.shape()), width, ranking, &mut Rng::new(1)).finish()
}

#[test]
fn every_order_finds_as_many_solutions_as_the_plain_scan() {
    for (seed, (width, height)) in (0..).zip([(3, 3), (4, 4), (5, 3), (2, 6)]) {
        let shape = Shape { width, height };
        let set = generate(shape, Palette { frame: 3, inner: 3 }, seed).unwrap().set;
        let expected = RowScan::new(&set, &mut Rng::new(0)).count_finds();
        let mut scattered = Order::Rows.cells(shape);
        Rng::new(seed).shuffle(&mut scattered[2..]);
        for cells in Order::ALL.map(|order| order.cells(shape)).into_iter().chain([scattered]) {
            let mut search = Backtracker::new(&set, &cells, &mut Rng::new(seed));
            let mut solutions = 0;
            while search.run(u64::MAX) == Progress::Found {
                assert!(score(&set, &search.board()).unwrap().solved);
                solutions += 1;
            }
            assert_eq!(solutions, expected, "{shape} {cells:?}");
        }
    }
}

#[test]
fn the_inner_loop_walks_the_same_tree_and_keeps_to_the_schedule() {
    for set in assorted_sets() {
        for (order, breaks) in Order::ALL.into_iter().flat_map(|order| [(order, 0), (order, 9)]) {
            let cells = order.cells(set.shape());
            let schedule = Schedule { breaks, from: cells.len() / 2 };
            let start = || Backtracker::allowing(&set, &cells, schedule, &mut Rng::new(5));
            let (mut fast, mut slow) = (start(), start());
            for budget in [1, 40, 777, 5000] {
                assert_eq!(fast.run(budget), slow.run_guided(budget, &mut Onlooker));
                assert_eq!((fast.nodes(), fast.board()), (slow.nodes(), slow.board()));
                assert_eq!(fast.deepest(), slow.deepest());
                let score = score(&set, &fast.board()).unwrap();
                assert!(score.breaks.len() <= schedule.allowed(score.placed - 1, cells.len()));
            }
        }
    }
}

#[test]
fn allowing_breaks_takes_the_backtracker_deeper() {
    let set = Planted::square(16, 1).set;
    let [strict, lenient] = [0, 30].map(|breaks| {
        let (cells, schedule) = (Order::Rows.cells(set.shape()), Schedule::late(breaks, 256));
        let mut search = Backtracker::allowing(&set, &cells, schedule, &mut Rng::new(1));
        search.run(300_000);
        score(&set, &search.deepest()).unwrap().placed
    });
    assert!(lenient > strict + 20, "{strict} {lenient}");
}

#[test]
fn a_beam_fills_any_board_in_any_order_and_ranks_by_true_breaks() {
    for set in assorted_sets() {
        for order in Order::ALL {
            let scores = |ranking| -> Vec<_> {
                let boards = beam(&set, &vec![], order, 6, ranking).boards().collect::<Vec<_>>();
                boards.iter().map(|board| score(&set, board).unwrap()).collect()
            };
            let (plain, far_sighted) = (scores(Ranking::Breaks), scores(Ranking::Outlook));
            assert!(plain.is_sorted_by_key(|score| score.breaks.len()));
            for score in plain.iter().chain(&far_sighted) {
                assert_eq!(score.matched + score.breaks.len(), set.shape().join_count());
            }
        }
    }
}

#[test]
fn a_beam_keeps_its_pins_and_a_wide_one_solves_a_small_board() {
    let Planted { set, solution } = Planted::square(4, 7);
    let pinned = |cell: usize| solution[cell].filter(|_| cell.is_multiple_of(5));
    let start: Board = (0..16).map(pinned).collect();
    let board = beam(&set, &start, Order::Rows, 2000, Ranking::Breaks).best();
    assert!(score(&set, &board).unwrap().solved);
    assert!((0..16).all(|cell| start[cell].is_none() || start[cell] == board[cell]));
}

#[test]
fn repair_wins_joins_and_its_best_board_is_the_best_that_it_saw() {
    for set in assorted_sets() {
        let mut repair = Repair::new(&set, &[], 60_000, &mut Rng::new(1));
        let matched = |board: Board| score(&set, &board).unwrap().matched;
        let first = matched(repair.board());
        for _ in 0..60 {
            repair.run(1000);
            assert!(matched(repair.board()) <= matched(repair.best()));
        }
        assert!(matched(repair.best()) > first, "{}", set.shape());
    }
}
