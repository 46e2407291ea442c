//! The digits that each cell may still hold, and what follows from them without a guess.
//!
//! The nine boxes lie side by side in [`Lanes`], and there is one such vector for each place in a
//! box. So whatever is done to one box is done to all nine, and to all nine digits, at once:
//!
//! ```text
//! places[0][0]   a . . | b . . | c . .      one vector: a b c d e f g h i,
//!                . . . | . . . | . . .      each lane a set of digits
//!                ------+-------+------
//!                d . . | e . . | f . .      and so on
//! ```
//!
//! A *triad* is the three cells where a row or a column meets a box. Matching triads within a band
//! is zhouyundong's idea, known from JCZSolve, and within a stack is from semajyllek's
//! FastBandSolver. Here it takes no table and no branch.

use super::lanes::{FULL, GUARD, Lanes};
use crate::Grid;

/// The array of `$value` for 0, 1 and 2. Unlike a closure, it is sure to be compiled in line, and
/// so with the vector instructions of the function around it.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        [three!($index = 0, $value), three!($index = 1, $value), three!($index = 2, $value)]
    };
    ($index:ident = $number:literal, $value:expr) => {{
        let $index: usize = $number;
        $value
    }};
}

/// The 3×3 array of `$value` for each row and column.
macro_rules! nine {
    (|$row:ident, $column:ident| $value:expr) => {
        three!(|$row| three!(|$column| $value))
    };
}

pub(super) use {nine, three};

/// The first cell of each box.
const CORNERS: [usize; 9] = [0, 3, 6, 27, 30, 33, 54, 57, 60];

/// A vector for each row and column of a box.
pub type Places<L> = [[L; 3]; 3];

/// Where narrowing ends.
pub enum Narrowed {
    Impossible,
    Solved,
    Stalled,
}

/// The places of the grid in which each cell has the set of digits that `digits_of` gives it.
#[inline(always)]
pub fn gather<L: Lanes>(digits_of: impl Fn(usize) -> u16) -> Places<L> {
    nine!(|row, column| {
        let mut sets = [0; 9];
        for (set, corner) in sets.iter_mut().zip(CORNERS) {
            *set = digits_of(corner + 9 * row + column);
        }
        L::new(sets)
    })
}

/// The grid of places that have one digit in every lane.
#[inline(always)]
pub fn grid_of<L: Lanes>(places: &Places<L>) -> Grid {
    let mut values = [0; 81];
    for (place, lanes) in places.as_flattened().iter().enumerate() {
        for (set, corner) in lanes.values().into_iter().zip(CORNERS) {
            values[corner + place / 3 * 9 + place % 3] = set.trailing_zeros() as u8 + 1;
        }
    }
    Grid::from_values(values).expect("every cell has a digit")
}

/// Strikes out candidates, round after round, until a round settles no cell.
///
/// Such a round may still strike some out, but going on would cost more than it saves.
#[inline(always)]
pub fn narrow<L: Lanes>(places: &mut Places<L>) -> Narrowed {
    let (mut settled_before, mut faults) = (L::splat(GUARD), L::splat(0));
    loop {
        let mut borrows = L::splat(0);
        let singles = nine!(|row, column| {
            let (digits, less_one) = (places[row][column], places[row][column] - L::splat(1));
            borrows = borrows | less_one;
            digits & (digits & less_one).where_zero()
        });
        // A cell with no digit has borrowed from its guard.
        if !(faults | borrows & L::splat(GUARD)).is_zero() {
            return Narrowed::Impossible;
        }
        let settled = union(by_row(&singles));
        if (settled - settled_before).is_zero() {
            let is_full = L::splat(FULL).without(settled).is_zero();
            return if is_full { Narrowed::Solved } else { Narrowed::Stalled };
        }
        settled_before = settled;

        let rows = unclaimed(by_row(places), by_row(&singles));
        let next = three!(|row| rows[row].across());
        let rows = matched(rows, next, three!(|row| next[row].across()));
        *places = nine!(|row, column| places[row][column] & rows[row]);

        let columns = unclaimed(by_column(places), by_column(&singles));
        let next = three!(|column| columns[column].down());
        let columns = matched(columns, next, three!(|column| columns[column].up()));
        *places = nine!(|row, column| places[row][column] & columns[column]);

        let missing = L::splat(FULL).without(union(columns));
        faults = missing | settle_hidden_singles(places, columns);
    }
}

/// Each set less its least digit.
#[inline(always)]
pub fn without_least<L: Lanes>(sets: L) -> L {
    sets & ((sets | L::splat(GUARD)) - L::splat(1))
}

#[inline(always)]
fn union<L: Lanes>([first, second, third]: [L; 3]) -> L {
    first | second | third
}

/// The digits in each row triad.
#[inline(always)]
fn by_row<L: Lanes>(places: &Places<L>) -> [L; 3] {
    three!(|row| union(places[row]))
}

/// The digits in each column triad.
#[inline(always)]
fn by_column<L: Lanes>(places: &Places<L>) -> [L; 3] {
    three!(|column| union(three!(|row| places[row][column])))
}

/// For each triad, the digits in the two that run beside it in its box.
#[inline(always)]
fn beside<L: Lanes>(triads: [L; 3]) -> [L; 3] {
    three!(|line| triads[(line + 1) % 3] | triads[(line + 2) % 3])
}

/// A digit that is settled in one triad leaves the two beside it.
#[inline(always)]
fn unclaimed<L: Lanes>(triads: [L; 3], settled: [L; 3]) -> [L; 3] {
    three!(|line| triads[line].without(beside(settled)[line]))
}

/// A digit pairs the three lines of a band, or of a stack, with its three boxes. So it stays in a
/// triad only if the other two lines can take it in the other two boxes, one way round or the
/// other. `second` and `third` are the triads of those boxes. This covers all pointing and claiming.
#[inline(always)]
fn matched<L: Lanes>(triads: [L; 3], second: [L; 3], third: [L; 3]) -> [L; 3] {
    three!(|line| {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        triads[line] & (second[a] & third[b] | second[b] & third[a])
    })
}

/// Gives each digit that has one cell left in its box that cell. After matching, this covers the
/// digits with one cell left in a line too. The result is not zero if two digits need one cell.
#[inline(always)]
fn settle_hidden_singles<L: Lanes>(places: &mut Places<L>, columns: [L; 3]) -> L {
    let (other_rows, other_columns) = (beside(by_row(places)), beside(columns));
    let mut rivals = L::splat(0);
    *places = nine!(|row, column| {
        let hidden = places[row][column].without(other_rows[row] | other_columns[column]);
        rivals = rivals | without_least(hidden);
        hidden | places[row][column] & hidden.where_zero()
    });
    rivals
}
