//! The middle three steps, which find the nine centres.

use super::Hint;
use super::plan::Plan;
use crate::chapters::madrigal::coached::{Coached, CoachedMove};
use crate::chapters::madrigal::essay::centres::Spacing;
use crate::chapters::madrigal::{ArgumentStep, BOXES};
use crate::puzzle::game::{Entry, Playable, Unit};
use crate::puzzle::tile::box_around;
use crate::{Cell, Digit};
use std::ops::RangeInclusive;

/// The rows, and the columns, in which a centre can stand.
const INNER: RangeInclusive<u8> = 1..=BOXES as u8;

/// The centres that the board shows, as boxes drawn or as 2s.
pub fn known_centres(game: &Coached) -> Vec<Cell> {
    let is_known = |&cell: &Cell| {
        game.position().is_centre(cell) || game.position().digit(cell) == Digit::new(2)
    };
    game.position().cells().filter(is_known).collect()
}

/// An inner row or column with no centre yet.
pub struct OpenLine {
    pub unit: Unit,
    pub cells: Vec<Cell>,
    /// Those of its cells that no centre or empty mark rules out.
    pub places: Vec<Cell>,
}

/// The rows, then the columns, that still need a centre.
pub fn open_lines(game: &Coached) -> Vec<OpenLine> {
    let known = known_centres(game);
    let has_room = |&cell: &Cell| {
        !known.iter().any(|&centre| Spacing::Boxes.rules_out(centre, cell))
            && box_around(cell).iter().all(|&near| game.position().entry(near) != Entry::Empty)
    };
    let open = |unit| {
        let cell = |along| match unit {
            Unit::Row(row) => Some(Cell::new(row, along)),
            Unit::Column(column) => Some(Cell::new(along, column)),
            Unit::Box | Unit::Cage => None,
        };
        let cells: Vec<Cell> = INNER.filter_map(cell).collect();
        let places = cells.iter().copied().filter(has_room).collect();
        (!cells.iter().any(|cell| known.contains(cell))).then_some(OpenLine { unit, cells, places })
    };
    INNER.map(Unit::Row).chain(INNER.map(Unit::Column)).filter_map(open).collect()
}

/// The next step towards all nine centres, where nothing is wrong.
pub fn hint(game: &Coached, plan: &Plan) -> Option<Hint> {
    let (known, lines) = (known_centres(game), open_lines(game));
    let is_new = |step| !game.learnt().contains(&step);
    let (top, bottom) = (plan.staircase[0], plan.cage_centre());
    if lines.is_empty() {
        return None;
    }
    if known.len() < 2 && is_new(ArgumentStep::InnerLines) {
        let hint = Hint::step(
            ArgumentStep::InnerLines,
            "Every box has a 2 in its centre. Which rows and columns can hold a 2, and how many each?",
            "A centre cannot stand on the rim, and 2 cannot repeat in a line. So the nine 2s take \
             one cell in each of rows 2 to 10, and one in each of columns 2 to 10.",
            CoachedMove::Learn(ArgumentStep::InnerLines),
        );
        return Some(hint.answering_with(
            game.position().cells().filter(|&cell| game.position().geometry().is_inner(cell)),
        ));
    }
    if let Some(OpenLine { unit, cells, places }) = lines.iter().find(|it| it.places.len() == 1) {
        let question =
            format!("There must be a 2 in {unit}. Where is there still room for its box?");
        let answer = format!(
            "Only around {}. Anywhere else in {unit}, the 2 would share a line with another, or \
             its box would not fit.",
            places[0]
        );
        let hint = placing(game, ArgumentStep::InnerLines, question, answer, places[0])?;
        return Some(hint.asking_about(cells.clone()));
    }
    match (known.contains(&top), known.contains(&bottom)) {
        (false, false) if is_new(ArgumentStep::Thirds) => Some(thirds()),
        (false, false) => {
            let question = "Columns 4 and 8 have their centres in rows 2 and 10. Which way round \
                            does the cage allow?";
            let answer = format!(
                "The cage needs two digits, so a box must reach r11c9. Its centre is in row 10, and \
                 column 4 is too far away. It is {bottom}."
            );
            let hint = placing(game, ArgumentStep::CageInBox, question.into(), answer, bottom)?;
            Some(hint.asking_about(plan.cage.clone()))
        }
        (false, true) => other_end(game, top),
        (true, false) => other_end(game, bottom),
        (true, true) => lines.iter().find_map(|line| in_its_third(game, line)),
    }
}

fn thirds() -> Hint {
    let hint = Hint::step(
        ArgumentStep::Thirds,
        "Centres within two rows of each other stand at least three columns apart. In which rows \
         can the centre of column 4 be? And that of column 8?",
        "Centres within two rows of column 4's can use only columns 7 and 10, so there are just \
         two: it is in row 2 or 10. Likewise column 8's. Any three rows running use all three \
         thirds: columns 2–4, 5–7, 8–10.",
        CoachedMove::Learn(ArgumentStep::Thirds),
    );
    let ends = [1, 9].into_iter().flat_map(|row| [3, 7].map(|column| Cell::new(row, column)));
    let columns = INNER.flat_map(|row| [3, 7].map(|column| Cell::new(row, column)));
    hint.asking_about(columns).answering_with(ends)
}

/// Columns 4 and 8 take the first and last rows, and one of them is known.
fn other_end(game: &Coached, centre: Cell) -> Option<Hint> {
    let column = centre.column + 1;
    let question =
        format!("In which rows does a centre in column {column} leave room for the rest?");
    let answer = format!(
        "Centres within two rows of it have only two columns to use, a third of the grid apart. \
         So it is in the first or last inner row, and one is taken. It is {centre}."
    );
    let hint = placing(game, ArgumentStep::Thirds, question, answer, centre)?;
    Some(hint.asking_about(INNER.map(|row| Cell::new(row, centre.column))))
}

/// With row 2 in the left third and row 10 in the right, the thirds go left, middle, right in turn.
fn in_its_third(game: &Coached, line: &OpenLine) -> Option<Hint> {
    let Unit::Row(row) = line.unit else { return None };
    let third = (row - 1) % 3;
    let mut places = line.places.iter().filter(|place| (place.column - 1) / 3 == third);
    let (Some(&centre), None) = (places.next(), places.next()) else { return None };
    let (unit, name) = (line.unit, ["left", "middle", "right"][usize::from(third)]);
    let question = format!(
        "Any three rows running have one centre in each third: columns 2–4, 5–7 and 8–10. Which \
         third has the centre of {unit}?"
    );
    let answer = format!(
        "The thirds repeat every three rows. Row 2 has the left and row 10 the right, so {unit} \
         has the {name}. There, the other centres leave only {centre}."
    );
    Some(
        placing(game, ArgumentStep::Thirds, question, answer, centre)?
            .asking_about(line.cells.clone()),
    )
}

/// The hint that puts down a 2 with its frame.
fn placing(
    game: &Coached,
    step: ArgumentStep,
    question: String,
    answer: String,
    centre: Cell,
) -> Option<Hint> {
    let play = if game.is_placing_copies() {
        game.replacing(&[], &[(centre, None)])
    } else {
        game.position()
            .changing([centre], |_, square| {
                (square.entry, square.framed) = (Entry::Digit(Digit::of(2)), true);
            })
            .map(Into::into)
    };
    Some(Hint::step(step, question, answer, play?))
}
