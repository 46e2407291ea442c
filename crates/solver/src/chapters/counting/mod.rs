//! Exact cover, Latin squares and the number of grids.

pub mod band_classes;
pub mod cover_puzzle;
pub mod estimate;
pub mod exact_cover;
pub mod examples;
pub(crate) mod facts;
pub mod field;
pub mod generation;
pub mod grid_count;
pub mod latin;
pub mod size;
pub mod small_grids;

fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}
