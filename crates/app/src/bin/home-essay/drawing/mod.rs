//! What the essay's figures share. The styles are in `web/pages/home/essay.css`.

mod grid;
mod narration;
mod tile;
mod token;

pub use grid::{Frames, MadrigalCage, NumberedGrid, Numerals, box_hue, box_name, frame, inks};
pub use narration::Narration;
pub use tile::SmallTile;
pub use token::{Point, Token, on_ring};

use madrigal_app::draw::Hue;

/// For things that come in threes. The other hues belong to the neighbour rules.
pub const TRIO: [Hue; 3] = [Hue::Blue, Hue::Gold, Hue::Teal];

/// The value of `aria-pressed`, which is never left out.
pub const fn pressed(is_pressed: bool) -> &'static str {
    if is_pressed { "true" } else { "false" }
}
