//! A puzzle while it is being set: the changes that a setter makes, their undoing, and the save.

use crate::Cell;
use crate::base::history::{Game, History};
use crate::puzzle::neighbours::{NeighbourRule, NeighbourRules};
use crate::puzzle::{Cage, Clue, Puzzle, PuzzleError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many steps of undo, and of redo, a save keeps.
const STEPS_SAVED: usize = 50;

const SAVE_VERSION: u32 = 1;

/// What a setter asks for.
#[derive(Clone, Debug)]
pub enum Change {
    /// Puts the clue in the cells, or takes it out if they all have it.
    Toggle(Vec<Cell>, Clue),
    /// Takes the clues out of the cells or, if they have none, their cages away.
    Erase(Vec<Cell>),
    /// Gives this sum to the cage that holds the cells, or else draws a cage around them, in place
    /// of any that lie wholly inside.
    Cage(Vec<Cell>, Option<u8>),
    /// Takes away every cage that holds one of the cells.
    Uncage(Vec<Cell>),
    Switch(NeighbourRule),
    Resize(u8),
    Title(String),
    Author(String),
    Replace(Puzzle),
}

impl Change {
    fn make(self, puzzle: &mut Puzzle) {
        match self {
            Self::Toggle(cells, clue) => {
                if cells.iter().all(|cell| puzzle.clues.get(cell) == Some(&clue)) {
                    puzzle.clues.retain(|cell, _| !cells.contains(cell));
                } else {
                    puzzle.clues.extend(cells.into_iter().map(|cell| (cell, clue)));
                }
            }
            Self::Erase(cells) if cells.iter().any(|cell| puzzle.clues.contains_key(cell)) => {
                puzzle.clues.retain(|cell, _| !cells.contains(cell));
            }
            Self::Erase(cells) | Self::Uncage(cells) => {
                puzzle.cages.retain(|cage| !cells.iter().any(|cell| cage.cells.contains(cell)));
            }
            Self::Cage(cells, _) if cells.is_empty() => {}
            Self::Cage(cells, sum) => {
                let cells = BTreeSet::from_iter(cells);
                match puzzle.cages.iter_mut().find(|cage| cells.is_subset(&cage.cells)) {
                    Some(cage) => cage.sum = sum,
                    None => {
                        puzzle.cages.retain(|cage| !cage.cells.is_subset(&cells));
                        puzzle.cages.push(Cage { cells, sum });
                    }
                }
            }
            Self::Switch(rule) => puzzle.rules ^= NeighbourRules::only(rule),
            Self::Resize(size) => puzzle.size = size,
            Self::Title(title) => puzzle.title = title,
            Self::Author(author) => puzzle.author = author,
            Self::Replace(other) => *puzzle = other,
        }
    }
}

/// In the editor, a move is the puzzle that it leaves.
impl Game for Puzzle {
    type Move = Self;

    fn apply(&self, next: &Self) -> Option<Self> {
        (next != self && next.check().is_ok()).then(|| next.clone())
    }
}

/// A puzzle that always passes [`Puzzle::check`], with the versions that came before it.
#[derive(Clone, Debug)]
pub struct Draft(pub History<Puzzle>);

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    /// Each in the form of [`super::json`], the oldest first.
    puzzles: Vec<String>,
    current: usize,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        Self(History::new(puzzle))
    }

    /// Makes the change as one step of history, or says why it would leave no puzzle.
    pub fn change(&mut self, change: Change) -> Result<(), PuzzleError> {
        let mut next = self.0.now().clone();
        let is_an_edit = !matches!(change, Change::Replace(_));
        change.make(&mut next);
        // Madrigal with other clues is no longer its setter's work. Names typed in are kept.
        let madrigal = Puzzle::madrigal();
        if is_an_edit && self.0.now().plays_as(&madrigal) && !next.plays_as(&madrigal) {
            if next.title == madrigal.title {
                next.title = "After Madrigal".into();
            }
            if next.author == madrigal.author {
                next.author.clear();
            }
        }
        next.check()?;
        self.0.play(next);
        Ok(())
    }

    pub fn save(&self) -> String {
        let first = self.0.cursor().saturating_sub(STEPS_SAVED);
        let current = self.0.cursor() - first;
        let versions = std::iter::once(self.0.start()).chain(self.0.moves());
        let puzzles =
            versions.skip(first).take(current + 1 + STEPS_SAVED).map(super::json::write).collect();
        serde_json::to_string(&Save { version: SAVE_VERSION, puzzles, current })
            .expect("strings and numbers are JSON")
    }

    /// The draft of a [`Draft::save`], unless that is damaged or from a later release.
    pub fn restore(text: &str) -> Option<Self> {
        let save: Save = serde_json::from_str(text).ok()?;
        (save.version == SAVE_VERSION && save.current < save.puzzles.len()).then_some(())?;
        let mut puzzles = save.puzzles.iter().map(|text| super::json::read(text).ok());
        let mut history = History::new(puzzles.next()??);
        puzzles.try_for_each(|puzzle| history.play(puzzle?).then_some(()))?;
        history.seek(save.current);
        Some(Self(history))
    }
}
