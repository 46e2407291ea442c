use super::*;
use crate::base::rng::Rng;
use crate::{CellSet, generate, shared_data};

/// Grids with 54 and 648 automorphisms.
const FIGURE_10: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
const FORMULA_GRID: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
const SEVENTEEN_CLUES: &str =
    "...8.1..........435............7.8........1...2..3....6......75..34........2..6..";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The literal trial: each of the 3,359,232 moves of the cells, with no relabelling.
fn every_move(mut visit: impl FnMut(Symmetry)) {
    let orders = line_orders(3);
    for transposed in [false, true] {
        for &rows in &orders {
            for &columns in &orders {
                visit(Symmetry { transposed, rows, columns, ..Symmetry::IDENTITY });
            }
        }
    }
}

/// The values of the moved grid, with its digits labelled in order of appearance.
fn relabelled(grid: &Grid, symmetry: Symmetry) -> impl Iterator<Item = u8> {
    let (mut labels, mut labelled) = ([0; 10], 0);
    (0..81).map(move |cell| {
        let digit = usize::from(grid.values()[symmetry.source(cell)]);
        if digit != 0 && labels[digit] == 0 {
            labelled += 1;
            labels[digit] = labelled;
        }
        labels[digit]
    })
}

fn random_grid(seed: u64) -> Grid {
    generate::random_grid(&mut Rng::new(seed))
}

fn random_puzzle(seed: u64, clues: usize) -> Grid {
    let mut cells: Vec<usize> = (0..81).collect();
    Rng::new(seed).shuffle(&mut cells);
    random_grid(seed).keeping(cells.into_iter().take(clues).collect::<CellSet>())
}

fn table(name: &str) -> Option<Vec<(Grid, String)>> {
    let text = shared_data::text(name)?;
    let rows = text.lines().map(|line| line.split_once('\t').unwrap());
    Some(rows.map(|(input, answer)| (grid(input), answer.to_owned())).collect())
}

fn assert_the_fast_count_equals_the_trial(grids: impl IntoIterator<Item = Grid>) {
    for grid in grids {
        let unmoved: Vec<u8> = relabelled(&grid, Symmetry::IDENTITY).collect();
        let (mut moves, mut fixing) = (0, 0);
        every_move(|symmetry| {
            moves += 1;
            fixing += usize::from(relabelled(&grid, symmetry).eq(unmoved.iter().copied()));
        });
        assert_eq!((moves, fixing), (3_359_232, automorphisms(&grid).unwrap().len()));
    }
}

#[test]
fn the_fast_count_equals_the_trial_of_every_move() {
    assert_the_fast_count_equals_the_trial([grid(FIGURE_10), grid(FORMULA_GRID), random_grid(1)]);
}

#[test]
fn the_fast_count_equals_the_trial_of_every_move_on_the_corpus() {
    let Some(orders) = table("corpus/automorphisms.tsv") else { return };
    assert_the_fast_count_equals_the_trial(orders.into_iter().step_by(47).map(|row| row.0));
}

#[test]
fn minlex_is_the_least_image_under_every_move() {
    for grid in [grid(SEVENTEEN_CLUES), random_puzzle(1, 30), random_puzzle(2, 78), random_grid(3)]
    {
        let mut least = vec![9; 81];
        every_move(|symmetry| {
            if relabelled(&grid, symmetry).lt(least.iter().copied()) {
                least = relabelled(&grid, symmetry).collect();
            }
        });
        assert_eq!(minlex(&grid).unwrap().values()[..], least);
    }
    assert_eq!(minlex(&Grid::EMPTY), Ok(Grid::EMPTY));
}

#[test]
fn the_corpus_agrees_however_it_is_disguised() {
    let Some(orders) = table("corpus/automorphisms.tsv") else { return };
    let Some(forms) = table("corpus/minlex.tsv") else { return };
    for (seed, (grid, order)) in (0..).zip(orders) {
        for grid in [grid, Symmetry::random(seed).apply(&grid)] {
            let group = automorphisms(&grid).unwrap();
            assert_eq!(group.len().to_string(), order);
            assert_eq!(group[0], Symmetry::IDENTITY);
            assert!(group.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(group.iter().all(|symmetry| symmetry.apply(&grid) == grid));
        }
    }
    for (grid, form) in forms {
        assert_eq!(minlex(&grid).unwrap().to_string(), form);
    }
}

#[test]
fn a_random_symmetry_changes_neither_form_nor_order() {
    for seed in 0..100 {
        let symmetry = Symmetry::random(seed);
        for grid in [random_grid(seed), random_puzzle(seed, 8 + seed as usize % 73)] {
            assert_eq!(minlex(&symmetry.apply(&grid)).unwrap(), minlex(&grid).unwrap());
        }
        assert_eq!(automorphisms(&symmetry.apply(&grid(FIGURE_10))).unwrap().len(), 54);
    }
}

#[test]
fn moves_compose_and_undo() {
    let puzzle = grid(SEVENTEEN_CLUES);
    for seed in 0..50 {
        let (first, next) = (Symmetry::random(seed), Symmetry::random(seed + 50));
        assert_eq!(first.then(&next).apply(&puzzle), next.apply(&first.apply(&puzzle)));
        assert_eq!(first.then(&first.inverse()), Symmetry::IDENTITY);
    }
}

#[test]
fn a_grid_that_is_not_solved_is_refused_with_the_cause() {
    let message = |grid: &Grid| automorphisms(grid).unwrap_err().to_string();
    assert_eq!(message(&grid(SEVENTEEN_CLUES)), "the grid must be complete, but r1c1 is blank");
    let clashing = grid(&FIGURE_10.replacen('1', "2", 1));
    assert_eq!(message(&clashing), "2 is twice in row 1, at r1c1 and r1c2");
    assert!(minlex(&clashing).is_err());
}
