//! Latin squares: counting them, and drawing one uniformly.
//!
//! A square is *reduced* when its first row and column are in order. Every square comes from exactly
//! one reduced square, by one order of its columns and one order of the rows below the first.

use super::factorial;
use crate::base::rng::Rng;

/// The largest order whose reduced squares are few enough to list.
pub const LARGEST_ORDER: usize = 6;

/// Every reduced square of one order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LatinSquares {
    order: usize,
    /// The squares end to end, each in reading order with symbols from 0.
    reduced: Vec<u8>,
}

impl LatinSquares {
    /// # Panics
    /// If `order` is not from 1 to [`LARGEST_ORDER`].
    pub fn of_order(order: usize) -> Self {
        assert!((1..=LARGEST_ORDER).contains(&order), "no list of squares of order {order}");
        let mut squares = Self { order, reduced: Vec::new() };
        let mut start =
            Partial { cells: Vec::new(), rows: [0; LARGEST_ORDER], columns: [0; LARGEST_ORDER] };
        squares.extend(&mut start);
        squares
    }

    pub const fn order(&self) -> usize {
        self.order
    }

    pub fn reduced_count(&self) -> u64 {
        (self.reduced.len() / self.order.pow(2)) as u64
    }

    pub fn count(&self) -> u64 {
        self.reduced_count() * factorial(self.order) * factorial(self.order - 1)
    }

    /// Any square with equal chance, as Fisher and Yates drew them: a reduced one, shuffled.
    /// It is in reading order, with symbols from 0.
    pub fn draw(&self, rng: &mut Rng) -> Vec<u8> {
        let order = self.order;
        let square = &self.reduced[rng.below(self.reduced_count() as usize) * order * order..];
        let [mut rows, mut columns] = [(); 2].map(|()| Vec::from_iter(0..order));
        rng.shuffle(&mut rows[1..]);
        rng.shuffle(&mut columns);
        rows.iter()
            .flat_map(|row| columns.iter().map(move |column| square[row * order + column]))
            .collect()
    }

    fn extend(&mut self, start: &mut Partial) {
        let (row, column) = (start.cells.len() / self.order, start.cells.len() % self.order);
        if row == self.order {
            return self.reduced.extend(&start.cells);
        }
        let allowed: u8 =
            if row == 0 || column == 0 { 1 << (row + column) } else { (1 << self.order) - 1 };
        let mut free = allowed & !(start.rows[row] | start.columns[column]);
        while free != 0 {
            let symbol = free.trailing_zeros() as u8;
            free &= free - 1;
            start.cells.push(symbol);
            start.toggle(row, column, symbol);
            self.extend(start);
            start.toggle(row, column, symbol);
            start.cells.pop();
        }
    }
}

/// The first cells of a square, and the symbols that each line holds, as bits.
struct Partial {
    cells: Vec<u8>,
    rows: [u8; LARGEST_ORDER],
    columns: [u8; LARGEST_ORDER],
}

impl Partial {
    fn toggle(&mut self, row: usize, column: usize, symbol: u8) {
        self.rows[row] ^= 1 << symbol;
        self.columns[column] ^= 1 << symbol;
    }
}

#[cfg(test)]
mod tests {
    use super::super::exact_cover::ExactCover;
    use super::*;
    use std::collections::BTreeMap;

    /// The cell, row and column constraints that a symbol in a cell meets.
    fn ones(order: usize, cell: usize, symbol: usize) -> [usize; 3] {
        [cell, (order + cell / order) * order + symbol, (2 * order + cell % order) * order + symbol]
    }

    fn is_latin(order: usize, square: &[u8]) -> bool {
        let met =
            square.iter().enumerate().flat_map(|(cell, &symbol)| ones(order, cell, symbol.into()));
        let mut met: Vec<usize> = met.collect();
        met.sort();
        met.into_iter().eq(0..3 * order * order)
    }

    #[test]
    fn the_counts_agree_with_listing_every_square_by_exact_cover() {
        for order in 1..=5usize {
            let choices =
                (0..order.pow(3)).map(|choice| ones(order, choice / order, choice % order));
            let listed = ExactCover::new(3 * order * order, choices).count(u64::MAX);
            assert_eq!(LatinSquares::of_order(order).count(), listed);
        }
    }

    #[test]
    fn all_576_squares_of_order_four_are_drawn_equally_often() {
        const EACH: f64 = 200.0;
        let (squares, mut rng) = (LatinSquares::of_order(4), Rng::new(17));
        let mut drawn: BTreeMap<Vec<u8>, f64> = BTreeMap::new();
        for _ in 0..576 * EACH as usize {
            *drawn.entry(squares.draw(&mut rng)).or_default() += 1.0;
        }
        assert_eq!(drawn.len(), 576);
        assert!(drawn.keys().all(|square| is_latin(4, square)));
        // With 575 degrees of freedom, a fair sampler leaves this range once in 500 seeds.
        let chi_square: f64 = drawn.values().map(|times| (times - EACH).powi(2) / EACH).sum();
        assert!((476.0..686.0).contains(&chi_square), "{chi_square}");
    }

    #[test]
    fn a_draw_of_any_order_is_latin() {
        for order in 1..=LARGEST_ORDER {
            assert!(is_latin(order, &LatinSquares::of_order(order).draw(&mut Rng::new(1))));
        }
    }
}
