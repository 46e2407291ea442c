//! What a few measurements can show.

/// A lead counts if luck would give one as large, either way, less often than this.
const LUCK: f64 = 0.05;

/// The least, the median and the greatest of some values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub least: f64,
    pub median: f64,
    pub most: f64,
}

impl Spread {
    pub fn of(values: &[f64]) -> Option<Self> {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        let (least, most, count) = (*sorted.first()?, *sorted.last()?, sorted.len());
        Some(Self { least, median: (sorted[(count - 1) / 2] + sorted[count / 2]) / 2.0, most })
    }
}

/// The two-sided sign test.
pub(super) fn is_beyond_luck(wins: usize, losses: usize) -> bool {
    chance_of_split(wins, losses) < LUCK
}

/// How often fair coin tosses split at least this unevenly.
fn chance_of_split(wins: usize, losses: usize) -> f64 {
    let tosses = wins + losses;
    let (mut chance, mut tail) = (libm::exp2(-(tosses as f64)), 0.0);
    for heads in 0..=wins.min(losses) {
        tail += chance;
        chance *= (tosses - heads) as f64 / (heads + 1) as f64;
    }
    (2.0 * tail).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_test_is_that_of_the_textbook() {
        assert!((chance_of_split(9, 1) - 22.0 / 1024.0).abs() < 1e-12);
        assert_eq!(chance_of_split(0, 0), 1.0);
    }
}
