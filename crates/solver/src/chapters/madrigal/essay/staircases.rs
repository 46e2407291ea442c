//! The argument that leaves the centres two layouts, on the inner 9×9 with cells from 0.
//!
//! The order of the ideas is scripted. The cells that each leaves open are worked out.

use super::centres::Spacing;
use crate::Cell;

const SIZE: u8 = 9;
const SPACING: Spacing = Spacing::Boxes;

/// The inner columns that are the grid's 4 and 8: the last of the left third, and the first of the right.
const FOUR: u8 = 2;
const EIGHT: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Three rows running have a centre in each third.
    Thirds,
    /// So rows that are three apart use the same third.
    ThirdsRepeat,
    /// Away from the ends, column 4 leaves too few columns for the rows near it.
    FourInTheMiddle,
    FourAtOneEnd,
    EightAtTheOther,
    /// Three columns are left for the three rows between.
    MiddleRows,
    /// The repeating thirds say which row takes which column.
    Order,
    /// The same, with column 4 at the other end.
    Mirror,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub idea: Idea,
    pub centres: Vec<Cell>,
    /// Where the centres of the rows under discussion may go.
    pub open: Vec<Cell>,
}

/// The third, from 0 at the left, that an inner column lies in.
pub const fn third(column: u8) -> u8 {
    column / 3
}

pub fn steps() -> Vec<Step> {
    let step = |idea, centres: &[Cell], open| Step { idea, centres: centres.to_vec(), open };
    let example = [Cell::new(3, 4), Cell::new(4, 0), Cell::new(5, 7)];
    let beside_pair = SPACING.open_cells(SIZE, &example[1..]).into_iter();
    let middle = Cell::new(SIZE / 2, FOUR);
    let [top, bottom] = ends(FOUR);
    let eight = other_end(top);
    let near_ends = [companions(top), companions(eight)].concat();
    vec![
        step(Idea::Thirds, &example, Vec::new()),
        step(
            Idea::ThirdsRepeat,
            &example[1..],
            beside_pair.filter(|cell| matches!(cell.row, 3 | 6)).collect(),
        ),
        step(Idea::FourInTheMiddle, &[middle], companions(middle)),
        step(Idea::FourAtOneEnd, &[top], companions(top)),
        step(Idea::EightAtTheOther, &[top, eight], near_ends),
        step(Idea::MiddleRows, &[top, eight], open_between(top, eight)),
        step(Idea::Order, &ordered(top), Vec::new()),
        step(Idea::Mirror, &ordered(bottom), Vec::new()),
    ]
}

fn rows_near(row: u8) -> impl Iterator<Item = u8> {
    (0..SIZE).filter(move |&other| other != row && other.abs_diff(row) <= SPACING.reach())
}

/// The columns that can share three rows running with `column`.
fn partners(column: u8) -> Vec<u8> {
    let apart = |a: u8, b: u8| a.abs_diff(b) > SPACING.reach();
    let leaves_room = |a: u8| (0..SIZE).any(|b| apart(b, a) && apart(b, column));
    (0..SIZE).filter(|&other| apart(other, column) && leaves_room(other)).collect()
}

/// Where the centres within two rows of `centre` may go.
fn companions(centre: Cell) -> Vec<Cell> {
    let in_row =
        |row| partners(centre.column).into_iter().map(move |column| Cell::new(row, column));
    rows_near(centre.row).flat_map(in_row).collect()
}

/// The cells of `column` that have no more rows near them than the column has partners.
fn ends(column: u8) -> [Cell; 2] {
    let rows = (0..SIZE).filter(|&row| rows_near(row).count() <= partners(column).len());
    let cells: Vec<Cell> = rows.map(|row| Cell::new(row, column)).collect();
    cells.try_into().expect("only the first and last rows have so few near them")
}

fn other_end(four: Cell) -> Cell {
    ends(EIGHT).into_iter().find(|end| end.row != four.row).expect("there are two ends")
}

/// Where the other seven centres may go, once the rows near each end have used up its partners.
fn open_between(four: Cell, eight: Cell) -> Vec<Cell> {
    let mut open = [companions(four), companions(eight)].concat();
    let taken = [&open[..], &[four, eight]].concat();
    let is_free = |cell: &Cell| {
        taken.iter().all(|other| other.row != cell.row && other.column != cell.column)
    };
    open.extend(Cell::all(SIZE).filter(is_free));
    open
}

/// The nine centres, given the one in column 4.
fn ordered(four: Cell) -> Vec<Cell> {
    let eight = other_end(four);
    let keeps_the_rhythm = |cell: &Cell| {
        [four, eight]
            .iter()
            .all(|end| (cell.row % 3 == end.row % 3) == (third(cell.column) == third(end.column)))
    };
    let mut centres = vec![four, eight];
    centres.extend(open_between(four, eight).into_iter().filter(keeps_the_rhythm));
    centres.sort();
    centres
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_argument_ends_in_the_arrangements_that_a_search_finds() {
        let reached: Vec<_> = steps().into_iter().skip(6).map(|step| step.centres).collect();
        assert_eq!(reached, SPACING.arrangements(SIZE));
    }

    #[test]
    fn each_step_leaves_open_the_columns_that_the_essay_names() {
        let columns = |step: &Step| {
            let used =
                (0..SIZE).filter(|&column| step.open.iter().any(|cell| cell.column == column));
            crate::base::words::joined(used.map(|column| column + 2), " ")
        };
        let open: Vec<String> = steps()[1..6].iter().map(columns).collect();
        assert_eq!(open, ["5 6", "7 10", "7 10", "2 5 7 10", "2 3 5 6 7 9 10"]);
    }
}
