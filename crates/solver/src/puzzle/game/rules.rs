//! A puzzle's rules in words.

use crate::base::words::listed;
use crate::puzzle::neighbours::NeighbourRule;
use crate::puzzle::{Clue, Puzzle};

/// What two digits that break the rule do.
pub(super) const fn neighbour_phrase(rule: NeighbourRule) -> &'static str {
    match rule {
        NeighbourRule::Consecutive => "are consecutive",
        NeighbourRule::Double => "are in ratio 1:2",
        NeighbourRule::Sum5 => "sum to 5",
        NeighbourRule::Sum10 => "sum to 10",
    }
}

/// One paragraph for each rule. The neighbour rules, if there are any, come last.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    let mut rules: Vec<String> = if puzzle.has_fixed_boxes() {
        vec!["Fill the grid so that every row, column and 3×3 box holds 1–9.".into()]
    } else {
        vec![
            "Place nine 3×3 boxes that do not overlap, each holding 1–9. The other cells stay \
             empty."
                .into(),
            "No digit repeats in a row or column.".into(),
        ]
    };
    let has = |clue| !puzzle.has_fixed_boxes() && puzzle.clues.values().any(|&it| it == clue);
    if has(Clue::Empty) {
        rules.push("A hatched cell is empty.".into());
    }
    if has(Clue::Filled) {
        rules.push("A cell with a ring holds a digit.".into());
    }
    match &puzzle.cages[..] {
        [] => {}
        [cage] if cage.cells.len() == 2 && cage.sum.is_some_and(|sum| sum > 9) => {
            rules.extend(cage.sum.map(|sum| format!("The two digits in the cage sum to {sum}.")));
        }
        _ => rules.push(
            "Digits in a cage differ, and sum to the total in its corner if it has one. An empty \
             cell adds nothing."
                .into(),
        ),
    }
    if !puzzle.rules.is_empty() {
        let phrases = listed(puzzle.rules.iter().map(neighbour_phrase), "or");
        rules.push(format!("No two digits that share a side {phrases}."));
    }
    rules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_rules_in_force_are_stated() {
        assert_eq!(rules_in_words(&Puzzle::blank(9)).len(), 1);
        assert_eq!(
            rules_in_words(&Puzzle::madrigal())[2..],
            [
                "The two digits in the cage sum to 11.",
                "No two digits that share a side are consecutive, are in ratio 1:2, sum to 5 or \
                 sum to 10."
            ]
        );
    }
}
