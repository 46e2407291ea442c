//! A crop trial on a sloping field, where the soil alone can make one variety look best.

use super::latin::LatinSquares;
use crate::base::rng::Rng;

/// How varieties are allotted to the plots of a square field, each to as many as a row has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// A column for each.
    Strips,
    /// Any plots, at random.
    Scattered,
    /// Once in every row and column, at random.
    Latin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub order: usize,
    /// Each plot's variety from 0, in reading order.
    pub varieties: Vec<u8>,
}

impl Trial {
    pub fn lay_out(design: Design, squares: &LatinSquares, seed: u64) -> Self {
        let (order, mut rng) = (squares.order(), Rng::new(seed));
        let mut varieties: Vec<u8> = (0..order * order).map(|plot| (plot % order) as u8).collect();
        match design {
            Design::Strips => {}
            Design::Scattered => rng.shuffle(&mut varieties),
            Design::Latin => varieties = squares.draw(&mut rng),
        }
        Self { order, varieties }
    }

    /// What the soil adds to a plot's yield, in per cent: 4 for each column to the right of the
    /// middle, and 2 for each row below it.
    pub fn soil(&self, plot: usize) -> i32 {
        let half_steps = |line: usize| 2 * line as i32 + 1 - self.order as i32;
        2 * half_steps(plot % self.order) + half_steps(plot / self.order)
    }

    /// What the soil adds to each variety's mean yield, in per cent.
    pub fn biases(&self) -> Vec<f64> {
        let mut totals = vec![0; self.order];
        for (plot, &variety) in self.varieties.iter().enumerate() {
            totals[usize::from(variety)] += self.soil(plot);
        }
        totals.into_iter().map(|total| f64::from(total) / self.order as f64).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_latin_square_always_cancels_the_slope() {
        let squares = LatinSquares::of_order(5);
        let biases = |design, seed| Trial::lay_out(design, &squares, seed).biases();
        assert_eq!(biases(Design::Strips, 0), [-8.0, -4.0, 0.0, 4.0, 8.0]);
        for seed in 0..50 {
            assert_eq!(biases(Design::Latin, seed), [0.0; 5]);
            assert_ne!(biases(Design::Scattered, seed), [0.0; 5]);
        }
    }
}
