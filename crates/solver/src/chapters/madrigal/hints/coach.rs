//! The line of coaching in Guided Madrigal, which follows the state of the board.

use super::copies::is_settled;
use super::places::{OpenLine, open_lines};
use super::plan::Plan;
use crate::base::words::{counted, listed};
use crate::chapters::madrigal::BOXES;
use crate::chapters::madrigal::coached::{Coached, Stage};
use crate::chapters::madrigal::essay::centres::Spacing;
use crate::puzzle::game::{Break, Playable, Unit};
use crate::puzzle::tile::{CENTRE, Tile, box_around};
use crate::{Cell, Digit};

/// What to do next, and the cells to light so that nobody has to look up their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coaching {
    pub text: String,
    pub cells: Vec<Cell>,
}

fn say(text: impl Into<String>, cells: &[Cell]) -> Coaching {
    Coaching { text: text.into(), cells: cells.to_vec() }
}

/// Nothing for a game that is solved, or is not Guided.
pub fn coaching(game: &Coached) -> Option<Coaching> {
    let plan = Plan::get();
    match game.stage() {
        Stage::FindBox if !game.breaks().is_empty() => {
            Some(say("Change or erase one of the lit digits.", &game.breaks()[0].cells()))
        }
        Stage::FindBox => Some(say(finding_the_box(game, plan), &[])),
        Stage::PlaceCopies(_) if !game.is_solved() => {
            Some(placing_centres(game, plan).unwrap_or_else(|| turning(game, plan)))
        }
        Stage::PlaceCopies(_) | Stage::Whole => None,
    }
}

fn finding_the_box(game: &Coached, plan: &Plan) -> String {
    if game.found_box().is_some() {
        return "That is the box! Up to turns and mirror images there is no other. Now place nine \
                copies of it."
            .into();
    }
    let filling = game.position().filling();
    let place_of = |digit| filling.iter().position(|&held| held == Digit::new(digit));
    let friends =
        |digit| listed(game.puzzle().rules.neighbours().friends(Digit::of(digit)).iter(), "and");
    let agrees = |tile: &Tile| {
        filling.iter().zip(tile.digits()).all(|(held, digit)| held.is_none_or(|held| held == digit))
    };
    let Some(four) = place_of(4) else {
        return format!(
            "Fill the box with 1 to 9: tap a cell, then a digit. Start with 4, which may touch \
             only {}. Which cells have just two neighbours?",
            friends(4)
        );
    };
    if four == CENTRE || four % 2 == 1 {
        "There 4 has more than two neighbours, and only 7 and 9 may touch it. Try a corner.".into()
    } else if filling[CENTRE] == Digit::new(5) {
        format!("With 5 in the centre, 2 fits nowhere: it may touch only {}.", friends(2))
    } else if !plan.tiles.iter().any(agrees) {
        "Nothing breaks yet, but the box cannot be finished from here. Undo, or ask for a hint."
            .into()
    } else if place_of(7).is_none() || place_of(9).is_none() {
        "Good: 4 has a corner. Put 7 and 9 beside it, either way round.".into()
    } else if place_of(2).is_none() {
        "The centre touches both 7 and 9, which leaves 2 or 5. Try one.".into()
    } else if place_of(3).is_none() || place_of(5).is_none() {
        format!(
            "2 may touch only {}, so 5 and 6 take the other edges. 3 needs the corner between 9 \
             and 5.",
            friends(2)
        )
    } else {
        "Nearly there. 6 takes the last edge, and 8 may not touch 7.".into()
    }
}

/// What to say until nine centres stand on the staircase.
fn placing_centres(game: &Coached, plan: &Plan) -> Option<Coaching> {
    let (centres, lines) = (game.position().centres(), open_lines(game));
    let strays = || centres.iter().copied().filter(|centre| !plan.staircase.contains(centre));
    let clashes = |&stray: &Cell| {
        centres.iter().any(|&other| other != stray && Spacing::Boxes.rules_out(other, stray))
    };
    let target = plan.cage_centre();
    Some(if centres == plan.staircase {
        return None;
    } else if centres == plan.mirror {
        let text = "Close! Nine boxes fit, but the cage is empty, and it has to make 11. You need \
                    the mirror image of this layout: Hint will turn it over.";
        say(text, &plan.cage)
    } else if let Some(stray) = strays().find(clashes) {
        let text = format!(
            "Each 2 needs its own row and column, and room for its box. Drag or remove the lit \
             box, around {stray}."
        );
        say(text, &box_around(stray))
    } else if centres.is_empty() {
        let text = "Nine copies must fit, each with 2 in its centre, and one must hold the cage. \
                    Tap the lit cell to put down that 2 with its frame.";
        say(text, &[target])
    } else if !centres.contains(&target) {
        // A tap inside a frame would only fill it.
        let how = match game.position().box_at(target) {
            Some(centre) => format!("Drag the box around {centre} until its 2 is on the lit cell."),
            None => "Tap the lit cell.".into(),
        };
        let text =
            format!("Nine boxes fit only with the cage down the right side of its box. {how}");
        say(text, &[target])
    } else if let Some(stray) = strays().next() {
        let problem = match lines.iter().find(|line| line.places.is_empty()) {
            Some(line) => format!("No room is left for a 2 in {}.", line.unit),
            None => "Nine will not fit like this.".into(),
        };
        let text = format!(
            "{problem} Drag or remove the lit box, around {stray}. Boxes pack tightest as a \
             staircase: one row up, three columns left."
        );
        say(text, &box_around(stray))
    } else if let Some(line) = lines.iter().find(|line| line.places.is_empty()) {
        let text =
            format!("Your empty marks leave no room for a 2 in {}. Take some off.", line.unit);
        say(text, &line.cells)
    } else {
        next_stair(&centres, &lines, plan)?
    })
}

fn next_stair(centres: &[Cell], lines: &[OpenLine], plan: &Plan) -> Option<Coaching> {
    let index = plan.staircase.iter().rposition(|centre| !centres.contains(centre))?;
    let (next, below) = (plan.staircase[index], *plan.staircase.get(index + 1)?);
    let line = lines.iter().find(|line| line.unit == Unit::Row(next.row))?;
    let to_go = counted(BOXES - centres.len(), "box", "boxes");
    let way = if next.column < below.column {
        "Climb like a staircase: one row up, three columns left."
    } else {
        "The stair has met the wall. Start another, one column to the right of where it began."
    };
    Some(say(format!("{to_go} to go, and row {} needs a 2. {way}", next.row + 1), &line.places))
}

/// What to say once the centres are right, working up from the cage.
fn turning(game: &Coached, plan: &Plan) -> Coaching {
    let unsettled = plan.staircase.into_iter().rfind(|&at| !is_settled(game, plan, at));
    let centre = unsettled.unwrap_or(plan.cage_centre());
    let holds_cage = centre == plan.cage_centre();
    let how = game.copy_at(centre).map(|copy| {
        if copy.turns().contains(&plan.tile_at(centre)) {
            "Turns will do it."
        } else {
            "Turns alone will not do: mirror or flip it."
        }
    });
    let misses_only_the_cage = matches!(game.breaks()[..], [Break::Cage { .. }])
        && plan.staircase.iter().all(|&at| game.copy_at(at).is_some());
    let text = match how {
        None if holds_cage => {
            "All nine fit! Now tap the frame that holds the cage, to fill it with your box.".into()
        }
        None => format!("That one is right. Tap the lit frame, around {centre}, to fill it."),
        Some(how) if misses_only_the_cage => format!(
            "Close! Only the cage is wrong, so all the boxes face the wrong way. Start with its \
             box. {how}"
        ),
        Some(how) if holds_cage => format!("Turn the cage's box until the cage makes 11. {how}"),
        Some(how) if plan.copies_the_cage_box(centre) => {
            format!("Make the lit box, around {centre}, just like the cage's box. {how}")
        }
        Some(how) => {
            format!("Make the lit box, around {centre}, the cage's box turned upside down. {how}")
        }
    };
    say(text, &box_around(centre))
}
