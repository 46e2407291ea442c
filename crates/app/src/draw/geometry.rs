//! Where cells are in a drawing, and paths round them. The board and the figures share these.

use madrigal_solver::Cell;
use std::fmt::Write;

/// A cell's side, in the units of every drawing of a grid. Coordinates are whole numbers, since
/// printing a fraction would add several kilobytes to an embed.
pub const CELL: i32 = 40;

/// The top left corner of a cell, as x and y.
pub const fn corner(cell: Cell) -> (i32, i32) {
    (cell.column as i32 * CELL, cell.row as i32 * CELL)
}

pub const fn middle(cell: Cell) -> (i32, i32) {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// A closed path round one cell.
pub fn square(cell: Cell) -> String {
    rectangle(cell, cell, 0)
}

/// A closed path from the top left cell to the bottom right one, `inset` inside their edges.
pub fn rectangle(first: Cell, last: Cell, inset: i32) -> String {
    let ((left, top), (right, bottom)) = (middle(first), middle(last));
    let half = CELL / 2 - inset;
    format!("M{} {}H{}V{}H{}z", left - half, top - half, right + half, bottom + half, left - half)
}

/// A path that runs `inset` inside the edge of the cells, holes and all. It is not for filling.
pub fn outline(cells: &[Cell], inset: i32) -> String {
    let half = CELL / 2;
    let mut path = String::new();
    for &cell in cells {
        let holds = |right: i32, down: i32| {
            cell.offset(down as i8, right as i8, u8::MAX).is_some_and(|next| cells.contains(&next))
        };
        let (x, y) = middle(cell);
        for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            if holds(out_x, out_y) {
                continue;
            }
            // Each end stops short at an outer corner, and runs on at an inner one.
            for (command, sign) in [('M', -1), ('L', 1)] {
                let (along_x, along_y) = (-out_y * sign, out_x * sign);
                let reach = match (holds(along_x, along_y), holds(along_x + out_x, along_y + out_y))
                {
                    (false, _) => half - inset,
                    (true, false) => half,
                    (true, true) => half + inset,
                };
                let end_x = x + out_x * (half - inset) + along_x * reach;
                let end_y = y + out_y * (half - inset) + along_y * reach;
                _ = write!(path, "{command}{end_x} {end_y}");
            }
        }
    }
    path
}
