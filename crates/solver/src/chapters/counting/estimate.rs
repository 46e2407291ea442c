//! Kevin Kilfoil's back-of-envelope count of the grids.
//!
//! Of the fillings that obey the box rule, a known share obey the row rule, and a known share the
//! column rule. Pretend that the two are independent.

use super::factorial;
use super::size::SudokuSize;

/// The factors of the estimate for one size of sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    side: usize,
    /// The row rule, which works band by band.
    pub rows: Strips,
    /// The column rule, which works stack by stack.
    pub columns: Strips,
}

/// Bands, or stacks: strips of boxes, each with as many lines as boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strips {
    /// How many the grid has, which is also how many cells a line has in a box.
    pub count: usize,
    /// How many boxes each has.
    pub boxes: usize,
    /// Given the first box, the ways to share out the other boxes' digits among their lines.
    pub sharings: u64,
}

impl Strips {
    fn new(count: usize, boxes: usize) -> Self {
        let mut room = vec![vec![count; boxes]; boxes];
        Self { count, boxes, sharings: sharings(&mut room, count, 0, 0) }
    }

    /// Given the first box, the ways to fill the rest of the strip.
    fn continuations(self) -> u64 {
        self.sharings * factorial(self.count).pow((self.boxes * (self.boxes - 1)) as u32)
    }

    /// The ways to fill one strip under its boxes' rule and its lines'.
    pub fn fillings(self) -> u64 {
        factorial(self.count * self.boxes) * self.continuations()
    }

    /// Of the grids that obey the box rule, one in this many obeys these lines' rule too.
    pub fn odds(self) -> f64 {
        let any = power(factorial(self.count * self.boxes) as f64, self.boxes - 1);
        power(any / self.continuations() as f64, self.count)
    }
}

/// Gives each digit in turn a line in each later box that it has not used, while lines have `room`.
/// Digit `d` has line `d / length` of the first box.
fn sharings(room: &mut [Vec<usize>], length: usize, turn: usize, used: u8) -> u64 {
    let boxes = room.len();
    let (digit, number) = (turn / boxes, turn % boxes);
    if digit == boxes * length {
        return 1;
    }
    if number == 0 {
        return sharings(room, length, turn + 1, 1 << (digit / length));
    }
    let mut ways = 0;
    for line in (0..boxes).filter(|line| used >> line & 1 == 0) {
        if room[number][line] > 0 {
            room[number][line] -= 1;
            ways += sharings(room, length, turn + 1, used | 1 << line);
            room[number][line] += 1;
        }
    }
    ways
}

impl Estimate {
    pub fn new(size: SudokuSize) -> Self {
        let (height, width) = (size.box_height(), size.box_width());
        Self {
            side: size.side(),
            rows: Strips::new(width, height),
            columns: Strips::new(height, width),
        }
    }

    /// Any digit in any cell.
    pub fn unruled(self) -> f64 {
        power(self.side as f64, self.side.pow(2))
    }

    /// Under the box rule alone.
    pub fn boxed(self) -> f64 {
        power(factorial(self.side) as f64, self.side)
    }

    /// Under the box and row rules.
    pub fn boxed_with_rows(self) -> f64 {
        power(self.rows.fillings() as f64, self.rows.count)
    }

    /// The estimate, to the nearest whole number. The 9×9's numerator only just fits 128 bits.
    pub fn grids(self) -> u128 {
        let all = |strips: Strips| u128::from(strips.continuations()).pow(strips.count as u32);
        let spare_boxes = self.side - self.rows.count - self.columns.count;
        let divisor = u128::from(factorial(self.side)).pow(spare_boxes as u32);
        (all(self.rows) * all(self.columns) + divisor / 2) / divisor
    }
}

/// By repeated multiplication, which rounds alike on every platform.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}

/// A positive number to so many significant `figures`: `6.6571×10²¹`.
pub fn scientific(number: f64, figures: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: char| digit.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    let plain = format!("{number:.*e}", figures - 1);
    let (mantissa, exponent) = plain.split_once('e').unwrap_or((&plain, "0"));
    format!("{mantissa}×10{}", exponent.chars().map(raise).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::super::cover_puzzle::Matrix;
    use super::super::exact_cover::ExactCover;
    use super::*;

    #[test]
    fn the_whole_number_is_the_product_of_the_factors() {
        for estimate in SudokuSize::ALL.map(Estimate::new) {
            let product = estimate.boxed() / estimate.rows.odds() / estimate.columns.odds();
            assert!((product / estimate.grids() as f64 - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn a_stack_of_the_six_by_six_has_as_many_fillings_as_exact_cover_lists() {
        // The cell, column and box constraints of the left stack, renumbered from 0.
        let matrix = Matrix(SudokuSize::Six);
        let in_stack =
            (0..matrix.choices()).filter(|&choice| matrix.choice(choice).cell.column < 3);
        let choices: Vec<[usize; 3]> = in_stack
            .map(|choice| matrix.ones(choice))
            .map(|[cell, _, column, block]| [cell, column, block])
            .collect();
        let mut used = choices.concat();
        used.sort();
        used.dedup();
        let renumbered =
            choices.iter().map(|ones| ones.map(|one| used.binary_search(&one).unwrap()));
        let mut search = ExactCover::new(used.len(), renumbered);
        // Digit d in cell d of the first box.
        (0..6).for_each(|cell| search.require(cell * 6 + cell));
        assert_eq!(search.count(u64::MAX) * 720, Estimate::new(SudokuSize::Six).columns.fillings());
    }

    #[test]
    fn large_and_small_numbers_print_with_a_power_of_ten() {
        assert_eq!(scientific(9.996e20, 3), "1.00×10²¹");
        assert_eq!(scientific(7.811e-15, 2), "7.8×10⁻¹⁵");
    }
}
