//! One move of the cells and digits, and the orders into which lines can be shuffled.

use crate::base::rng::Rng;
use crate::{Digit, Grid};
use std::array;

/// For each place, the line that goes there.
pub(super) type Order = [u8; 9];

const UNMOVED: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// A move of the cells that keeps rows, columns and boxes whole, with a relabelling of the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    /// Whether the grid is transposed before its lines are shuffled.
    pub(super) transposed: bool,
    pub(super) rows: Order,
    pub(super) columns: Order,
    /// For each digit, the one that replaces it, both from 0.
    pub(super) labels: Order,
}

impl Symmetry {
    /// The move that changes nothing.
    pub const IDENTITY: Self =
        Self { transposed: false, rows: UNMOVED, columns: UNMOVED, labels: UNMOVED };

    /// One of the 3,359,232 × 9! symmetries, each as likely. A seed gives the same one everywhere.
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut labels = UNMOVED;
        rng.shuffle(&mut labels);
        let (rows, columns) = (random_order(&mut rng), random_order(&mut rng));
        Self { transposed: rng.below(2) == 1, rows, columns, labels }
    }

    /// The grid after the move. Blanks stay blank.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut image = Grid::EMPTY;
        for cell in 0..81 {
            image.set(cell, grid.get(self.source(cell)).map(|digit| self.relabel(digit)));
        }
        image
    }

    /// The cell whose digit moves to `cell`. Both are indices in reading order.
    ///
    /// # Panics
    /// If `cell` is above 80.
    pub fn source(&self, cell: usize) -> usize {
        let (row, column) = (usize::from(self.rows[cell / 9]), usize::from(self.columns[cell % 9]));
        if self.transposed { 9 * column + row } else { 9 * row + column }
    }

    /// The digit that replaces `digit`.
    pub fn relabel(&self, digit: Digit) -> Digit {
        Digit::of(self.labels[digit.index()] + 1)
    }

    /// Whether rows become columns.
    pub fn transposes(&self) -> bool {
        self.transposed
    }

    /// The move that undoes this one.
    pub fn inverse(&self) -> Self {
        let (rows, columns) = self.lines(self.transposed);
        Self {
            transposed: self.transposed,
            rows: inverted(rows),
            columns: inverted(columns),
            labels: inverted(self.labels),
        }
    }

    /// This move followed by `next`, as one.
    pub fn then(&self, next: &Self) -> Self {
        let through = |outer: Order, inner: Order| inner.map(|place| outer[usize::from(place)]);
        let (rows, columns) = self.lines(next.transposed);
        Self {
            transposed: self.transposed != next.transposed,
            rows: through(rows, next.rows),
            columns: through(columns, next.columns),
            labels: through(next.labels, self.labels),
        }
    }

    fn lines(&self, exchanged: bool) -> (Order, Order) {
        if exchanged { (self.columns, self.rows) } else { (self.rows, self.columns) }
    }
}

pub(super) fn inverted(order: Order) -> Order {
    let mut inverse = UNMOVED;
    for (place, line) in (0..).zip(order) {
        inverse[usize::from(line)] = place;
    }
    inverse
}

fn random_order(rng: &mut Rng) -> Order {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut groups);
    groups.iter_mut().for_each(|group| rng.shuffle(group));
    array::from_fn(|place| groups[place / 3][place % 3])
}

/// Every order of `N` lines that keeps each run of `group` lines together.
pub(crate) fn line_orders<const N: usize>(group: usize) -> Vec<[u8; N]> {
    let mut orders = vec![[0; N]];
    for place in 0..N {
        let extend = |order: [u8; N]| {
            let fits = move |line: &u8| may_follow(&order[..place], *line, group);
            (0..N as u8).filter(fits).map(move |line| {
                let mut longer = order;
                longer[place] = line;
                longer
            })
        };
        orders = orders.into_iter().flat_map(extend).collect();
    }
    orders
}

/// Whether `line` can come after the lines `placed`, when each run of `group` stays together.
#[inline]
pub(super) fn may_follow(placed: &[u8], line: u8, group: usize) -> bool {
    let unfinished = placed.last().filter(|_| !placed.len().is_multiple_of(group));
    unfinished.is_none_or(|&last| last / group as u8 == line / group as u8)
        && !placed.contains(&line)
}
