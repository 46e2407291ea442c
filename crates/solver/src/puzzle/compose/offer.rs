//! A clue that is true of the answer, and that the puzzle may take.

use super::Kind;
use crate::puzzle::rules::{
    Arrow, Between, Cage, Difference, Digits, Palindrome, Quadruple, Ratio, Renban, Rule, Sum,
    Thermo, Values, Whisper, Xv,
};
use crate::puzzle::{Clue, Geometry, Puzzle};
use crate::{Cell, Digit};

/// The most cells of a clue.
pub(super) const LONGEST: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub kind: Kind,
    /// The greatest digit of the puzzle.
    pub top: u8,
    pub length: usize,
    pub cells: [Cell; LONGEST],
    /// What the answer has in each of the cells.
    pub truth: [u8; LONGEST],
}

impl Offer {
    /// An arrow's start with its circle.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.length]
    }

    pub fn truth(&self) -> &[u8] {
        &self.truth[..self.length]
    }

    pub fn total(&self) -> u8 {
        self.truth().iter().sum()
    }

    /// How many of a line's steps go through a corner.
    pub fn slants(&self) -> u32 {
        let is_slant = |it: &&[Cell]| it[0].row != it[1].row && it[0].column != it[1].column;
        let is_line = !matches!(self.kind, Kind::Cage | Kind::Sum | Kind::Quadruple);
        self.cells().windows(2).filter(|it| is_line && is_slant(it)).count() as u32
    }

    /// Just over half the range, so that a whisper swings between low and high.
    fn gap(&self) -> u8 {
        self.top / 2 + 1
    }

    /// What the clue allows in its next cell, after these values in those before it.
    pub fn next(&self, before: &[u8]) -> Values {
        let (at, is_last) = (before.len(), before.len() + 1 == self.length);
        let (first, last) = (before.first().copied(), before.last().copied());
        let used = || before.iter().fold(0, |used, &value| used | only(value));
        let towards = |total: u8, spent: &[u8]| {
            let rest = total - spent.iter().sum::<u8>();
            if is_last { only(rest) } else { below(rest + 1) }
        };
        match (self.kind, first.zip(last)) {
            (Kind::Given, _) => only(self.truth[0]),
            (Kind::Parity, _) => 0b101_0101_0100 >> (self.truth[0] % 2),
            (Kind::Cage, _) => towards(self.total(), before) & !(used() & !1),
            (Kind::Sum, _) => towards(self.total(), before),
            (Kind::Quadruple, _) => self.next_round_corner(before),
            (Kind::WhiteDot | Kind::BlackDot | Kind::Xv, None) => !1,
            (_, None) => !0,
            (Kind::WhiteDot, Some((a, _))) => (only(a - 1) | only(a + 1)) & !1,
            (Kind::BlackDot, Some((a, _))) => {
                only(2 * a) | if a % 2 == 0 { only(a / 2) } else { 0 }
            }
            (Kind::Xv, Some((a, _))) => only(self.total().saturating_sub(a)) & !only(a) & !1,
            (Kind::Thermo, Some((_, last))) => !below(last + 1),
            (Kind::Arrow, Some((circle, _))) => towards(circle, &before[1..]),
            (Kind::Whisper, Some((_, last))) => {
                below((last + 1).saturating_sub(self.gap())) | !below(last + self.gap())
            }
            (Kind::Renban, _) => {
                let (used, length) = (used(), self.length as u8);
                let (least, most) = (used.trailing_zeros() as u8, used.ilog2() as u8);
                below(least + length) & !below((most + 1).saturating_sub(length)) & !used
            }
            (Kind::Palindrome, _) if 2 * at >= self.length => only(before[self.length - 1 - at]),
            (Kind::Palindrome, _) => !0,
            (Kind::Between, Some((end, _))) if at == 1 => !only(end),
            (Kind::Between, Some((end, last))) => {
                let passed = if is_last { used() } else { only(end) };
                if last > end {
                    !below(passed.ilog2() as u8 + 1)
                } else {
                    below(passed.trailing_zeros() as u8)
                }
            }
        }
    }

    /// A quadruple lists all the digits round it, so only its empty cells leave a choice.
    fn next_round_corner(&self, before: &[u8]) -> Values {
        let mut owed = self.truth;
        for value in before {
            if let Some(paid) = owed.iter_mut().find(|it| *it == value) {
                *paid = 0;
            }
        }
        let owed = owed.iter().filter(|&&value| value > 0);
        let has_choice = owed.clone().count() < self.length - before.len();
        if has_choice { !0 } else { owed.fold(0, |all, &value| all | only(value)) }
    }

    /// `None` for a given or an empty mark.
    fn rule(&self) -> Option<Rule> {
        let (cells, sum) = (self.cells().to_vec(), self.total());
        Some(match self.kind {
            Kind::Given => return None,
            Kind::Cage => Rule::Cage(Cage { cells: cells.into_iter().collect(), sum: Some(sum) }),
            Kind::Sum => Rule::Sum(Sum { cells, sum: sum.into(), is_little_killer: false }),
            Kind::Thermo => Rule::Thermo(Thermo { cells, is_inequality: false }),
            Kind::Arrow => Rule::Arrow(Arrow { bulb: vec![cells[0]], cells: cells[1..].to_vec() }),
            Kind::Whisper => Rule::Whisper(Whisper { cells, difference: self.gap() }),
            Kind::Renban => Rule::Renban(Renban { cells }),
            Kind::Between => Rule::Between(Between { cells }),
            Kind::Palindrome => Rule::Palindrome(Palindrome { cells }),
            Kind::WhiteDot => Rule::Difference(Difference { cells, value: 1 }),
            Kind::BlackDot => Rule::Ratio(Ratio { cells, value: 2 }),
            Kind::Xv => Rule::Xv(Xv { cells, sum }),
            Kind::Quadruple => {
                let mut digits = Vec::new();
                for digit in Digit::all() {
                    digits.extend(
                        self.truth().iter().filter(|&&it| it == digit.get()).map(|_| digit),
                    );
                }
                Rule::Quadruple(Quadruple { cells, digits })
            }
            Kind::Parity => {
                let digits = (1..=self.top).filter(|digit| digit % 2 == sum % 2).map(Digit::of);
                Rule::Digits(Digits { cells, digits: digits.collect() })
            }
        })
    }
}

fn only(value: u8) -> Values {
    Values::checked_shl(1, value.into()).unwrap_or(0)
}

fn below(value: u8) -> Values {
    only(value).wrapping_sub(1)
}

pub(super) fn puzzle_of(geometry: Geometry, clues: &[Offer]) -> Puzzle {
    let mut puzzle = Puzzle::with_geometry(geometry);
    for clue in clues {
        if let Some(rule) = clue.rule() {
            puzzle.rules.add(rule);
        } else {
            let mark = Digit::new(clue.truth[0]).map_or(Clue::Empty, Clue::Given);
            puzzle.clues.insert(clue.cells[0], mark);
        }
    }
    puzzle
}
