//! This chapter's rows of the fact table.

use super::ablation::{Ablation, rule_sets};
use super::box_tree::{BoxTree, Ring};
use super::boxes::{self, Tile};
use super::centre_counts::CentreCounts;
use super::centres::{self, Spacing};
use super::friends::{self, Pair};
use super::grid_search::{GridSearch, Tally};
use super::placement::{CAGE_SUM, Placement, Seam};
use super::tiling::Tiling;
use crate::Digit;
use crate::base::words::{grouped, joined, listed, percent};
use crate::chapters::claim::{FactList, Pace, Source, facts};
use crate::puzzle::neighbours::{NeighbourRule, NeighbourRules};
use std::collections::BTreeSet;

const ESSAY: Source = Source::Published("Omar Chishti, “Solving Madrigal”");
const OURS: Source = Source::Derived;

pub(crate) fn list(table: &mut impl FactList) {
    list_friends(table);
    list_boxes(table);
    list_box_search(table);
    list_centres(table);
    list_solution(table);
    list_grid_search(table);
}

fn list_friends(table: &mut impl FactList) {
    facts! { table;
        ESSAY "friend-pairs": "Pairs of digits that may touch",
            "20 of 36" =>
                format!("{} of {}", friends::friendly_pairs().count(), friends::pairs().count());
        ESSAY "friend-lists": "The friends of each digit",
            "1: 35678; 2: 5679; 3: 1589; 4: 79; 5: 123789; 6: 1289; 7: 12459; 8: 1356; 9: 234567"
            => joined(Digit::all().map(|digit| format!("{digit}: {}", friends::of(digit))), "; ");
        ESSAY "forbidden-pairs": "Pairs that break a rule",
            "16" => grouped(friends::forbidden_pairs().count());
        OURS "forbidden-by-rule": "The pairs that break each rule",
            "consecutive: 12 23 34 45 56 67 78 89; 1:2: 12 24 36 48; sum 5: 14 23; sum 10: 19 28 37 46"
            => {
                let breaking = |rule: NeighbourRule| {
                    written(friends::pairs().filter(|&[a, b]| rule.forbids(a, b)))
                };
                joined(
                    NeighbourRule::ALL.map(|rule| format!("{}: {}", rule.label(), breaking(rule))),
                    "; ",
                )
            };
        OURS "forbidden-twice": "Pairs that break two rules",
            "12 23" => written(friends::pairs().filter(|&pair| friends::broken(pair).len() == 2));
        ESSAY "cage-pairs": "Friends that fill the cage",
            "2+9, 3+8 and 4+7" => {
                let filling =
                    friends::friendly_pairs().filter(|[a, b]| a.get() + b.get() == CAGE_SUM);
                listed(filling.map(|[a, b]| format!("{a}+{b}")), "and")
            };
    }
}

fn list_boxes(table: &mut impl FactList) {
    facts! { table;
        ESSAY "box-fillings": "Ways to fill a box with 1–9",
            "362,880" => grouped(Ablation::count().boxes(NeighbourRules::EMPTY));
        ESSAY "box-fillings-distinct": "The same, up to turns and reflections",
            "45,360" => {
                let is_least =
                    |tile: &&Tile| tile.orientations().iter().all(|other| *tile <= other);
                grouped(boxes::obeying(NeighbourRules::EMPTY).iter().filter(is_least).count())
            };
        ESSAY "boxes": "The boxes that obey all four rules",
            "168725493 174629853 358926471 394527861 471926358 493725168 853629174 861527394"
            => joined(tiles(), " ");
        ESSAY "box-count": "How many boxes obey all four rules",
            "8" => grouped(tiles().len());
        ESSAY "box-pairs": "The pairs that touch inside a box",
            "16 17 25 26 27 29 35 39 47 49 58 68" => written(box_pairs());
        ESSAY "box-pair-count": "How many pairs touch inside a box",
            "12" => grouped(box_pairs().len());
        ESSAY "box-families": "The rows of the two families of boxes",
            "168, 257, 349 and 147, 269, 358" => listed(families(), "and");
        ESSAY "box-family-one": "The first family alone",
            "168, 257, 349" => families().remove(0);
        ESSAY "box-family-two": "The second alone",
            "147, 269, 358" => families().remove(1);
        ESSAY "box-drop-one": "Boxes with one rule dropped: consecutive, 1:2, sum 5, sum 10",
            "2,032, 696, 88 and 792" => {
                let ablation = Ablation::count();
                listed(
                    NeighbourRule::ALL
                        .map(|rule| grouped(ablation.boxes(!NeighbourRules::only(rule)))),
                    "and",
                )
            };
        OURS "box-rule-subsets":
            "Boxes under each set of rules, counting in binary: consecutive 1, 1:2 2, sum 5 4, sum 10 8",
            "362,880; 12,072; 67,008; 1,640; 163,200; 7,312; 21,168; 792; \
             74,880; 1,448; 10,144; 88; 30,304; 696; 2,032; 8"
            => {
                let ablation = Ablation::count();
                series(rule_sets().map(|rules| ablation.boxes(rules)))
            };
    }
}

fn list_box_search(table: &mut impl FactList) {
    facts! { table;
        ESSAY "box-tried": "Digits that the search tries in each cell of a box",
            "9; 72; 280; 900; 2,360; 2,272; 1,656; 1,572; 312" =>
                series(rings().map(|ring| ring.tried));
        ESSAY "box-tried-total": "Digits tried in all",
            "9,433" => grouped(rings().iter().map(|ring| ring.tried).sum::<u64>());
        ESSAY "box-kept": "Digits that it keeps in each cell",
            "9; 40; 150; 472; 568; 552; 786; 312; 8" => series(rings().map(|ring| ring.kept));
        ESSAY "box-nodes": "Partial boxes, the empty one included",
            "2,898" => grouped(BoxTree::grow().nodes.len());
        ESSAY "box-second-cell": "Starts that fail at the second cell",
            "32 of 72" => {
                let Ring { tried, kept } = rings()[1];
                format!("{} of {tried}", tried - kept)
            };
        ESSAY "box-second-cell-fillings": "The fillings that those cover",
            "161,280 (44.4%)" => {
                let (Ring { tried, kept }, all) =
                    (rings()[1], Ablation::count().boxes(NeighbourRules::EMPTY));
                format!(
                    "{} ({})",
                    grouped(all / tried * (tried - kept)),
                    percent(tried - kept, tried, 1)
                )
            };
    }
}

fn list_centres(table: &mut impl FactList) {
    facts! { table, CentreCounts(Spacing::Boxes), Pace::Quick, |counts|
        ESSAY "centre-counts": "Arrangements of n centres, for n from 1 to 11",
            "1; 0; 0; 0; 0; 0; 0; 0; 2; 40; 792" => series(&counts[..11]);
        ESSAY "centre-count-nine": "The same for 9",
            "2" => grouped(counts[8]);
        OURS "centre-counts-larger": "The same for 10, 11 and 12",
            "40, 792 and 15,374" => listed(counts[9..].iter().map(grouped), "and");
    }
    facts! { table, CentreCounts(Spacing::Kings), Pace::Quick, |counts|
        OURS "hertzsprung": "Arrangements of n kings, for n from 1 to 10",
            "1; 0; 0; 2; 14; 90; 646; 5,242; 47,622; 479,306" => series(&counts[..10]);
        OURS "hertzsprung-nine": "Arrangements of nine kings",
            "47,622" => grouped(counts[8]);
    }
    facts! { table;
        ESSAY "centre-layouts": "The columns of the centres in rows 2 to 10",
            "4 7 10 3 6 9 2 5 8 and 8 5 2 9 6 3 10 7 4" => {
                let columns =
                    |layout: centres::Layout| joined(layout.map(|centre| centre.column + 1), " ");
                listed(centres::layouts().into_iter().map(columns), "and")
            };
    }
}

fn list_solution(table: &mut impl FactList) {
    facts! { table;
        ESSAY "madrigal-gaps": "Empty cells in the solution",
            "40" => grouped(Placement::solution().to_string().matches('.').count());
        ESSAY "seams": "Sides where two boxes meet",
            "24" => grouped(Placement::solution().seams().len());
        ESSAY "seam-pairs": "The pairs that meet there, and how often",
            "16 × 6, 39 × 6, 47 × 6, 58 × 6" => {
                let mut pairs: Vec<Pair> =
                    Placement::solution().seams().into_iter().map(Seam::pair).collect();
                pairs.sort();
                joined(
                    pairs
                        .chunk_by(Pair::eq)
                        .map(|same| format!("{} × {}", written([same[0]]), same.len())),
                    ", ",
                )
            };
        ESSAY "seam-pair-count": "How many different pairs meet there",
            "4" => grouped(
                BTreeSet::from_iter(Placement::solution().seams().into_iter().map(Seam::pair))
                    .len(),
            );
        ESSAY "tiling-area": "The area of the square between four centres",
            "10" => grouped(Tiling::continuing(&Placement::solution()).area());
        ESSAY "tiling-roots": "The square roots of −1 modulo that area",
            "3 and 7" => {
                let area = Tiling::continuing(&Placement::solution()).area();
                listed((0..area).filter(|root| (root * root + 1) % area == 0), "and")
            };
    }
}

const SOLUTION: &str = "..861........527493.....394725861.493.168527.725861.394.168527493.\
                        861.394725.527493.168.394725861.....168527........394..";

/// For each full grid: its first box, its call and the sum in its cage.
const FULL_GRIDS: &str = "168725493 1,904,776 8; 861527394 1,964,392 11; 471926358 2,020,625 14; \
    174629853 2,092,921 12; 394527861 2,152,733 8; 493725168 2,217,014 13; 853629174 2,289,222 13; \
    358926471 2,344,850 7; 168725493 4,774,200 0; 861527394 4,826,210 0; 471926358 4,883,973 0; \
    174629853 4,955,533 0; 394527861 5,022,592 0; 493725168 5,088,360 0; 853629174 5,147,601 0; \
    358926471 5,201,561 0";

fn list_grid_search(table: &mut impl FactList) {
    facts! { table, GridSearch::MADRIGAL, Pace::Quick, |tally|
        ESSAY "search-calls": "Partial grids that the plain search visits",
            "8,001,998" => grouped(tally.calls);
        ESSAY "search-row-2": "Those whose first centre is in row 2",
            "7,349,130 (91.84%)" => share_of_calls(tally.by_first_row[1], tally);
        OURS "search-other-rows": "The same for rows 3, 4 and 5, and for no box",
            "620,134; 32,340; 352; 42" => {
                let boxed: u64 = tally.by_first_row.iter().sum();
                series(tally.by_first_row[2..5].iter().copied().chain([tally.calls - boxed]))
            };
        OURS "search-dead-ends": "Dead ends: too many gaps; no cell left; stuck in the cage",
            "1,381,275; 0; 820" =>
                series([tally.too_many_gaps, tally.out_of_cells, tally.stuck_in_cage]);
        ESSAY "search-gap-share": "Dead ends that come of too many gaps",
            "99.94%" => percent(tally.too_many_gaps, tally.dead_ends(), 2);
        ESSAY "search-solution-call": "The partial grid that is the solution",
            "1,964,392 (24.55%)" =>
                joined(tally.solutions().map(|grid| share_of_calls(grid.call, tally)), "; ");
        ESSAY "full-grids": "Grids that obey every rule but the cage",
            "16" => grouped(tally.full_grids.len());
        OURS "full-grid-list": "The first box, call and cage sum of each",
            FULL_GRIDS => {
                let rows = tally.full_grids.iter().map(|grid| {
                    format!(
                        "{} {} {}",
                        grid.placement.0[0].1,
                        grouped(grid.call),
                        grid.placement.cage_sum()
                    )
                });
                joined(rows, "; ")
            };
        ESSAY "madrigal-solutions": "Full grids whose cage sums to 11",
            "1" => grouped(tally.solutions().count());
        ESSAY "madrigal-solution": "The solution, in reading order",
            SOLUTION => joined(tally.solutions().map(|grid| &grid.placement), "; ");
    }
    facts! { table, GridSearch { cage_is_filled: false }, Pace::Quick, |tally|
        OURS "search-no-cage": "Partial grids, and full ones, if the cage's cells may be empty",
            "8,004,530; 16" => series([tally.calls, tally.full_grids.len() as u64]);
    }
}

fn tiles() -> Vec<Tile> {
    boxes::obeying(NeighbourRules::ALL)
}

/// The rows of each family, in the order of its first box.
fn families() -> Vec<String> {
    let mut families: Vec<_> = tiles().into_iter().map(Tile::family).collect();
    let mut seen = BTreeSet::new();
    families.retain(|&family| seen.insert(family));
    families.into_iter().map(|family| joined(family, ", ")).collect()
}

fn box_pairs() -> BTreeSet<Pair> {
    tiles().into_iter().flat_map(Tile::touching).map(|[a, b]| friends::pair(a, b)).collect()
}

fn rings() -> [Ring; 9] {
    BoxTree::grow().rings()
}

fn written(pairs: impl IntoIterator<Item = Pair>) -> String {
    joined(pairs.into_iter().map(|[a, b]| format!("{a}{b}")), " ")
}

fn series(numbers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    joined(numbers.into_iter().map(grouped), "; ")
}

fn share_of_calls(calls: u64, tally: &Tally) -> String {
    format!("{} ({})", grouped(calls), percent(calls, tally.calls, 2))
}
