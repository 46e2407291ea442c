//! The puzzles that the chapter works on.

use super::Rung;
use crate::Grid;

fn grid(line: &str) -> Grid {
    line.parse().expect("a sample is 81 cells")
}

/// The riddle's own board.
pub fn riddle() -> Grid {
    grid("8..3...9...24...1.1...7.3.....9...3.7...4...6.6...8.....4.5...9.5...42...9...1..8")
}

pub fn x_wing() -> Grid {
    grid(".....3.9..4..5.2....6...4....1....8.3..6.....2...78..57..4.....8...95..7....1....")
}

pub(super) fn swordfish() -> Grid {
    grid("............6845...495...36.76.21.......3..8...3..59..6..2.......1..7.52.......7.")
}

/// No fish helps where the six rules stall.
pub fn beyond() -> Grid {
    grid("64..........96..1..1..3.57....4.............3.278..1..5...1.6.......5.2.......9..")
}

/// Rule 5 on four cells outside a unit breaks the stall.
pub fn ring() -> Grid {
    grid("....8.6..574...........7.2.2.31.8..5..8....4...1...7....6..95..3....1......53.2..")
}

fn nishio() -> Grid {
    grid("...6...3.....3875..8...1....4.3....9..8..417.2.......6.724..9....6..7.....5..3...")
}

/// A puzzle on which the rungs below stall, and this one has a step.
pub(super) fn for_rung(rung: Rung) -> Option<Grid> {
    match rung {
        Rung::HiddenSingles | Rung::LockedCandidates | Rung::Subsets => Some(riddle()),
        Rung::XWing => Some(x_wing()),
        Rung::NakedSingles | Rung::Swordfish => Some(swordfish()),
        Rung::Nishio => Some(nishio()),
        Rung::Jellyfish | Rung::Beyond => None,
    }
}
