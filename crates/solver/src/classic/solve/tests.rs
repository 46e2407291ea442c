use super::*;
use crate::base::rng::Rng;
use crate::{Digit, shared_data};
use sha2::{Digest, Sha256};

const SOLVED: &str =
    "123456789456789123798231564234675918815943276967812435379164852582397641641528397";

/// Some clues of one grid, of which every third puzzle has one changed.
fn random_puzzle(seed: u64) -> Grid {
    let mut rng = Rng::new(seed);
    let mut cells: Vec<usize> = (0..81).collect();
    rng.shuffle(&mut cells);
    let clues = cells.iter().copied().take(26 + rng.below(56)).collect();
    let mut puzzle = SOLVED.parse::<Grid>().unwrap().keeping(clues);
    if seed.is_multiple_of(3) {
        puzzle.set(rng.below(81), Digit::new(1 + rng.below(9) as u8));
    }
    puzzle
}

fn sorted(list: impl FnOnce(&mut dyn FnMut(&Grid) -> ControlFlow<()>)) -> Vec<Grid> {
    let mut grids = Vec::new();
    list(&mut |&grid| {
        grids.push(grid);
        ControlFlow::Continue(())
    });
    grids.sort();
    grids
}

#[test]
fn puzzles_have_the_completions_that_the_plain_solver_finds() {
    let mut solver = Solver::new();
    for puzzle in (0..1500).map(random_puzzle) {
        let expected = sorted(|visit| plain::for_each(&puzzle, &[DigitSet::ALL; 81], visit));
        assert_eq!(sorted(|visit| solver.for_each(&puzzle, visit)), expected, "{puzzle}");
        for limit in [0, 1, 2, u64::MAX] {
            assert_eq!(solver.count(&puzzle, limit), limit.min(expected.len() as u64), "{puzzle}");
        }
    }
}

#[test]
fn candidates_have_the_completions_that_the_plain_solver_finds() {
    let solved: Grid = SOLVED.parse().unwrap();
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let candidates = std::array::from_fn(|cell| {
            let right = solved.get(cell).filter(|_| rng.below(200) > 0);
            let decoys = if rng.below(4) > 0 { rng.next_u64() as u16 } else { 0 };
            DigitSet::from_bits(decoys) | right.into_iter().collect()
        });
        assert_eq!(
            sorted(|visit| Solver::new().for_each_within(&candidates, visit)),
            sorted(|visit| plain::for_each(&Grid::EMPTY, &candidates, visit)),
            "seed {seed}"
        );
    }
}

/// The other tests use the widest lanes of this processor.
#[test]
fn portable_lanes_find_the_same_solutions_in_the_same_order() {
    let portable = Solver { walk: Box::new(LaneSearch::<lanes::portable::Portable>::new()) };
    let mut solvers = [portable, Solver::new()];
    for puzzle in (0..1500).map(random_puzzle).chain([Grid::EMPTY]) {
        let [first, second] =
            solvers.each_mut().map(|solver| (solver.solve(&puzzle), solver.count(&puzzle, 1000)));
        assert_eq!(first, second, "{puzzle}");
        assert_eq!(first.1, plain::count(&puzzle, 1000), "{puzzle}");
    }
}

#[test]
fn the_empty_grid_has_many_completions_and_a_grid_of_ones_has_none() {
    let Solutions::Many([first, second]) = Solver::new().solve(&Grid::EMPTY) else {
        panic!("the empty grid is not proper");
    };
    assert!(first != second && first.clash().is_none() && first.filled().len() == 81);
    assert_eq!(Solver::new().solve(&"1".repeat(81).parse().unwrap()), Solutions::None);
}

#[test]
fn the_public_lists_have_their_published_solutions() {
    for (file, hash) in [
        ("easy", "2f3852798fcd7e44e852ba848600179b581e305b210e778f717f76ec55bca9dc"),
        ("seventeen", "76cb808d41d47abe64be0215607bfc357f56c618906dcd4b5d78e10f88db62f0"),
        ("top1465", "7eac397659b821c0a905fb73b2d2b3db0c1c0c5c36675d1cadaee030ad3e9d89"),
        ("hard11", "b1d5e75f44e96f6c4e99ab8fafc87cdf5aa307f7c4f04c479f2aad7f209ad9a1"),
    ] {
        let Some(text) = shared_data::text(&format!("corpus/{file}.txt")) else { return };
        let (mut solver, mut solutions) = (Solver::new(), Sha256::new());
        for line in text.lines() {
            let Solutions::One(solution) = solver.solve(&line.parse().unwrap()) else {
                panic!("{line} is proper");
            };
            solutions.update(format!("{solution}\n"));
        }
        assert_eq!(format!("{:x}", solutions.finalize()), hash, "{file}");
    }
}

#[test]
fn the_corpus_has_its_published_counts() {
    let Some(counts) = shared_data::text("corpus/counts.tsv") else { return };
    let Some(ambiguous) = shared_data::text("corpus/multi.txt") else { return };
    let mut solver = Solver::new();
    for (puzzle, count) in counts.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(solver.count(&puzzle.parse().unwrap(), u64::MAX).to_string(), count, "{puzzle}");
    }
    for puzzle in ambiguous.lines() {
        assert_eq!(solver.count(&puzzle.parse().unwrap(), 2), 2, "{puzzle}");
    }
}
