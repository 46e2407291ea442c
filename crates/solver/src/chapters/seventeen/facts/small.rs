//! Facts about 4×4 and 6×6.

use super::{ARTICLE, OURS};
use crate::base::words::{grouped, joined};
use crate::chapters::claim::{FactList, Pace};
use crate::chapters::seventeen::census::{Census, Returns};
use crate::chapters::seventeen::six::SixBySix;
use crate::classic::symmetry::line_orders;
use std::collections::BTreeMap;

pub fn census(table: &mut impl FactList) {
    table.job(
        Census { all_sizes: false },
        Pace::Quick,
        &[
            (ARTICLE.claim("census-grids", "Completed 4×4 grids", "288"), |r| {
                grouped(r.fours.len())
            }),
            (
                ARTICLE.claim(
                    "census-tests",
                    "Clue sets of 1 to 4 cells in all of them",
                    "724,608",
                ),
                |r| grouped(r.total().tests),
            ),
            (ARTICLE.claim("census-tests-each", "The same in one grid", "2,516"), |r| {
                grouped(r.total().tests / r.fours.len() as u64)
            }),
            (
                OURS.claim(
                    "census-by-size",
                    "Clue sets of 1, 2, 3 and 4 cells",
                    "4,608; 34,560; 161,280; 524,160",
                ),
                |r| joined(r.by_size.iter().map(|tally| grouped(tally.tests)), "; "),
            ),
            (
                OURS.claim("census-by-size-each", "The same in one grid", "16; 120; 560; 1,820"),
                |r| {
                    let each = r.by_size.iter().map(|tally| tally.tests / r.fours.len() as u64);
                    joined(each.map(grouped), "; ")
                },
            ),
            (ARTICLE.claim("census-small", "Proper 4×4 puzzles with 1 to 3 clues", "0"), |r| {
                grouped(r.tally(1..=3).proper)
            }),
            (ARTICLE.claim("census-small-tests", "Clue sets of 1 to 3 cells", "200,448"), |r| {
                grouped(r.tally(1..=3).tests)
            }),
            (ARTICLE.claim("census-four", "Proper 4×4 puzzles with 4 clues", "25,728"), |r| {
                grouped(r.tally(4..=4).proper)
            }),
            (ARTICLE.claim("census-four-tests", "Clue sets of 4 cells", "524,160"), |r| {
                grouped(r.tally(4..=4).tests)
            }),
            (
                OURS.claim(
                    "census-split",
                    "Proper 4-clue puzzles, grid by grid",
                    "96 grids have 12 each and 192 grids have 128 each",
                ),
                split,
            ),
        ],
    );
    table.job(
        Census { all_sizes: true },
        Pace::Long,
        &[
            (OURS.claim("census-proper", "Proper 4×4 puzzles of every size", "13,579,680"), |r| {
                grouped(r.total().proper)
            }),
            (OURS.claim("census-minimal", "Those with no clue to spare", "85,632"), |r| {
                grouped(r.total().minimal)
            }),
            (
                OURS.claim(
                    "census-minimal-by-size",
                    "Those with 4, 5 and 6 clues",
                    "25,728; 58,368; 1,536",
                ),
                |r| joined(r.by_size[3..6].iter().map(|tally| grouped(tally.minimal)), "; "),
            ),
        ],
    );
}

fn split(returns: &Returns) -> String {
    let mut grids_with = BTreeMap::<usize, u32>::new();
    returns.fours.iter().for_each(|fours| *grids_with.entry(fours.len()).or_default() += 1);
    let kind = |(fours, grids)| format!("{grids} grids have {fours} each");
    joined(grids_with.into_iter().map(kind), " and ")
}

pub fn six_by_six(table: &mut impl FactList) {
    table.direct(OURS.claim("six-moves", "Moves of the cells of a 6×6 grid", "3,456"), || {
        grouped(line_orders::<6>(2).len() * line_orders::<6>(3).len())
    });
    table.job(
        SixBySix,
        Pace::Quick,
        &[
            (OURS.claim("six-reduced", "6×6 grids with the top row 123456", "39,168"), |proof| {
                grouped(proof.reduced_grids())
            }),
            (OURS.claim("six-grids", "Completed 6×6 grids", "28,200,960"), |proof| {
                grouped(proof.grids())
            }),
            (OURS.claim("six-classes", "Classes of 6×6 grids", "49"), |proof| {
                grouped(proof.0.len())
            }),
            (
                ARTICLE.claim("six-minimum", "The fewest clues of a proper 6×6 puzzle", "8"),
                |proof| joined(proof.fewest_clues(), ""),
            ),
            (
                OURS.claim("six-needing", "Classes that need 8, 9 and 10 clues", "29; 18; 2"),
                |proof| joined([8, 9, 10].map(|clues| proof.classes_needing(clues)), "; "),
            ),
        ],
    );
}
