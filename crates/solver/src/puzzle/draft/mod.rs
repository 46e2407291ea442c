//! A puzzle while it is being set: the changes that a setter makes, and their undoing.

mod grading;
mod grid_rule;
mod kinds;
mod placing;
mod sketch;
#[cfg(test)]
mod tests;

pub use grading::{Grading, Walkthrough};
pub use grid_rule::GridRule;
pub use kinds::ClueKind;
pub use sketch::Sketch;

use crate::Cell;
use crate::base::history::{Game, History};
use crate::puzzle::neighbours::{NeighbourRule, NeighbourRules};
use crate::puzzle::rules::{DistinctDrawn, EmptyCells, Rule};
use crate::puzzle::{BoxShape, Cage, Clue, Geometry, Puzzle, PuzzleError};
use std::collections::BTreeSet;

/// What a setter asks for.
#[derive(Clone, Debug)]
pub enum Change {
    /// Puts the clue in the cells, or takes it out if they all have it.
    Toggle(Vec<Cell>, Clue),
    /// Takes the clues out of the cells or, if they have none, the rules that are drawn on them.
    Erase(Vec<Cell>),
    /// Gives this sum to the cage that holds the cells, or else draws a cage around them, in place
    /// of any that lie wholly inside.
    Cage(Vec<Cell>, Option<u8>),
    /// Takes away every cage that holds one of the cells.
    Uncage(Vec<Cell>),
    /// Adds the rule, in place of `replacing`, and of any of its kind on the same cells.
    Draw {
        rule: Rule,
        replacing: Option<Rule>,
    },
    Remove(Rule),
    Switch(NeighbourRule),
    Hold(GridRule, bool),
    UnlessMarked(bool),
    ReadEmptyCells(EmptyCells),
    /// Lets go of what a link held beyond its rules, so that the rest can be checked.
    DropUnchecked,
    /// The boxes follow from the size.
    Resize(u8),
    Source(String),
    Title(String),
    Author(String),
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
            Self::Erase(cells) => puzzle.rules.retain(|rule| !meet(&handles(rule), &cells)),
            Self::Uncage(cells) => puzzle.rules.retain(|rule| {
                !matches!(rule, Rule::Cage(_)) || !meet(&rule.kind().cells(), &cells)
            }),
            Self::Draw { rule, replacing } if replacing.as_ref() == Some(&rule) => {}
            Self::Draw { rule, replacing } => {
                puzzle
                    .rules
                    .retain(|old| Some(old) != replacing.as_ref() && !displaces(&rule, old));
                puzzle.rules.add(rule);
            }
            Self::Remove(rule) => puzzle.rules.retain(|old| *old != rule),
            Self::Cage(cells, _) if cells.is_empty() => {}
            Self::Cage(cells, sum) => {
                let cells = BTreeSet::from_iter(cells);
                let holding = |cage: &&mut Cage| cells.is_subset(&cage.cells);
                if let Some(cage) = puzzle.rules.cages_mut().find(holding) {
                    return cage.sum = sum;
                }
                let is_inside =
                    |it: &Rule| matches!(it, Rule::Cage(it) if it.cells.is_subset(&cells));
                puzzle.rules.retain(|rule| !is_inside(rule));
                puzzle.rules.add(Rule::Cage(Cage { cells, sum }));
            }
            Self::Switch(rule) => {
                puzzle.rules.set_neighbours(puzzle.rules.neighbours() ^ NeighbourRules::only(rule));
            }
            Self::Hold(rule, is_on) => rule.set(is_on, puzzle),
            Self::UnlessMarked(is_on) => puzzle.rules.unless_marked = is_on,
            Self::ReadEmptyCells(reading) => puzzle.rules.empty_cells = reading,
            Self::DropUnchecked => puzzle.unchecked = None,
            Self::Resize(size) => resize(puzzle, size),
            Self::Source(source) => puzzle.source = source,
            Self::Title(title) => puzzle.title = title,
            Self::Author(author) => puzzle.author = author,
        }
    }
}

/// The board that is offered at this size. At any other, one that [`Puzzle::check`] refuses.
pub fn geometry_of(size: u8) -> Geometry {
    let offered = Geometry::OFFERED.into_iter().find(|geometry| geometry.size == size);
    offered.unwrap_or(Geometry::new(size, BoxShape::CLASSIC))
}

/// The rules on any of the cells or, if none is given, on any cell.
pub fn clues_on(puzzle: &Puzzle, cells: &[Cell]) -> Vec<(Rule, Sketch)> {
    let rules = puzzle.rules.iter();
    let rules = rules.filter(|rule| cells.is_empty() || meet(&rule.kind().cells(), cells));
    rules.filter_map(|rule| Some((rule.clone(), Sketch::of(rule, puzzle.geometry)?))).collect()
}

fn meet(these: &[Cell], those: &[Cell]) -> bool {
    these.iter().any(|cell| those.contains(cell))
}

fn are_same(these: &[Cell], those: &[Cell]) -> bool {
    these.len() == those.len() && these.iter().all(|cell| those.contains(cell))
}

/// The cells from which Erase takes a rule. One that is unseen or crosses the whole grid would go
/// by accident, so an outside clue has only the cell beside it, and the others have none.
fn handles(rule: &Rule) -> Vec<Cell> {
    let mut cells = rule.kind().cells();
    match rule {
        Rule::Distinct(it) if it.drawn != DistinctDrawn::Region => cells.clear(),
        Rule::Sum(it) if it.is_little_killer => cells.truncate(1),
        Rule::Sandwich(_) | Rule::XSum(_) => cells.truncate(1),
        _ => {}
    }
    cells
}

/// Whether the two would be drawn in one place.
fn displaces(new: &Rule, old: &Rule) -> bool {
    let (these, those) = (new.kind().cells(), old.kind().cells());
    match (new, old) {
        _ if std::mem::discriminant(new) != std::mem::discriminant(old) => false,
        // A row may have one at each end.
        (Rule::XSum(_), _) => these == those,
        (Rule::Sum(new), Rule::Sum(old)) if new.is_little_killer != old.is_little_killer => false,
        _ => are_same(&these, &those),
    }
}

/// Diagonals, and clues on a whole row or column, keep pace with the grid.
fn resize(puzzle: &mut Puzzle, size: u8) {
    let held = GridRule::ALL.map(|rule| rule.is_in(puzzle));
    GridRule::ALL.into_iter().for_each(|rule| rule.set(false, puzzle));
    puzzle.geometry = geometry_of(size);
    let mut rules = puzzle.rules.to_vec();
    for rule in &mut rules {
        let (cells, place): (_, fn(&[Cell], u8) -> _) = match rule {
            Rule::Sandwich(it) => (&mut it.cells, placing::row_or_column),
            Rule::XSum(it) => (&mut it.cells, placing::row_or_column),
            Rule::Sum(it) if it.is_little_killer => (&mut it.cells, placing::slant),
            _ => continue,
        };
        let kept: Vec<Cell> = cells.iter().copied().filter(|cell| cell.is_within(size)).collect();
        if let Some(Ok(line)) = (kept.len() > 1).then(|| place(&kept, size)) {
            *cells = line;
        }
    }
    puzzle.rules.retain(|_| false);
    rules.into_iter().for_each(|rule| puzzle.rules.add(rule));
    GridRule::ALL.into_iter().zip(held).for_each(|(rule, is_on)| rule.set(is_on, puzzle));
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

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        Self(History::new(puzzle))
    }

    /// Makes the change as one step of history, or says why it would leave no puzzle.
    pub fn change(&mut self, change: Change) -> Result<(), PuzzleError> {
        let mut next = self.0.now().clone();
        change.make(&mut next);
        // Madrigal with other clues is no longer its setter's work. Names typed in are kept.
        let madrigal = Puzzle::madrigal();
        if self.0.now().plays_as(&madrigal) && !next.plays_as(&madrigal) {
            if next.title == madrigal.title {
                next.title = "After Madrigal".into();
            }
            if next.author == madrigal.author {
                next.author.clear();
            }
            if next.source == madrigal.source {
                next.source.clear();
            }
        }
        // A link's solution is that of the puzzle as it came.
        if !next.plays_as(self.0.now()) {
            next.unchecked.iter_mut().for_each(|unchecked| unchecked.solution = None);
        }
        next.check()?;
        self.0.play(next);
        Ok(())
    }

    /// Makes the change in place of the steps after `step`, so that a name typed letter by letter
    /// is one step. A change that is refused leaves them in force.
    pub fn change_from(&mut self, step: usize, change: Change) -> Result<(), PuzzleError> {
        let cursor = self.0.cursor();
        self.0.seek(step);
        self.change(change).inspect_err(|_| self.0.seek(cursor))
    }

    /// The puzzle at every step, those that were undone too, the oldest first.
    pub(crate) fn versions(&self) -> impl Iterator<Item = &Puzzle> {
        std::iter::once(self.0.start()).chain(self.0.moves())
    }
}
