//! Why something that breaks no rule yet has to go.

use super::copies::is_settled;
use super::places::known_centres;
use super::plan::Plan;
use crate::Cell;
use crate::chapters::madrigal::coached::{Coached, Stage};
use crate::chapters::madrigal::essay::centres::Spacing;
use crate::chapters::madrigal::{ArgumentStep, BOXES};
use crate::puzzle::game::mistake::{Claim, Says};
use crate::puzzle::game::{Entry, Filling, Playable};
use crate::puzzle::tile::{CENTRE, Tile, box_around};
use std::fmt;

/// An argument against a digit, an empty mark or a box. It names the cells that it rests on, which
/// hold the player's own correct work, and it prints as what the hint says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Another digit is in the middle of the box around this cell, or a 2 is elsewhere in it.
    OnlyTwoInTheMiddle(Cell),
    /// A 4 is on an edge of the box around this cell.
    FourOnAnEdge(Cell),
    /// In the box around this cell, an edge's digit is in a corner, or a corner's on an edge.
    EdgeOrCorner(Cell),
    /// No box holds both this digit and the one in `other`.
    OutOfOrder {
        centre: Cell,
        other: Cell,
    },
    /// The cage's box is known, and has another digit there.
    FixedByTheCage,
    /// All nine centres are known, and the box differs from the full one around this cell.
    Unlike(Cell),
    /// An empty mark is in the box around the 2 in this cell.
    EmptyBesideTwo(Cell),
    TwoOnTheRim,
    /// The centre shares a line with the one in this cell, or their boxes overlap.
    Crowds(Cell),
    /// The only layout with this centre misses the cage.
    MissesTheCage,
    /// No layout has this centre.
    InNoLayout,
    /// No short argument applies.
    DeadEnd,
}

impl Reason {
    /// The simplest argument against a claim that does not fit `answer`.
    pub(super) fn against(game: &Coached, claim: Claim, answer: &Filling) -> Self {
        let (plan, position, cell) = (Plan::get(), game.position(), claim.cell);
        let mut known = known_centres(game);
        known.retain(|&centre| match game.stage() {
            Stage::FindBox => position.is_centre(centre),
            _ => plan.staircase.contains(&centre),
        });
        let home = known.iter().find_map(|&centre| {
            Some((centre, box_around(centre).iter().position(|&at| at == cell)?))
        });
        match (claim.says, home) {
            (Says::Entry(Entry::Digit(digit)), Some((centre, place))) => {
                let has_it = |tile: &Tile| tile.digits()[place] == digit;
                let clashes = |&(other_place, other): &(usize, Cell)| {
                    let held = position.digit(other);
                    let has_both =
                        |tile: &Tile| has_it(tile) && Some(tile.digits()[other_place]) == held;
                    held == answer[other.index(position.size())] && !plan.tiles.iter().any(has_both)
                };
                let is_model = |&&model: &&Cell| {
                    known.len() == BOXES
                        && model.row % 2 == centre.row % 2
                        && is_settled(game, plan, model)
                };
                if (digit.get() == 2) != (place == CENTRE) {
                    Self::OnlyTwoInTheMiddle(centre)
                } else if digit.get() == 4 && place % 2 == 1 {
                    Self::FourOnAnEdge(centre)
                } else if !plan.tiles.iter().any(has_it) {
                    Self::EdgeOrCorner(centre)
                } else if let Some((_, other)) = (0..).zip(box_around(centre)).find(clashes) {
                    Self::OutOfOrder { centre, other }
                } else if centre == plan.cage_centre() {
                    Self::FixedByTheCage
                } else {
                    known.iter().find(is_model).map_or(Self::DeadEnd, |&model| Self::Unlike(model))
                }
            }
            (Says::Entry(Entry::Empty), Some((centre, _))) if position.digit(centre).is_some() => {
                Self::EmptyBesideTwo(centre)
            }
            (Says::Entry(entry), _) if entry.digit().is_none_or(|digit| digit.get() != 2) => {
                Self::DeadEnd
            }
            _ if !position.geometry().is_inner(cell) => Self::TwoOnTheRim,
            _ => match known.iter().find(|&&centre| Spacing::Boxes.rules_out(centre, cell)) {
                Some(&centre) => Self::Crowds(centre),
                None if plan.mirror.contains(&cell) => Self::MissesTheCage,
                None => Self::InNoLayout,
            },
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (step, rest, cell) = match *self {
            Self::OnlyTwoInTheMiddle(centre) => {
                (Some(ArgumentStep::Centre), "The middle of this box is", Some(centre))
            }
            Self::FourOnAnEdge(centre) => {
                (Some(ArgumentStep::FourCorner), "This is an edge of the box around", Some(centre))
            }
            Self::EdgeOrCorner(centre) => (
                Some(ArgumentStep::Centre),
                "Only 5, 6, 7 and 9 may touch 2, so they take the edges, and 1, 3, 4 and 8 the \
                 corners, of the box around",
                Some(centre),
            ),
            Self::OutOfOrder { other, .. } => (
                Some(ArgumentStep::RestOfBox),
                "Neither way suits both this and the digit in",
                Some(other),
            ),
            Self::FixedByTheCage => (
                Some(ArgumentStep::SevenAboveFour),
                "That fixes the whole of the cage's box, with another digit here",
                None,
            ),
            Self::Unlike(model) => (
                Some(ArgumentStep::CompleteRows),
                "Link by link, this box has to copy the one around",
                Some(model),
            ),
            Self::EmptyBesideTwo(centre) => {
                (Some(ArgumentStep::Centre), "So a full box stands around the 2 in", Some(centre))
            }
            Self::TwoOnTheRim => (
                Some(ArgumentStep::Centre),
                "A box around a 2 on the rim would leave the grid",
                None,
            ),
            Self::Crowds(centre) => (
                Some(ArgumentStep::Centre),
                "So centres cannot share a line, nor can boxes overlap. That rules out a centre \
                 here, with one in",
                Some(centre),
            ),
            Self::MissesTheCage => (
                None,
                "Nine boxes fit in only one way with a centre here, and that leaves the cage empty",
                None,
            ),
            Self::InNoLayout => (
                None,
                "Each box needs a row and a column of its own for the 2 in its centre. With a \
                 centre here, the other eight cannot all fit",
                None,
            ),
            Self::DeadEnd => (
                None,
                "The puzzle cannot be completed from here, though it takes more than a hint to \
                 show why",
                None,
            ),
        };
        if let Some(step) = step {
            write!(f, "{} ", step.finding())?;
        }
        match cell {
            Some(cell) => write!(f, "{rest} {cell}."),
            None => write!(f, "{rest}."),
        }
    }
}
