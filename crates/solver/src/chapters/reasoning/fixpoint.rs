//! The six rules, applied to the letter until they give nothing new.
//!
//! The work goes in rounds, each using only what earlier rounds found, so every fact gets a
//! derivation of the least depth. A round looks only at the sets of which the last one learnt
//! something, and handles all nine digits at once.

use super::sets::{SLOTS, Sets, WHOLE, slots, submasks};
use super::{Fact, Reason, Rule};
use crate::classic::units::Unit;
use crate::{CellSet, Digit, DigitSet, Grid};

/// Every fact that the six rules give, with the round and the reason of each.
pub struct Fixpoint {
    sets: Sets,
    known: Vec<Knowledge>,
    /// By record and digit. A set cannot both have and lack a digit, so one entry serves both.
    origins: Vec<[Origin; 9]>,
    rounds: u16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Knowledge {
    has: DigitSet,
    lacks: DigitSet,
}

#[derive(Clone, Copy)]
struct Origin {
    rule: Rule,
    round: u16,
    /// The record of the other set that the rule involved.
    other: u16,
}

impl Fixpoint {
    /// Reasons from givens that have at least one solution.
    pub fn new(givens: &Grid) -> Self {
        let mut fixpoint = Self {
            sets: Sets::new(),
            known: vec![Knowledge::default(); SLOTS],
            origins: vec![[Origin { rule: Rule::Unit, round: 0, other: 0 }; 9]; SLOTS],
            rounds: 0,
        };
        for record in Unit::all().flat_map(|unit| slots(unit.cells())) {
            fixpoint.learn_has(record, DigitSet::ALL, Rule::Unit, record);
        }
        for cell in givens.filled().iter() {
            let record = Self::record_of_cell(cell);
            fixpoint.learn_has(record, givens.get(cell).into_iter().collect(), Rule::Given, record);
        }
        // Small sets go first, which makes for reasons that are easier to read.
        let mut records: Vec<usize> = fixpoint.sets.records().collect();
        records.sort_by_key(|record| (record & WHOLE).count_ones());
        let mut before = vec![Knowledge::default(); SLOTS];
        loop {
            let earlier = std::mem::replace(&mut before, fixpoint.known.clone());
            fixpoint.rounds += 1;
            for &record in records.iter().filter(|&&record| before[record] != earlier[record]) {
                fixpoint.count(record, before[record]);
                fixpoint.split(record, &before);
            }
            if fixpoint.known == before {
                fixpoint.rounds -= 1;
                return fixpoint;
            }
        }
    }

    /// Rules 1 to 4, with this set as the part A and then as the whole C.
    fn split(&mut self, record: usize, before: &[Knowledge]) {
        let this = before[record];
        for slot in slots(self.sets.cells(record)) {
            let (unit, mask) = (slot & !WHOLE, slot & WHOLE);
            for rest in submasks(WHOLE - mask) {
                let (b, c) = (self.sets.record(unit | rest), self.sets.record(slot | rest));
                self.learn_has(c, this.has, Rule::Grow, record);
                self.learn_lacks(b, before[c].has & this.has, Rule::Once, record);
                self.learn_has(b, before[c].has & this.lacks, Rule::Elsewhere, record);
            }
            for part in submasks(mask).filter(|&part| part != mask) {
                let (a, b) = (self.sets.record(unit | part), self.sets.record(slot - part));
                self.learn_lacks(a, this.lacks, Rule::Shrink, record);
                self.learn_lacks(b, this.has & before[a].has, Rule::Once, a);
                self.learn_has(b, this.has & before[a].lacks, Rule::Elsewhere, a);
            }
        }
    }

    /// Rules 5 and 6.
    fn count(&mut self, record: usize, Knowledge { has, lacks }: Knowledge) {
        let cells = self.sets.cells(record).len();
        if has.len() == cells {
            self.learn_lacks(record, !has, Rule::Full, record);
        }
        if (!lacks).len() == cells {
            self.learn_has(record, !lacks, Rule::Needed, record);
        }
    }

    #[inline]
    fn learn_has(&mut self, record: usize, digits: DigitSet, rule: Rule, other: usize) {
        let new = digits - self.known[record].has;
        if !new.is_empty() {
            self.known[record].has |= new;
            self.note(record, new, rule, other);
        }
    }

    #[inline]
    fn learn_lacks(&mut self, record: usize, digits: DigitSet, rule: Rule, other: usize) {
        let new = digits - self.known[record].lacks;
        if !new.is_empty() {
            self.known[record].lacks |= new;
            self.note(record, new, rule, other);
        }
    }

    #[cold]
    fn note(&mut self, record: usize, digits: DigitSet, rule: Rule, other: usize) {
        for digit in digits.iter() {
            self.origins[record][digit.index()] =
                Origin { rule, round: self.rounds, other: other as u16 };
        }
    }

    /// A cell's record is its slot in its row.
    fn record_of_cell(cell: usize) -> usize {
        512 * (cell / 9) + (1 << (cell % 9))
    }

    /// The digits that each cell is not known to lack.
    pub fn candidates(&self) -> [DigitSet; 81] {
        std::array::from_fn(|cell| !self.known[Self::record_of_cell(cell)].lacks)
    }

    /// How many rounds found something.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// Whether the cells have the digit or lack it, if the rules settle that.
    pub fn ask(&self, cells: CellSet, digit: Digit) -> Option<Fact> {
        self.fact_at(slots(cells).next()?, digit)
    }

    /// The round in which a fact was found, if it was. Starting facts are of round 0.
    pub(super) fn round_of(&self, fact: Fact) -> Option<u16> {
        self.origin(fact).map(|origin| origin.round)
    }

    pub fn reason(&self, fact: Fact) -> Option<Reason> {
        let Origin { rule, round, other } = self.origin(fact)?;
        let is_earlier = |premise| self.round_of(premise).is_some_and(|its| its < round);
        Some(Reason::new(rule, fact, self.sets.cells(other.into()), is_earlier))
    }

    /// Every fact, with its rule and its round.
    pub(super) fn facts(&self) -> impl Iterator<Item = (Fact, Rule, u16)> {
        self.sets.records().flat_map(move |record| {
            Digit::all().filter_map(move |digit| {
                let Origin { rule, round, .. } = self.origins[record][digit.index()];
                Some((self.fact_at(record, digit)?, rule, round))
            })
        })
    }

    fn fact_at(&self, record: usize, digit: Digit) -> Option<Fact> {
        let (Knowledge { has, lacks }, cells) = (self.known[record], self.sets.cells(record));
        (has | lacks).contains(digit).then_some(Fact { cells, digit, has: has.contains(digit) })
    }

    fn origin(&self, fact: Fact) -> Option<Origin> {
        let record = slots(fact.cells).next()?;
        let is_known = self.fact_at(record, fact.digit) == Some(fact);
        is_known.then(|| self.origins[record][fact.digit.index()])
    }
}
