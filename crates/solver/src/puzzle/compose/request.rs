//! What the composer is asked for, and why it may refuse.

use super::{Family, Kind};
use crate::base::words::listed;
use crate::puzzle::Geometry;
use crate::puzzle::ladder::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(super) geometry: Geometry,
    pub(super) level: Level,
    /// The first is the theme, and the others help it.
    pub(super) kinds: Vec<Kind>,
    pub(super) family: Option<Family>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ComposeError {
    #[error("there is no deconstruction of size {0}: the sizes are {sizes}", sizes = sizes())]
    Size(u8),
    #[error("the boxes fill a {0}×{0} grid, so there is none to find: the sizes are {sizes}", sizes = sizes())]
    FixedBoxes(u8),
    #[error("“{0}” is not a kind of clue that the composer draws: the kinds are {kinds}", kinds = listed(Kind::names(), "and"))]
    Kind(String),
    #[error(
        "none of {tries} tries gave a {size}×{size} puzzle with those clues whose level is {level}: try another level, size or kind of clue"
    )]
    NotReached { size: u8, level: Level, tries: u64 },
}

fn sizes() -> String {
    let open = Geometry::OFFERED.into_iter().filter(|geometry| !geometry.has_fixed_boxes());
    listed(open.map(|geometry| geometry.size), "and")
}

impl Request {
    pub fn new(size: u8, level: Level, kinds: &[Kind]) -> Result<Self, ComposeError> {
        let offered = Geometry::OFFERED.into_iter().find(|geometry| geometry.size == size);
        let geometry = offered.ok_or(ComposeError::Size(size))?;
        if geometry.has_fixed_boxes() {
            return Err(ComposeError::FixedBoxes(size));
        }
        // Any puzzle may have givens, so they are a theme only by themselves.
        let mut kinds: Vec<Kind> = kinds.iter().copied().filter(|&it| it != Kind::Given).collect();
        if kinds.is_empty() {
            kinds.push(Kind::Given);
        }
        Ok(Self { geometry, level, kinds, family: None })
    }

    /// The same, with a solution from that family.
    pub fn within(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }
}
