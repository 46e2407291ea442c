//! The pen: which sides of cells a tap or a drag means.

use madrigal_solver::Cell;
use madrigal_solver::game::Side;

/// A point of the grid, down and across, in cells.
pub type Point = [f64; 2];

/// A tap this far from every side, in cells, selects the cell and draws nothing.
const REACH: f64 = 0.33;

/// The side that a tap is near.
pub fn side_near([down, across]: Point, cell: Cell) -> Option<Side> {
    let (top, left) = (down - f64::from(cell.row), across - f64::from(cell.column));
    let (mut nearest, mut least) = (None, REACH);
    for (side, distance) in Side::ALL.into_iter().zip([top, 1.0 - left, 1.0 - top, left]) {
        if distance < least {
            (nearest, least) = (Some(side), distance);
        }
    }
    nearest
}

/// The nearest corner, named by the cell that has it at the top left. That may be off the grid.
pub fn corner_near(point: Point, size: u8) -> Cell {
    let [row, column] = point.map(|at| ((at + 0.5) as u8).min(size));
    Cell { row, column }
}

/// Adds the sides that lead from one corner to another.
pub fn walk(mut from: Cell, to: Cell, size: u8, sides: &mut Vec<(Cell, Side)>) {
    while from != to {
        let Cell { row, column } = from;
        let side = if row.abs_diff(to.row) > column.abs_diff(to.column) {
            from.row = if to.row > row { row + 1 } else { row - 1 };
            let cell = Cell { row: row.min(from.row), column: column.min(size - 1) };
            (cell, if column == size { Side::Right } else { Side::Left })
        } else {
            from.column = if to.column > column { column + 1 } else { column - 1 };
            let cell = Cell { row: row.min(size - 1), column: column.min(from.column) };
            (cell, if row == size { Side::Bottom } else { Side::Top })
        };
        if !sides.contains(&side) {
            sides.push(side);
        }
    }
}
