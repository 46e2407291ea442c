//! Techniques that look for a fixed shape, one to a file.

pub(super) mod bug;
pub(super) mod fish;
pub(super) mod hidden_single;
pub(super) mod hidden_subset;
pub(super) mod large_wing;
pub(super) mod locked;
pub(super) mod naked_single;
pub(super) mod naked_subset;
mod subset_search;
pub(super) mod unique_rectangle;
pub(super) mod w_wing;
pub(super) mod xy_wing;
pub(super) mod xyz_wing;

use crate::classic::units::Unit;

/// The units in the order in which players scan them.
fn boxes_then_lines() -> impl Iterator<Item = Unit> {
    boxes().chain(lines())
}

fn boxes() -> impl Iterator<Item = Unit> {
    (0..9).map(Unit::Box)
}

fn lines() -> impl Iterator<Item = Unit> {
    Unit::all().take(18)
}
