//! The line of coaching in Guided Madrigal. It asks the next question, names what the player has
//! found, and says when the board has reached a dead end. Only a hint answers.

#[cfg(test)]
mod tests;

use super::copies::is_settled;
use super::places::open_lines;
use super::plan::Plan;
use crate::base::words::counted;
use crate::chapters::madrigal::BOXES;
use crate::chapters::madrigal::coached::{Coached, Stage};
use crate::chapters::madrigal::essay::centres::Spacing;
use crate::puzzle::MADRIGAL_CAGE;
use crate::puzzle::game::{Break, Entry, Playable, Unit};
use crate::puzzle::tile::{CENTRE, Tile, box_around, neighbours};
use crate::{Cell, Digit};
use std::fmt;

/// What the coach sees on the board. It prints as what the coach says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    BlankBox,
    BrokenBox,
    FourIsMissing,
    FourHasNeighbours(usize),
    FiveInTheCentre,
    BoxIsStuck,
    FourInACorner,
    FourIsFlanked,
    TwoInTheCentre,
    LastDigits,
    BoxFound,

    NoCentres,
    CentresClash,
    NoRoomIn(Unit),
    /// The other boxes cannot all fit round this many.
    CentresAreStuck(usize),
    CageIsOutOfReach,
    MirrorLayout,
    EmptyMarksInTheWay,
    CageIsUncovered,
    CageIsCovered,
    NextCentre {
        to_go: usize,
        line: Unit,
        places: usize,
        has_first_stair: bool,
    },

    NineFit,
    CageBoxIsUnfilled,
    CageIsWrong,
    OnlyTheCageIsWrong,
    CageIsRight,
    CopiesClash,
    CopiesAgree {
        to_go: usize,
    },
}

/// Nothing for a game that is solved, or is not Guided.
pub fn coaching(game: &Coached) -> Option<Coaching> {
    let plan = Plan::get();
    match game.stage() {
        Stage::FindBox => Some(finding_the_box(game, plan)),
        Stage::PlaceCopies(_) if game.is_solved() => None,
        Stage::PlaceCopies(_) if game.position().centres() == plan.staircase => {
            Some(turning(game, plan))
        }
        Stage::PlaceCopies(_) => Some(placing_centres(game, plan)),
        Stage::Whole => None,
    }
}

fn finding_the_box(game: &Coached, plan: &Plan) -> Coaching {
    let filling = game.position().filling();
    let place_of = |digit| filling.iter().position(|&held| held == Digit::new(digit));
    let lacks = |digits: &[u8]| digits.iter().any(|&digit| place_of(digit).is_none());
    let agrees = |tile: &Tile| {
        filling.iter().zip(tile.digits()).all(|(held, digit)| held.is_none_or(|held| held == digit))
    };
    match place_of(4).map(|four| neighbours(four).count()) {
        _ if game.found_box().is_some() => Coaching::BoxFound,
        _ if !game.breaks().is_empty() => Coaching::BrokenBox,
        _ if filling.iter().all(Option::is_none) => Coaching::BlankBox,
        Some(count @ 3..) => Coaching::FourHasNeighbours(count),
        Some(_) if place_of(5) == Some(CENTRE) && lacks(&[2]) => Coaching::FiveInTheCentre,
        _ if !plan.tiles.iter().any(agrees) => Coaching::BoxIsStuck,
        None => Coaching::FourIsMissing,
        Some(_) if lacks(&[7, 9]) => Coaching::FourInACorner,
        Some(_) if lacks(&[2]) => Coaching::FourIsFlanked,
        Some(_) if lacks(&[5, 6]) => Coaching::TwoInTheCentre,
        Some(_) => Coaching::LastDigits,
    }
}

fn placing_centres(game: &Coached, plan: &Plan) -> Coaching {
    let (position, lines) = (game.position(), open_lines(game));
    let centres = position.centres();
    let lie_on = |layout: &[Cell]| centres.iter().all(|centre| layout.contains(centre));
    let clashes = |(index, &a): (usize, &Cell)| {
        centres[..index].iter().any(|&b| Spacing::Boxes.rules_out(a, b))
    };
    let mut boxed = plan.staircase.into_iter().flat_map(box_around);
    // Of the lines with the fewest places, a row, and the nearest to the cage.
    let tightest = lines
        .iter()
        .rev()
        .min_by_key(|line| (line.places.len(), matches!(line.unit, Unit::Column(_))));
    match tightest {
        _ if centres.iter().enumerate().any(clashes) => Coaching::CentresClash,
        None => Coaching::MirrorLayout,
        Some(line) if line.places.is_empty() => Coaching::NoRoomIn(line.unit),
        _ if !lie_on(&plan.staircase) && lie_on(&plan.mirror) => Coaching::CageIsOutOfReach,
        _ if !lie_on(&plan.staircase) => Coaching::CentresAreStuck(centres.len()),
        _ if boxed.any(|cell| position.entry(cell) == Entry::Empty) => Coaching::EmptyMarksInTheWay,
        _ if centres.is_empty() => Coaching::NoCentres,
        _ if !centres.contains(&plan.cage_centre()) => Coaching::CageIsUncovered,
        _ if centres.len() == 1 => Coaching::CageIsCovered,
        Some(line) => Coaching::NextCentre {
            to_go: BOXES - centres.len(),
            line: line.unit,
            places: line.places.len(),
            has_first_stair: centres == plan.staircase[BOXES - 3..],
        },
    }
}

fn turning(game: &Coached, plan: &Plan) -> Coaching {
    let filled =
        Vec::from_iter(plan.staircase.into_iter().filter(|&at| game.copy_at(at).is_some()));
    let is_right = |&centre: &Cell| is_settled(game, plan, centre);
    match (filled.len(), &game.breaks()[..]) {
        (0, _) => Coaching::NineFit,
        _ if !filled.contains(&plan.cage_centre()) => Coaching::CageBoxIsUnfilled,
        (BOXES, [Break::Cage(_)]) => Coaching::OnlyTheCageIsWrong,
        _ if !is_right(&plan.cage_centre()) => Coaching::CageIsWrong,
        (_, [_, ..]) => Coaching::CopiesClash,
        (1, []) => Coaching::CageIsRight,
        (count, []) => Coaching::CopiesAgree { to_go: BOXES - count },
    }
}

impl Coaching {
    /// The cells that the question is about. They are never its answer.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::NoCentres
            | Self::CageIsUncovered
            | Self::CageIsOutOfReach
            | Self::MirrorLayout => MADRIGAL_CAGE.into(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Coaching {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::BlankBox => {
                "Fill the box with 1 to 9: tap a cell, then a digit. Which digit will be the \
                 hardest to find neighbours for, and where would it need the fewest?"
            }
            Self::BrokenBox => {
                "Which digit would you change? It need not be a red one."
            }
            Self::FourIsMissing => {
                "That can work. Turn over the cards and compare them: which digit is the fussiest \
                 about its neighbours?"
            }
            Self::FourHasNeighbours(count) => {
                return write!(f, "That 4 has {count} neighbours to find. How many digits may touch it?");
            }
            Self::FiveInTheCentre => {
                "Nothing breaks yet. But with 5 in the centre, is there a cell where 2 could find \
                 all its neighbours?"
            }
            Self::BoxIsStuck => {
                "Nothing breaks yet, but the box cannot be finished from here. Which digit is \
                 running out of neighbours?"
            }
            Self::FourInACorner => {
                "Yes: only two digits may touch 4, so it needs a corner. What stands beside it?"
            }
            Self::FourIsFlanked => {
                "4 is settled, between 7 and 9. The centre touches both of those. Which digit can \
                 stand there?"
            }
            Self::TwoInTheCentre => {
                "2 takes the centre! Which digits may touch it? Think of where 3 will go before \
                 you fill the edges."
            }
            Self::LastDigits => "The edges are full. Which digit suits each corner that is left?",
            Self::BoxFound => {
                "That is the box! Apart from its turns and mirror images there is no other, so the \
                 big puzzle is nine copies of it."
            }

            Self::NoCentres => {
                "Stage 2: fit nine frames, with one 2 in each of rows and columns 2 to 10. One \
                 must cover the cage, which adds up to 11. Tap a bright cell to put its 2 \
                 there."
            }
            Self::CentresClash => "Which of those boxes would you drag elsewhere, or remove?",
            Self::NoRoomIn(line) => {
                return write!(f, "There has to be a 2 in {line}, and no room is left for its box. What would you move?");
            }
            Self::CentresAreStuck(1) => {
                "With a box here, the other eight cannot all fit. Add more to see them run out \
                 of room, or drag this one: where would it leave them more?"
            }
            Self::CentresAreStuck(_) => {
                "No two boxes clash, but the rest cannot all fit round these. Which box is wasting \
                 room? Drag it, or Undo."
            }
            Self::CageIsOutOfReach => {
                "Nine boxes could fit round this, but none of them would cover the cage. What \
                 would you move?"
            }
            Self::MirrorLayout => {
                "Close! Nine boxes fit, but the cage is empty, and it has to make 11. Can you \
                 picture a layout much like this that covers it? Hint will make it."
            }
            Self::EmptyMarksInTheWay => {
                "Your empty marks leave no way to finish. Which would you take off?"
            }
            Self::CageIsUncovered => {
                "That leaves room for the rest. The cage needs two digits: where could the 2 of a \
                 box that covers it go?"
            }
            Self::CageIsCovered => {
                "That covers the cage, and the other eight can just fit. Dim cells cannot hold \
                 a 2. Row 9 needs one: which of its open cells would you try?"
            }
            Self::NextCentre { to_go, line, places, has_first_stair } => {
                if has_first_stair {
                    f.write_str("A staircase! ")?;
                }
                write!(f, "{} to go. ", counted(to_go, "box", "boxes"))?;
                return match places {
                    1 => f.write_str("Some row or column has just one cell left for its 2. Can you find it?"),
                    _ => write!(f, "There has to be a 2 in {line}. Which of its {places} open cells leaves room for the rest?"),
                };
            }

            Self::NineFit => {
                "All nine fit! Now tap the frames to fill them. The neighbour rules hold \
                 between boxes too. Start at the cage: which way must its box face to make 11?"
            }
            Self::CageBoxIsUnfilled => {
                "The cage can tell you which way one box faces. What happens when you fill its frame?"
            }
            Self::CageIsWrong => "Which way round does the cage’s box make 11? Turn it, or mirror it.",
            Self::OnlyTheCageIsWrong => {
                "Close! Only the cage is wrong. Which way must its box face, and what must the \
                 others do then?"
            }
            Self::CageIsRight => {
                "7 above 4 makes 11, and that fixes the whole box. Now fill a frame beside it. \
                 Which way can that one face?"
            }
            Self::CopiesClash => "Which way could the box face instead?",
            Self::CopiesAgree { to_go } => {
                let frames = counted(to_go, "frame", "frames");
                return write!(f, "{frames} to fill. A new copy faces the same way as the last. Can you tell which \
                     way each must face before you tap it?");
            }
        })
    }
}
