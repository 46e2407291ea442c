//! Facts about 4×4 and 6×6.

use super::{ARTICLE, OURS};
use crate::base::words::{grouped, joined};
use crate::chapters::claim::{FactList, Pace, facts};
use crate::chapters::seventeen::census::{Census, Returns};
use crate::chapters::seventeen::six::SixBySix;
use crate::classic::symmetry::line_orders;
use std::collections::BTreeMap;

pub fn census(table: &mut impl FactList) {
    facts! { table, Census { all_sizes: false }, Pace::Quick, |census|
        ARTICLE "census-grids": "Completed 4×4 grids",
            "288" => grouped(census.fours.len());
        ARTICLE "census-tests": "Clue sets of 1 to 4 cells in all of them",
            "724,608" => grouped(census.total().tests);
        ARTICLE "census-tests-each": "The same in one grid",
            "2,516" => grouped(census.total().tests / census.fours.len() as u64);
        OURS "census-by-size": "Clue sets of 1, 2, 3 and 4 cells",
            "4,608; 34,560; 161,280; 524,160" =>
                joined(census.by_size.iter().map(|tally| grouped(tally.tests)), "; ");
        OURS "census-by-size-each": "The same in one grid",
            "16; 120; 560; 1,820" => {
                let each =
                    census.by_size.iter().map(|tally| tally.tests / census.fours.len() as u64);
                joined(each.map(grouped), "; ")
            };
        ARTICLE "census-small": "Proper 4×4 puzzles with 1 to 3 clues",
            "0" => grouped(census.tally(1..=3).proper);
        ARTICLE "census-small-tests": "Clue sets of 1 to 3 cells",
            "200,448" => grouped(census.tally(1..=3).tests);
        ARTICLE "census-four": "Proper 4×4 puzzles with 4 clues",
            "25,728" => grouped(census.tally(4..=4).proper);
        ARTICLE "census-four-tests": "Clue sets of 4 cells",
            "524,160" => grouped(census.tally(4..=4).tests);
        OURS "census-split": "Proper 4-clue puzzles, grid by grid",
            "96 grids have 12 each and 192 grids have 128 each" => split(census);
    }
    facts! { table, Census { all_sizes: true }, Pace::Long, |census|
        OURS "census-proper": "Proper 4×4 puzzles of every size",
            "13,579,680" => grouped(census.total().proper);
        OURS "census-minimal": "Those with no clue to spare",
            "85,632" => grouped(census.total().minimal);
        OURS "census-minimal-by-size": "Those with 4, 5 and 6 clues",
            "25,728; 58,368; 1,536" =>
                joined(census.by_size[3..6].iter().map(|tally| grouped(tally.minimal)), "; ");
    }
}

fn split(returns: &Returns) -> String {
    let mut grids_with = BTreeMap::<usize, u32>::new();
    returns.fours.iter().for_each(|fours| *grids_with.entry(fours.len()).or_default() += 1);
    let kind = |(fours, grids)| format!("{grids} grids have {fours} each");
    joined(grids_with.into_iter().map(kind), " and ")
}

pub fn six_by_six(table: &mut impl FactList) {
    facts! { table;
        OURS "six-moves": "Moves of the cells of a 6×6 grid",
            "3,456" => grouped(line_orders::<6>(2).len() * line_orders::<6>(3).len());
    }
    facts! { table, SixBySix, Pace::Quick, |proof|
        OURS "six-reduced": "6×6 grids with the top row 123456",
            "39,168" => grouped(proof.reduced_grids());
        OURS "six-grids": "Completed 6×6 grids",
            "28,200,960" => grouped(proof.grids());
        OURS "six-classes": "Classes of 6×6 grids",
            "49" => grouped(proof.0.len());
        ARTICLE "six-minimum": "The fewest clues of a proper 6×6 puzzle",
            "8" => joined(proof.fewest_clues(), "");
        OURS "six-needing": "Classes that need 8, 9 and 10 clues",
            "29; 18; 2" => joined([8, 9, 10].map(|clues| proof.classes_needing(clues)), "; ");
    }
}
