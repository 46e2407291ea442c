//! The first three steps, which fill one box.

use super::plan::Plan;
use super::{Ground, Hint};
use crate::base::history::Game;
use crate::chapters::madrigal::ArgumentStep;
use crate::chapters::madrigal::coached::{Coached, CoachedMove};
use crate::puzzle::game::{Entry, Playable};
use crate::puzzle::tile::{CENTRE, Tile, box_around};
use crate::{Cell, Digit};

const FOUR_QUESTION: &str = "Which digits may touch 4? Where in a box can it stand with so few?";
const FOUR_ANSWER: &str = "Only 7 and 9 may touch 4, and only a corner has as few as two neighbours. So 4 takes a corner, \
     between 7 and 9.";
const CENTRE_QUESTION: &str = "The centre touches both of 4's neighbours, 7 and 9. What can it be?";
const CENTRE_ANSWER: &str = "Only 2 and 5 are left to touch both 7 and 9. With 5 there, only 6 is left to touch 2. On \
     an edge, 2 would need two such digits. In a corner, it would force 6 onto an edge, beside 5. \
     So the centre is 2.";
const RING_QUESTION: &str = "With 2 in the centre, which digits can take the four edges?";
const RING_ANSWER: &str = "Only 5, 6, 7 and 9 may touch 2, so they take the edges. 3 fits only between 9 and 5, then 8 \
     between 5 and 6, and 1 between 6 and 7. Round the box run 4, 9, 3, 5, 8, 6, 1, 7.";

const CORNERS: &[usize] = &[0, 2, 6, 8];
const EDGES: &[usize] = &[1, 3, 5, 7];
const WHOLE: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7, 8];

/// The cells at these places of the box in the top left corner of a board.
fn cells_at(places: &[usize]) -> Vec<Cell> {
    places.iter().map(|&place| Cell::at(place, 3)).collect()
}

/// The next step in Guided's first stage, where nothing is wrong.
pub fn on_its_own_board(game: &Coached, plan: &Plan) -> Option<Hint> {
    if game.found_box().is_some() {
        let (question, answer) = (
            "Your box is finished, and every box in the grid is a turn or a mirror image of it. Go on?",
            "Now nine copies of your box have to fit in the grid.",
        );
        return Some(Hint::new(
            Ground::NextStage,
            question.into(),
            answer.into(),
            CoachedMove::KeepBox,
        ));
    }
    let agrees = |tile: &Tile, cell: Cell| {
        game.position().digit(cell).is_none_or(|digit| digit == tile.digits()[cell.index(3)])
    };
    let fits = |tile: &Tile| game.position().cells().all(|cell| agrees(tile, cell));
    let tile = plan.tiles.iter().copied().find(fits)?;
    let write = |digits: &[u8]| writing(game, tile, digits);

    let corner = write(&[4, 7, 9]);
    if let Some(play) =
        corner.clone().filter(|_| !game.learnt().contains(&ArgumentStep::FourCorner))
    {
        // Digits already down may settle the corner for reasons that come later in the argument.
        let seems_open = |other: &&Tile| {
            let cells = [4, 7, 9].map(|digit| Cell::at(other.place_of(Digit::of(digit)), 3));
            let tried = writing(game, **other, &[4, 7, 9]).and_then(|mv| game.apply(&mv));
            cells.iter().all(|&cell| agrees(other, cell))
                && tried.is_some_and(|tried| tried.breaks().is_empty())
        };
        let is_free_choice = plan.tiles.iter().filter(seems_open).all(fits);
        let hint = |play| Hint::step(ArgumentStep::FourCorner, FOUR_QUESTION, FOUR_ANSWER, play);
        let hint = if is_free_choice {
            hint(play)
        } else {
            hint(CoachedMove::Learn(ArgumentStep::FourCorner)).answering_with(cells_at(CORNERS))
        };
        return Some(hint.asking_about(cells_at(WHOLE)));
    }
    if let Some(play) = write(&[2]) {
        let hint = Hint::step(ArgumentStep::Centre, CENTRE_QUESTION, CENTRE_ANSWER, play);
        return Some(hint.asking_about([Cell::at(CENTRE, 3)]));
    }
    let (question, answer, play) = match write(&[3, 5, 6]) {
        _ if corner.is_some() => (RING_QUESTION, RING_ANSWER, write(&[1, 3, 4, 5, 6, 7, 8, 9])?),
        Some(play) => (
            "Which digits can take the last two edges, beside 2? And which corner then suits 3?",
            "Only 5 and 6 are left to touch 2. Of the four edges 3 may touch only 9 and 5, so it \
             takes the corner between them, and 6 takes the last edge.",
            play,
        ),
        None => (
            "Only 1 and 8 belong in the last corners. Which may touch 7?",
            "8 may not touch 7, so 8 stands between 5 and 6, and 1 between 6 and 7.",
            write(&[1, 8])?,
        ),
    };
    let blank = game.position().cells().filter(|&cell| game.position().digit(cell).is_none());
    Some(Hint::step(ArgumentStep::RestOfBox, question, answer, play).asking_about(blank))
}

/// The move that writes those digits where `tile` has them, unless they are there already.
fn writing(game: &Coached, tile: Tile, digits: &[u8]) -> Option<CoachedMove> {
    game.changing(|cell, square, _| {
        let digit = tile.digits()[cell.index(3)];
        if digits.contains(&digit.get()) {
            square.entry = Entry::Digit(digit);
        }
    })
}

/// The same steps on the whole grid, where no box has a place yet and so nothing can be written.
/// A step counts as used once the board shows its finding.
pub fn on_the_grid(game: &Coached) -> Option<Hint> {
    let holds = |digit| game.position().filling().contains(&Digit::new(digit));
    let is_full =
        |centre| box_around(centre).iter().all(|&cell| game.position().digit(cell).is_some());
    let has_full_box = game.position().cells().any(|cell| {
        game.position().digit(cell) == Digit::new(2)
            && game.position().geometry().is_inner(cell)
            && is_full(cell)
    });
    let steps = [
        (
            ArgumentStep::FourCorner,
            holds(4) || holds(2),
            (FOUR_QUESTION, WHOLE),
            (FOUR_ANSWER, CORNERS),
        ),
        (ArgumentStep::Centre, holds(2), (CENTRE_QUESTION, &[CENTRE]), (CENTRE_ANSWER, &[CENTRE])),
        (ArgumentStep::RestOfBox, has_full_box, (RING_QUESTION, EDGES), (RING_ANSWER, WHOLE)),
    ];
    let (step, _, (question, asked), (answer, answered)) =
        steps.into_iter().find(|(step, used, ..)| !used && !game.learnt().contains(step))?;
    let question = format!("Picture any box, say in the top left corner. {question}");
    let hint = Hint::step(step, question, answer, CoachedMove::Learn(step));
    Some(hint.asking_about(cells_at(asked)).answering_with(cells_at(answered)))
}
