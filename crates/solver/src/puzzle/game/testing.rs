//! Positions and games for tests.

use super::{BoxEdit, Edit, Entry, Move, Pencil, Position, Reorientation, Stage};
use crate::base::history::{Game, History};
use crate::base::rng::Rng;
use crate::chapters::madrigal::essay::boxes::obeying;
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::{Cage, Clue, Puzzle};
use crate::{Cell, Digit};

/// Madrigal's published solution, row by row.
pub const SOLUTION: &str = "..861........527493.....394725861.493.168527.725861.394.168527493.\
                            861.394725.527493.168.394725861.....168527........394..";

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

pub fn madrigal() -> Position {
    Position::new(Puzzle::madrigal())
}

/// A puzzle with every kind of clue and cage.
pub fn setters_puzzle() -> Puzzle {
    let clues = [Clue::Given(Digit::of(3)), Clue::Empty, Clue::Filled];
    let cage = |names, sum| Cage { cells: cells(names).into_iter().collect(), sum };
    Puzzle {
        title: "Étude".into(),
        author: "A".into(),
        size: 14,
        clues: cells("r1c1 r7c7 r14c14").into_iter().zip(clues).collect(),
        cages: vec![cage("r2c2 r2c3 r3c2", Some(12)), cage("r9c9 r9c10", None)],
        rules: NeighbourRules::from_bits(0b0101),
    }
}

pub fn edited(position: &Position, names: &str, edit: Edit) -> Position {
    position.apply(&position.edit(&cells(names), edit).unwrap()).unwrap()
}

pub fn box_edited(position: &Position, name: &str, edit: BoxEdit) -> Position {
    position.apply(&position.edit_box(cell(name), edit).unwrap()).unwrap()
}

/// The position with digits added, as in `r1c1=5 r1c2=6`.
pub fn written(position: &Position, digits: &str) -> Position {
    digits.split(' ').fold(position.clone(), |position, pair| {
        let (name, digit) = pair.split_once('=').unwrap();
        edited(&position, name, Edit::Digit(Digit::of(digit.parse().unwrap())))
    })
}

/// The move that writes a character of `digits` in each cell, with `.` for none.
pub fn writing(position: &Position, digits: &str) -> Move {
    let digit = |cell: Cell| digits.as_bytes()[cell.index(position.size())].checked_sub(b'0');
    let written = position.changing(position.cells(), |cell, square| {
        square.entry = digit(cell).and_then(Digit::new).map_or(Entry::Blank, Entry::Digit);
    });
    written.unwrap()
}

pub fn with_digits(position: &Position, digits: &str) -> Position {
    position.apply(&writing(position, digits)).unwrap()
}

/// The start of Guided's second stage, with `own` as the player's box.
pub fn placing(own: &str) -> Position {
    with_digits(&Position::guided(), own).apply(&Move::KeepBox).unwrap()
}

pub fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}

/// What a random key on random cells asks for, unless it is refused.
pub fn random_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let all: Vec<Cell> = position.cells().collect();
    let cells: Vec<Cell> = (0..pick(&[1, 1, 1, 3], rng)).map(|_| pick(&all, rng)).collect();
    if position.is_placing_copies() {
        let reorient = BoxEdit::Reorient(pick(&Reorientation::ALL, rng));
        let shift = BoxEdit::Shift { down: pick(&[-2, 0, 1], rng), right: pick(&[-1, 0, 3], rng) };
        let edit = pick(&[BoxEdit::Put, BoxEdit::Put, reorient, shift, BoxEdit::Remove], rng);
        let on_box = position.edit_box(cells[0], edit);
        return if rng.below(8) == 0 { position.edit(&cells, Edit::Empty) } else { on_box }.ok();
    }
    let digit = Digit::of(1 + rng.below(9) as u8);
    let (write, mark) = (Edit::Digit(digit), pick(&[Pencil::Centre, Pencil::Corner], rng));
    let edits =
        [write, write, Edit::Mark(mark, digit), Edit::Erase, Edit::Empty, Edit::Frame, Edit::Shade];
    position.edit(&cells, pick(&edits, rng)).ok()
}

/// A game of that many random moves, the last few undone. A Guided one reaches its second stage.
pub fn random_game(start: Position, moves: usize, rng: &mut Rng) -> History<Position> {
    let mut history = History::new(start);
    while history.cursor() < moves {
        if history.now().stage() == Stage::FindBox && history.cursor() == 10 {
            let own = pick(&obeying(NeighbourRules::ALL), rng);
            history.play(writing(history.now(), &own.to_string()));
            history.play(Move::KeepBox);
        } else if let Some(mv) = random_move(history.now(), rng) {
            assert!(history.play(mv), "an edit gave a move that cannot be made");
        }
    }
    history.seek(history.cursor().saturating_sub(rng.below(3)));
    history
}
