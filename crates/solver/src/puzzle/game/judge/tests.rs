use super::*;
use crate::Digit;
use crate::base::rng::Rng;
use crate::puzzle::game::Edit;
use crate::puzzle::game::testing::{SOLUTION, cell, edited, madrigal, with_digits, written};
use crate::puzzle::rules::{Rule, Rules};
use crate::puzzle::{Cage, Geometry, Puzzle};

fn sentences(position: &Position) -> Vec<String> {
    position.breaks().iter().map(Break::to_string).collect()
}

#[test]
fn each_neighbour_rule_is_named_and_a_pair_can_break_two() {
    let said = |digits| sentences(&written(&madrigal(), digits));
    assert_eq!(said("r1c1=5 r1c2=6"), ["5 and 6 are consecutive (r1c1, r1c2)."]);
    assert_eq!(said("r1c1=8 r2c1=4"), ["8 and 4 are in ratio 1:2 (r1c1, r2c1)."]);
    assert_eq!(said("r1c1=1 r1c2=4"), ["1 and 4 sum to 5 (r1c1, r1c2)."]);
    assert_eq!(said("r1c1=3 r1c2=7"), ["3 and 7 sum to 10 (r1c1, r1c2)."]);
    assert_eq!(said("r1c1=2 r1c2=3").len(), 2);
    assert!(said("r1c1=5 r2c2=6").is_empty());
}

#[test]
fn a_repeat_is_found_in_a_row_a_column_and_a_drawn_box() {
    let position = written(&madrigal(), "r1c1=5 r1c9=5 r2c2=5 r9c2=5");
    assert_eq!(sentences(&position), ["5 repeats in row 1.", "5 repeats in column 2."]);
    let framed = edited(&position, "r2c2", Edit::Frame);
    assert_eq!(sentences(&framed)[2], "5 repeats in a box (r1c1 and r2c2).");
}

#[test]
fn the_cage_breaks_by_arithmetic_and_leaks_nothing_deeper() {
    let is_broken = |position: &Position| {
        position.breaks().iter().any(|broken| matches!(broken, Break::Cage { .. }))
    };
    for digit in 1..=9 {
        assert_eq!(is_broken(&written(&madrigal(), &format!("r10c9={digit}"))), digit == 1);
    }
    assert!(is_broken(&edited(&madrigal(), "r11c9", Edit::Empty)));
    assert!(!is_broken(&written(&madrigal(), "r10c9=2 r11c9=9")));
    assert_eq!(
        sentences(&written(&madrigal(), "r10c9=5 r11c9=3")),
        ["The cage at r10c9 sums to 8, not 11."]
    );
}

#[test]
fn a_blank_cage_cell_may_stay_empty_until_a_box_holds_it() {
    let cage = Cage { cells: [cell("r1c1"), cell("r1c2")].into(), sum: Some(4) };
    let open =
        Position::new(Puzzle { rules: Rules::from_iter([Rule::Cage(cage)]), ..Puzzle::blank(12) });
    let reached = written(&open, "r1c1=4");
    assert_eq!(reached.breaks(), []);
    let boxed = edited(&reached, "r2c2", Edit::Frame);
    assert_eq!(sentences(&boxed), ["The cage at r1c1 can no longer sum to 4."]);
}

#[test]
fn a_digit_is_boxless_only_once_no_square_could_hold_it() {
    let boxless = [Break::Boxless {
        cell: cell("r1c2"),
        digit: Digit::new(5),
        shape: crate::puzzle::BoxShape::CLASSIC,
    }];
    let position = edited(&written(&madrigal(), "r1c2=5"), "r1c1", Edit::Empty);
    assert_eq!(position.breaks(), []);
    assert_eq!(edited(&position, "r3c4", Edit::Empty).breaks(), boxless);
    assert_eq!(edited(&position, "r4c5", Edit::Frame).breaks(), boxless);
}

#[test]
fn boxes_break_by_overlapping_by_holding_an_empty_cell_and_by_being_ten() {
    let first = edited(&madrigal(), "r2c2", Edit::Frame);
    let overlapping = edited(&first, "r4c4", Edit::Frame).breaks();
    assert_eq!(overlapping[0].cells(), [cell("r3c3")]);
    let holed = edited(&edited(&madrigal(), "r2c2", Edit::Frame), "r1c1", Edit::Empty);
    assert_eq!(sentences(&holed), ["r1c1 is empty, but lies in a box."]);
    let ten = "r2c2 r2c5 r2c8 r2c11 r5c2 r5c5 r5c8 r5c11 r8c2 r8c5";
    let crowded = edited(&Position::new(Puzzle::blank(12)), ten, Edit::Frame);
    assert_eq!(sentences(&crowded), ["10 boxes are drawn, and the puzzle has 9."]);
}

#[test]
fn the_digits_alone_win_and_any_one_changed_does_not() {
    let solved = with_digits(&madrigal(), SOLUTION);
    assert!(solved.is_solved());
    assert_eq!(edited(&solved, "r3c3", Edit::Frame).breaks(), []);
    for cell in solved.cells() {
        for digit in Digit::all().filter(|&digit| solved.digit(cell) != Some(digit)) {
            let changed = edited(&solved, &cell.to_string(), Edit::Digit(digit));
            assert!(!changed.is_solved() && !changed.breaks().is_empty(), "{digit} in {cell}");
        }
    }
}

#[test]
fn a_digit_is_spent_once_every_box_could_have_it() {
    let nearly = edited(&with_digits(&madrigal(), SOLUTION), "r1c3", Edit::Erase);
    assert_eq!(nearly.spent_digits().to_string(), "12345679");
    let lone_box = Position::new(Puzzle { geometry: Geometry::LONE_BOX, ..Puzzle::blank(9) });
    assert_eq!(written(&lone_box, "r1c1=4").spent_digits().to_string(), "4");
}

#[test]
fn a_full_grid_that_leaves_the_cage_blank_is_told_so() {
    let rows = SOLUTION.as_bytes().chunks(11);
    let mirrored: String = rows.flat_map(|row| row.iter().rev()).map(|&c| char::from(c)).collect();
    let position = with_digits(&madrigal(), &mirrored);
    assert_eq!(sentences(&position), ["The cage at r10c9 sums to 0, not 11."]);
}

#[test]
fn any_completion_of_a_classic_puzzle_wins_and_a_latin_square_does_not() {
    let blank = Position::new(Puzzle::blank(9));
    let mut rng = Rng::new(3);
    for _ in 0..20 {
        let grid = crate::classic::generate::random_grid(&mut rng);
        assert!(with_digits(&blank, &grid.to_string()).is_solved());
    }
    let cyclic: String =
        Cell::all(9).map(|at| ((at.row + at.column) % 9 + 1).to_string()).collect();
    let latin = with_digits(&blank, &cyclic);
    assert!(!latin.is_solved() && sentences(&latin)[0].contains("repeats in a box"));
}

#[test]
fn an_unchecked_puzzle_is_won_by_its_solution_or_else_by_the_rules_that_are_known() {
    let (right, other) = ("1234341221434321", "2134342112434312");
    let mut puzzle = crate::puzzle::game::testing::unchecked_puzzle();
    let start = Position::new(puzzle.clone());
    assert!(with_digits(&start, right).is_solved());
    let wrong = with_digits(&start, other);
    assert!(!wrong.is_solved() && wrong.breaks().is_empty());
    assert!(wrong.misses_setters_solution() && !start.misses_setters_solution());

    puzzle.unchecked.as_mut().unwrap().solution = None;
    let start = Position::new(puzzle);
    assert!(with_digits(&start, other).is_solved());
    assert!(!with_digits(&start, "1234341212343412").is_solved());
}
