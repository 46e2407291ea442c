//! Why Madrigal has one solution: each step of the essay's argument, and the plain search that
//! checks it.

pub mod ablation;
pub mod box_tree;
pub mod centre_counts;
pub mod centres;
pub(crate) mod facts;
pub mod friends;
pub mod grid_search;
pub mod one_box;
pub mod placement;
pub mod staircases;
pub mod tiling;

pub use crate::puzzle::tile as boxes;
