//! A puzzle's rules in words.

use super::{Clue, Puzzle};

/// One paragraph for each rule, those of the geometry first.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    if puzzle.geometry.has_fixed_boxes() {
        words.push("Fill the grid so that every row, column and 3×3 box holds 1–9.".into());
    } else {
        let boxes = "Place nine 3×3 boxes that do not overlap, each holding 1–9. The other cells stay empty.";
        words.extend([boxes.into(), "No digit repeats in a row or column.".into()]);
        for (clue, meaning) in [
            (Clue::Empty, "A hatched cell is empty."),
            (Clue::Filled, "A cell with a ring holds a digit."),
        ] {
            words.extend(puzzle.clues.values().any(|&it| it == clue).then(|| meaning.into()));
        }
    }
    for alike in puzzle.rules.chunk_by(|a, b| a.rank() == b.rank()) {
        words.extend(alike.iter().map(|rule| rule.kind().words(alike.len() == 1)));
    }
    words.dedup();
    words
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
