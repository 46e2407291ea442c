//! A hint on any puzzle, as the presses of Hint that tell it: words, a picture and perhaps a move.

#[cfg(test)]
mod finishing_tests;
mod gloss;
mod picture;
mod steps;
#[cfg(test)]
mod tests;

pub use gloss::Glosses;
pub use picture::{Fate, Picture};

use crate::base::history::History;
use crate::base::job::Query;
use crate::chapters::madrigal::coached::{Coached, CoachedMove};
use crate::chapters::madrigal::hints;
use crate::puzzle::game::mistake::Says;
use crate::puzzle::game::saved_game::bytes::Reader;
use crate::puzzle::game::saved_game::layout::Recordable;
use crate::puzzle::game::{Entry, Filling, Mistake, Playable, Position, SavedGame, first_mistake};
use crate::puzzle::ladder::{self, Hint};
use crate::puzzle::reconcile::Save;
use crate::{Cell, DigitSet};
use serde::{Deserialize, Serialize};

/// The next hint on a game. A mistake comes first, and Madrigal keeps its essay's argument.
#[derive(Clone, Serialize, Deserialize)]
pub struct Teach {
    /// The game's record, which every board can write already.
    record: String,
    solution: Option<Filling>,
}

impl Teach {
    /// Without the puzzle's one `solution`, only a broken rule counts as a mistake.
    pub fn new(history: &History<Coached>, solution: Option<Filling>) -> Self {
        let game = SavedGame { history: history.clone(), seconds: 0, notes: String::new() };
        Self { record: game.encode(), solution }
    }
}

impl Query for Teach {
    const KIND: &'static str = "teach";
    type Answer = Vec<Press>;

    fn answer(&self) -> Vec<Press> {
        match SavedGame::<Coached>::decode(&self.record) {
            Ok(game) => presses(&game.history, self.solution.as_ref()),
            Err(error) => vec![Press::saying(format!("There is no hint: this game {error}."))],
        }
    }
}

/// What one press of Hint says, shows and does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    pub text: String,
    /// The cells to light.
    pub lit: Vec<Cell>,
    pub picture: Picture,
    /// The move as a record spells it, so that a page needs no second codec. Empty if there is none.
    play: Vec<u8>,
}

impl Press {
    /// The move to make as this press is shown.
    pub fn play(&self) -> Option<CoachedMove> {
        let mut reader = Reader(&self.play);
        Coached::read_move(reader.number()? as usize, &mut reader)
    }

    fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    fn showing(text: impl Into<String>, picture: Picture) -> Self {
        Self { picture, ..Self::saying(text) }
    }

    fn lighting(text: impl Into<String>, lit: Vec<Cell>) -> Self {
        Self { lit, ..Self::saying(text) }
    }

    fn playing(mut self, mv: Option<impl Into<CoachedMove>>) -> Self {
        if let Some(mv) = mv {
            Coached::write_move(&mv.into(), &mut self.play);
        }
        self
    }
}

fn presses(history: &History<Coached>, solution: Option<&Filling>) -> Vec<Press> {
    let (game, position) = (history.now(), history.now().position());
    if game.is_solved() {
        return Vec::new();
    }
    if let Some(hint) = hints::hint(history) {
        return vec![
            Press::lighting(hint.question, hint.asks_about),
            Press::lighting(hint.answer, hint.answers_with).playing(Some(hint.play)),
        ];
    }
    if let Some(mistake) = solution.and_then(|it| first_mistake(history, std::slice::from_ref(it)))
    {
        return taking_out(&mistake, position);
    }
    if let Some(broken) = position.breaks().first().filter(|_| solution.is_none()) {
        let text = format!("A rule is broken, so mend that first. {broken}");
        return vec![Press::lighting(text, broken.cells())];
    }
    match ladder::hint(position, solution) {
        Hint::Steps(steps) => steps::presses(position, &steps),
        Hint::WrongMarks(cell) => rubbing_out(cell, position),
        Hint::Solved => Vec::new(),
        Hint::NoStep(why) => vec![Press::saying(why)],
    }
}

fn taking_out(mistake: &Mistake, position: &Position) -> Vec<Press> {
    let cells_of = |cell, says| match says {
        Says::Entry(_) => vec![cell],
        _ => position.geometry().shape.around(cell).collect(),
    };
    let lit: Vec<Cell> = mistake.claims().flat_map(|it| cells_of(it.cell, it.says)).collect();
    let mv = position.changing(position.cells(), |cell, square| {
        for claim in mistake.claims().filter(|claim| claim.cell == cell) {
            match claim.says {
                Says::Entry(_) => square.entry = Entry::Blank,
                _ => square.framed = false,
            }
        }
    });
    let number = mistake.number();
    let place = format!(
        "The first mistake is move {number}, {mistake}. The next press takes it off the board."
    );
    vec![
        Press::saying("There is a mistake on the board: something does not fit the solution."),
        Press::lighting(place, lit.clone()),
        Press::lighting(format!("Took off {mistake}. Your other moves stay."), lit).playing(mv),
    ]
}

fn rubbing_out(cell: Cell, position: &Position) -> Vec<Press> {
    let mv = position.changing([cell], |_, square| square.centre_marks = DigitSet::EMPTY);
    let place = format!(
        "The centre marks in {cell} leave out the digit that goes there. The next press rubs them \
         out."
    );
    vec![
        Press::saying("There is a mistake in your pencil marks: one cell lacks its digit."),
        Press::lighting(place, vec![cell]),
        Press::lighting(format!("Rubbed out the centre marks in {cell}."), vec![cell]).playing(mv),
    ]
}
