use super::*;
use crate::chapters::seventeen::small::SmallSolver;
use crate::chapters::seventeen::unavoidable::minimal_sets;
use crate::chapters::seventeen::uniqueness::SmallCheck;
use crate::chapters::seventeen::{census, six};

/// Every proper set of that many cells, by trying them all.
fn brute_force<const SIDE: usize>(grid: &[u8], clues: usize) -> Vec<CellSet> {
    // The next larger number with as many ones (Gosper's method).
    let next = |&set: &u64| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << clues) - 1), next)
        .take_while(|set| set >> (SIDE * SIDE) == 0)
        .filter(|&set| SmallSolver::<SIDE>::is_proper(grid, set))
        .map(|set| CellSet::from_bits(set.into()))
        .collect()
}

/// The same by hitting sets, given those of up to `largest` cells, in 2^`halvings` slices.
fn hunted<const SIDE: usize>(
    grid: &[u8],
    clues: usize,
    largest: usize,
    halvings: u32,
) -> Vec<CellSet> {
    let mut search = HittingSearch::new(SmallCheck::<SIDE>::new(grid), minimal_sets(grid, largest));
    let slices = (0..1 << halvings).map(|turn| Slice::in_turn(turn, halvings));
    let mut puzzles = search.run(clues, slices).puzzles;
    puzzles.sort_unstable();
    puzzles
}

#[test]
fn on_four_by_four_it_agrees_with_brute_force_at_every_size() {
    for grid in census::grids().iter().step_by(71) {
        for clues in 0..=16 {
            let expected = brute_force::<4>(grid, clues);
            for (largest, halvings) in [(0, 0), (16, 0), (0, 3), (4, 7)] {
                assert_eq!(hunted::<4>(grid, clues, largest, halvings), expected);
            }
        }
    }
}

#[test]
fn on_six_by_six_it_agrees_with_brute_force_on_nearly_full_grids() {
    for class in six::classes().iter().step_by(24) {
        for clues in 32..=36 {
            assert_eq!(hunted::<6>(&class.grid, clues, 8, 4), brute_force::<6>(&class.grid, clues));
        }
    }
}

#[test]
fn on_six_by_six_neither_the_sets_given_nor_the_slicing_changes_the_result() {
    let mut found = 0;
    for class in six::classes().iter().step_by(6) {
        let expected = hunted::<6>(&class.grid, 8, 14, 0);
        assert_eq!(hunted::<6>(&class.grid, 8, 6, 0), expected);
        assert_eq!(hunted::<6>(&class.grid, 8, 12, 10), expected);
        found += expected.len();
    }
    assert!(found > 0);
}

#[test]
#[ignore = "solves 39 million clue sets for each of three grids"]
fn on_six_by_six_it_agrees_with_brute_force_at_seven_and_eight_clues() {
    let proof = crate::base::job::Job::run_here(&six::SixBySix).0;
    for fewest in [8, 9, 10] {
        let grid =
            &proof.iter().find(|minimum| minimum.witness.len() == fewest).unwrap().class.grid;
        for clues in [7, 8] {
            let expected = brute_force::<6>(grid, clues);
            assert_eq!(expected.is_empty(), clues < fewest);
            assert_eq!(hunted::<6>(grid, clues, 12, 5), expected);
        }
    }
}
