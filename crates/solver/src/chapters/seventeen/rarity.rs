//! What a number of hits in a number of draws says about how rare a hit is.

use crate::base::words::one_in;
use std::fmt;

/// The 95% limits on a rate, each as the n of "1 in n".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rarity {
    pub commonest: f64,
    /// With no hit there is no such limit.
    pub rarest: Option<f64>,
}

impl Rarity {
    /// The one-sided bound 3/n for no hit, and otherwise the exact two-sided Poisson interval.
    pub fn of(hits: u64, draws: u64) -> Self {
        let one_in = |mean: f64| (draws as f64 / mean).max(1.0);
        match hits {
            0 => Self { commonest: one_in(3.0), rarest: None },
            _ => Self {
                commonest: one_in(mean_at_which(hits, 0.025)),
                rarest: Some(one_in(mean_at_which(hits - 1, 0.975))),
            },
        }
    }
}

impl fmt::Display for Rarity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.rarest {
            Some(rarest) => write!(f, "{} to {}", one_in(rarest), one_in(self.commonest)),
            None => write!(f, "at most {}", one_in(self.commonest)),
        }
    }
}

/// The Poisson mean at which `hits` or fewer have that `chance`, by bisection.
fn mean_at_which(hits: u64, chance: f64) -> f64 {
    let (mut low, mut high) = (0.0, 2.0 * hits as f64 + 10.0);
    for _ in 0..64 {
        let middle = f64::midpoint(low, high);
        if chance_of_at_most(hits, middle) > chance { low = middle } else { high = middle }
    }
    low
}

fn chance_of_at_most(hits: u64, mean: f64) -> f64 {
    // In logarithms, since the first terms underflow when the mean is large.
    let mut log_term = -mean;
    let mut sum = libm::exp(log_term);
    for count in 1..=hits {
        log_term += libm::log(mean / count as f64);
        sum += libm::exp(log_term);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_are_those_of_the_tables() {
        assert_eq!(Rarity::of(0, 20_000).to_string(), "at most 1 in 6,667");
        assert_eq!(Rarity::of(1, 2_000_000).to_string(), "1 in 78,995,780 to 1 in 358,961");
        // A thousand hits put the mean between 938.97 and 1,063.95.
        assert_eq!(Rarity::of(1_000, 10_000_000).to_string(), "1 in 10,650 to 1 in 9,399");
    }
}
