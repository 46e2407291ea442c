//! How a measurement is printed.

use crate::base::words::grouped;

/// A measured value, with no more decimals than matter.
pub fn figure(value: f64) -> String {
    let decimals = match value {
        1000.0.. => return grouped(value.round() as u64),
        10.0.. => 1,
        0.1.. => 2,
        _ => 4,
    };
    format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_larger_value_has_fewer_decimals() {
        let figures = [0.0, 0.0014, 0.5, 100.0, 198.5, 1234.5].map(figure);
        assert_eq!(figures, ["0", "0.0014", "0.5", "100", "198.5", "1,235"]);
    }
}
