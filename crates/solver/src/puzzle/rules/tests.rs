//! One test for every kind of rule: what the solver is told is what the breaks say.

use super::*;
use crate::Digit;
use crate::base::rng::Rng;
use crate::puzzle::deconstruct::Search;
use crate::puzzle::deconstruct::tests::plain;
use crate::puzzle::game::Filling;
use crate::puzzle::{BoxShape, Clue, Puzzle};
use std::collections::BTreeSet;

/// One rule of each kind.
fn random_rules(geometry: Geometry, rng: &mut Rng) -> Vec<Rule> {
    let (mut rules, mut next) = (Vec::new(), Some(random_cage(geometry, rng)));
    while let Some(rule) = next {
        // A new kind does not compile until it has its place in this chain.
        next = match rule {
            Rule::Cage(_) => Some(Rule::Neighbours(NeighbourRules::from_bits(1 << rng.below(4)))),
            Rule::Neighbours(_) => None,
        };
        rules.push(rule);
    }
    rules
}

fn random_cell(geometry: Geometry, rng: &mut Rng) -> Cell {
    Cell::at(rng.below(geometry.cells().count()), geometry.size)
}

fn random_cage(geometry: Geometry, rng: &mut Rng) -> Rule {
    let cells: BTreeSet<Cell> = (0..=rng.below(4)).map(|_| random_cell(geometry, rng)).collect();
    let sum = (rng.below(4) > 0).then(|| rng.below(3 * cells.len() + 1) as u8);
    Rule::Cage(Cage { cells, sum })
}

fn settled(geometry: Geometry, filling: &Filling) -> Contents {
    let content = |cell: Cell| filling[cell.index(geometry.size)];
    Contents::new(geometry, |cell| content(cell).map_or(Content::Empty, Content::Digit))
}

/// A small board with enough of one of its solutions given that all the others can be listed.
fn small_puzzle(size: u8, shape: BoxShape, given_in_ten: usize, rng: &mut Rng) -> Puzzle {
    let mut puzzle = Puzzle { geometry: Geometry::new(size, shape), ..Puzzle::blank(9) };
    let digit = Digit::of(1 + rng.below(shape.area()) as u8);
    puzzle.clues.insert(random_cell(puzzle.geometry, rng), Clue::Given(digit));
    let truth = Search::unchecked(&puzzle).next().unwrap();
    let shown = Cell::all(size).filter(|_| rng.below(10) < given_in_ten);
    puzzle.clues = shown.map(|cell| (cell, truth.clue(cell))).collect();
    puzzle
}

#[test]
fn the_solver_finds_the_fillings_that_break_nothing_and_no_start_of_one_has_a_break() {
    let rng = &mut Rng::new(1);
    let [square, oblong] = [2, 3].map(|width| BoxShape { height: 2, width });
    let boards = [(4, square, 0), (5, square, 3), (6, oblong, 4), (7, oblong, 5)];
    // For each kind, how many fillings it has allowed and how many it has ruled out.
    let mut tallies = std::collections::BTreeMap::<u8, [usize; 2]>::new();
    for (size, shape, given_in_ten) in boards.repeat(6) {
        let bare = small_puzzle(size, shape, given_in_ten, rng);
        let geometry = bare.geometry;
        let fillings = Vec::from_iter(plain::solutions(&bare).iter().map(|it| it.filling()));
        for rule in (0..5).flat_map(|_| random_rules(geometry, rng)).collect::<Vec<_>>() {
            let puzzle = Puzzle { rules: Rules::from_iter([rule.clone()]), ..bare.clone() };
            let obeys = |filling: &&Filling| puzzle.breaks(&settled(geometry, filling)).is_empty();
            let mut expected = Vec::from_iter(fillings.iter().filter(obeys).cloned());
            let mut found = Vec::from_iter(Search::unchecked(&puzzle).map(|it| it.filling()));
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{puzzle:?}");

            for whole in expected.iter().take(20).map(|filling| settled(geometry, filling)) {
                let start = Contents::new(geometry, |cell| match (whole.get(cell), rng.below(3)) {
                    (_, 0) => Content::Open,
                    (Content::Digit(_), 1) => Content::Filled,
                    (content, _) => content,
                });
                assert_eq!(puzzle.breaks(&start), [], "{puzzle:?}");
            }
            let [allowed, ruled_out] = tallies.entry(rule.rank()).or_default();
            *allowed += expected.len();
            *ruled_out += fillings.len() - expected.len();
        }
    }
    assert!(tallies.values().flatten().all(|&count| count > 50), "{tallies:?}");
}
