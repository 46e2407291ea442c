//! This chapter's rows of the fact table.

use super::cover_puzzle::Matrix;
use super::estimate::{Estimate, scientific};
use super::exact_cover::Branching;
use super::examples::{EXAMPLES, steps_to_solve};
use super::grid_count::GridCount;
use super::latin::{LARGEST_ORDER, LatinSquares};
use super::size::SudokuSize;
use super::small_grids::SmallGridCount;
use crate::base::words::{grouped, joined, one_in};
use crate::chapters::claim::{FactList, Pace, Source, facts};
use crate::classic::units::{Unit, peers};
use crate::{Cell, DigitSet, Grid};
use std::collections::BTreeSet;

const THE_TALK: &str = "the talk “Sudoku”";
const TALK: Source = Source::Published(THE_TALK);
const MENDED: Source = Source::Corrected(THE_TALK);
const COUNTERS: Source = Source::Published("Felgenhauer and Jarvis");
const OURS: Source = Source::Derived;

pub(crate) fn list(table: &mut impl FactList) {
    list_latin_squares(table);
    list_exact_cover(table);
    list_techniques(table);
    list_estimate(table);
    list_counts(table);
}

fn list_latin_squares(table: &mut impl FactList) {
    facts! { table;
        OURS "latin-squares": "Latin squares of order 1 to 6",
            "1; 2; 12; 576; 161,280; 812,851,200" => each_order(LatinSquares::count);
        OURS "latin-reduced": "Those with the first row and column in order",
            "1; 1; 1; 4; 56; 9,408" => each_order(LatinSquares::reduced_count);
    }
}

fn each_order(count: fn(&LatinSquares) -> u64) -> String {
    joined((1..=LARGEST_ORDER).map(|order| grouped(count(&LatinSquares::of_order(order)))), "; ")
}

fn list_exact_cover(table: &mut impl FactList) {
    const MATRIX: Matrix = Matrix(SudokuSize::Nine);
    facts! { table;
        TALK "exact-cover": "Choices by constraints",
            "729 × 324" => format!("{} × {}", MATRIX.choices(), MATRIX.constraints());
        OURS "exact-cover-ones": "Ones in each row, in each column and in all",
            "4; 9; 2,916" => {
                let search = MATRIX.search(&[]);
                let columns =
                    || (0..MATRIX.constraints()).filter_map(|column| search.choices_left(column));
                let rows =
                    (0..MATRIX.choices()).map(|choice| BTreeSet::from(MATRIX.ones(choice)).len());
                let (in_rows, in_columns) =
                    (BTreeSet::from_iter(rows), BTreeSet::from_iter(columns()));
                format!(
                    "{}; {}; {}",
                    joined(in_rows, " "),
                    joined(in_columns, " "),
                    grouped(columns().sum::<usize>())
                )
            };
        MENDED "knuth-column":
            "Branching on the column with which number of ones solves the 9×9 example sooner",
            "fewest" => {
                let steps = |branching| {
                    steps_to_solve(EXAMPLES[1].search().branching(branching), 10_000).len()
                };
                if steps(Branching::Fewest) < steps(Branching::Most) { "fewest" } else { "most" }
                    .to_owned()
            };
        MENDED "block-of-2-3": "The box of row 2, column 3",
            "1" => grouped(SudokuSize::Nine.box_of(Cell::new(1, 2)) + 1);
    }
}

fn list_techniques(table: &mut impl FactList) {
    facts! { table;
        MENDED "swordfish-cells": "Cells in a Swordfish",
            "6 to 9" => {
                // Where three rows cross three columns, each line needs two cells, or a smaller pattern does the work.
                let lines = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111];
                let fish = (0..512u32)
                    .filter(|cells| lines.iter().all(|line| (cells & line).count_ones() >= 2));
                let sizes = fish.map(u32::count_ones);
                format!("{} to {}", sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0))
            };
        OURS "talk-naked-single": "Cells with one candidate in the talk's first diagram",
            "r6c7 = 6" => {
                let candidates = candidates(
                    "...............1........7........29.........4.83............5....................",
                );
                let singles = (0..81).filter_map(|cell| {
                    Some(format!("{} = {}", Cell::at(cell, 9), candidates[cell].single()?))
                });
                joined(singles, ", ")
            };
        OURS "talk-hidden-single": "Digits with one place in the centre box of its second diagram",
            "r5c5 = 2" => {
                let candidates = candidates(
                    "............2..................6.................8...........................2...",
                );
                let singles = DigitSet::ALL.iter().filter_map(|digit| {
                    let mut places = Unit::Box(4)
                        .cells()
                        .iter()
                        .filter(|&cell| candidates[cell].contains(digit));
                    let place = places.next().filter(|_| places.next().is_none())?;
                    Some(format!("{} = {digit}", Cell::at(place, 9)))
                });
                joined(singles, ", ")
            };
    }
}

/// For each blank cell, the digits that no peer holds.
fn candidates(diagram: &str) -> [DigitSet; 81] {
    let grid: Grid = diagram.parse().expect("a diagram has 81 cells");
    std::array::from_fn(|cell| match grid.get(cell) {
        Some(_) => DigitSet::EMPTY,
        None => !peers(cell).iter().filter_map(|peer| grid.get(peer)).collect::<DigitSet>(),
    })
}

/// Sets of digits are bits here, so the first box has the rows 0o007, 0o070 and 0o700.
fn sharings_by_top_row() -> String {
    let triples_outside =
        |taken: u16| (0..0o1000u16).filter(move |set| set.count_ones() == 3 && set & taken == 0);
    // The bottom row takes what is left, so the other two must use up the first box's bottom row.
    let endings =
        |top| triples_outside(top | 0o070).filter(|middle| (top | middle) & 0o700 == 0o700).count();
    let (forced, free): (Vec<_>, Vec<_>) =
        triples_outside(0o007).map(endings).partition(|&ways| ways == 1);
    format!("{} + {} × {}", forced.len(), free.len(), joined(BTreeSet::from_iter(&free), " or "))
}

fn nine() -> Estimate {
    Estimate::new(SudokuSize::Nine)
}

fn list_estimate(table: &mut impl FactList) {
    facts! { table;
        MENDED "talk-a": "Fillings with any digit in any cell",
            "1.96627×10⁷⁷" => scientific(nine().unruled(), 6);
        TALK "talk-b": "Fillings under the box rule",
            "1.09111×10⁵⁰" => scientific(nine().boxed(), 6);
        TALK "talk-sharings": "Ways to share a band's digits among its rows",
            "56" => grouped(nine().rows.sharings);
        OURS "sharings-by-top-row":
            "The same, as top rows that force the rest, plus other top rows times their endings",
            "2 + 18 × 3" => sharings_by_top_row();
        TALK "talk-band": "Fillings of one band",
            "948,109,639,680" => grouped(nine().rows.fillings());
        TALK "talk-c": "Fillings under the box and row rules",
            "8.52267×10³⁵" => scientific(nine().boxed_with_rows(), 6);
        TALK "talk-r": "The share that the row rule leaves",
            "1 in 128,024,064,000,000" => one_in(nine().rows.odds());
        TALK "talk-d": "The estimate of the number of grids",
            "6.6571×10²¹" => scientific(nine().grids() as f64, 5);
        TALK "talk-d-whole": "The same, to the nearest whole number",
            "6,657,084,616,885,512,582,463" => grouped(nine().grids());
        OURS "estimate-small": "The estimates for 4×4 and 6×6",
            "256 and 26,542,080" => joined(
                [SudokuSize::Four, SudokuSize::Six]
                    .map(|size| grouped(Estimate::new(size).grids())),
                " and ",
            );
    }
}

fn list_counts(table: &mut impl FactList) {
    facts! { table, SmallGridCount::FOUR, Pace::Quick, |count|
        OURS "grid-count-4": "4×4 grids, by exact cover",
            "288" => grouped(count);
    }
    facts! { table, SmallGridCount::SIX, Pace::Quick, |count|
        OURS "grid-count-6": "6×6 grids, by exact cover",
            "28,200,960" => grouped(count);
    }
    facts! { table, GridCount, Pace::Quick, |counted|
        COUNTERS "band-classes": "Classes of the top band",
            "44" => grouped(counted.classes.len());
        COUNTERS "grid-count": "9×9 grids",
            "6,670,903,752,021,072,936,960" => grouped(counted.grids());
        OURS "talk-ratio": "The estimate over the true count",
            "0.997928" => format!("{:.6}", nine().grids() as f64 / counted.grids() as f64);
    }
}
