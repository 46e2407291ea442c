//! The few top rows and column orders with which a minlex form can start.
//! The method for solutions is Glenn Fowler's.

use super::least::{Least, Lines};
use super::moves::{Order, inverted, line_orders};
use crate::Grid;
use std::sync::LazyLock;

/// Tries about 432 starts, where there are 3,359,232 moves, and finishes only those that give the
/// least top band.
pub(super) fn try_solution(grid: &Grid, least: &mut Least) {
    let both = Lines::both_ways(grid);
    let (mut least_band, mut ties) = ((u32::MAX, u32::MAX), Vec::new());
    for lines in &both {
        for top in 0..9 {
            let column_of = inverted(lines.values[usize::from(top)].map(|digit| digit - 1));
            let above_row = |row: u8| {
                lines.values[usize::from(row)].map(|digit| column_of[usize::from(digit - 1)])
            };
            let [a, b] = others_in_group(top);
            for [second, third] in [[a, b], [b, a]] {
                let (above, above_third) = (above_row(second), above_row(third));
                for_each_promising_order(above, |columns| {
                    let second_row = as_number(above, columns);
                    if second_row > least_band.0 {
                        return;
                    }
                    let band = (second_row, as_number(above_third, columns));
                    if band < least_band {
                        least_band = band;
                        ties.clear();
                    }
                    if band == least_band {
                        ties.push((lines, columns, [top, second, third]));
                    }
                });
            }
        }
    }
    for (lines, columns, band) in ties {
        least.try_images(lines, columns, &band);
    }
}

/// The two other lines of a band or stack.
fn others_in_group(line: u8) -> [u8; 2] {
    [[1, 2], [0, 2], [0, 1]][usize::from(line % 3)].map(|place| line - line % 3 + place)
}

/// Shows `visit` the column orders under which the second row starts 456789, or failing that 457.
/// For each column, `above` says where the top row has the digit that the second row has there.
#[inline]
fn for_each_promising_order(above: Order, mut visit: impl FnMut(Order)) {
    let up = |column: u8| above[usize::from(column)];
    for third in 0..9 {
        let [a, b] = others_in_group(third);
        if up(a) / 3 != up(b) / 3 {
            continue;
        }
        for [first, second] in [[a, b], [b, a]] {
            let (fourth, fifth) = (up(first), up(second));
            let sixth = fourth / 3 * 9 + 3 - fourth - fifth;
            let mut ending = |[x, y, z]: [u8; 3]| {
                visit([first, second, third, fourth, fifth, sixth, x, y, z]);
            };
            if up(third) == sixth {
                ending([fourth, fifth, sixth].map(up));
            } else {
                let [c, d] = others_in_group(up(third));
                ending([up(third), c, d]);
                ending([up(third), d, c]);
            }
        }
    }
}

/// A row as a number, when the top row is labelled 123456789.
#[inline]
fn as_number(above: Order, columns: Order) -> u32 {
    // Four bits for each column's label: an array here would stall on its own stores.
    let labels = (1..).zip(columns).fold(0u64, |labels, (label, at)| labels | label << (4 * at));
    let label = |column: u8| (labels >> (4 * above[usize::from(column)])) as u32 & 15;
    columns.into_iter().fold(0, |number, column| 10 * number + label(column))
}

/// Tries the top rows that can start with the most blanks, in the column orders that make them.
pub(super) fn try_puzzle(puzzle: &Grid, least: &mut Least) {
    static ORDERS: LazyLock<Vec<Order>> = LazyLock::new(|| line_orders(3));
    let both = Lines::both_ways(puzzle);
    let best = both.iter().flat_map(|lines| &lines.values).map(latest_clues).min();
    for lines in &both {
        for (top, row) in (0..).zip(&lines.values) {
            let wanted = latest_clues(row);
            if Some(wanted) != best {
                continue;
            }
            for &columns in ORDERS.iter() {
                let is_clue = columns.iter().map(|&column| row[usize::from(column)] != 0);
                if is_clue.eq(wanted) {
                    least.try_images(lines, columns, &[top]);
                }
            }
        }
    }
}

/// Which places of a row hold clues when they are all moved as far right as they can go.
fn latest_clues(row: &[u8; 9]) -> [bool; 9] {
    let mut clues = [0, 3, 6].map(|start| row[start..][..3].iter().filter(|&&v| v != 0).count());
    clues.sort_unstable();
    std::array::from_fn(|place| place % 3 + clues[place / 3] >= 3)
}
