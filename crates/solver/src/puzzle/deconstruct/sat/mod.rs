//! A small solver for clauses, which learns a new one from each dead end.
//!
//! The method is conflict-driven clause learning (Marques-Silva and Sakallah), with the watched
//! literals of Chaff and the assumptions of MiniSat. It knows nothing of puzzles.

mod learn;
mod order;

use order::Order;
use std::ops::Not;

/// A statement that is to be found true or false: a variable, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    fn index(self) -> usize {
        self.0 as usize
    }

    fn variable(self) -> usize {
        self.index() / 2
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every literal has a value, and every clause holds.
    Satisfied,
    /// The clauses rule out the assumptions.
    Refuted,
    /// The budget ran out. The same call goes on from there.
    Paused,
}

/// Why a literal is true.
#[derive(Clone, Copy)]
enum Reason {
    Chosen,
    /// This, the other literal of a clause of two, is false.
    Pair(Literal),
    /// All the other literals of this clause are false.
    Clause(u32),
}

/// Three or more literals, of which one must be true. The first two are watched.
struct Clause {
    literals: Box<[Literal]>,
    /// Over how many guesses it was learnt, or 0 if it was given. Fewer is more useful.
    glue: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// A literal of the clause: while it is true, the clause need not be read.
    blocker: Literal,
}

/// Dead ends between two restarts, to be multiplied by a term of Luby's sequence.
const RESTART_UNIT: u64 = 64;

/// The learnt clauses that are kept at first.
const FIRST_CAPACITY: usize = 3000;

#[derive(Default)]
pub struct Sat {
    clauses: Vec<Clause>,
    /// For each literal, those that clauses of two make true when it is false.
    pairs: Vec<Vec<Literal>>,
    /// For each literal, the clauses to look at when it is false.
    watches: Vec<Vec<Watch>>,
    is_refuted: bool,

    /// For each literal, whether it is known to be true.
    is_true: Vec<bool>,
    /// The true literals, oldest first, and how many of them have been followed up.
    trail: Vec<Literal>,
    followed: usize,
    /// Where each guess or assumption starts on the trail.
    guesses: Vec<usize>,
    /// The assumptions that the first guesses were made for.
    assumed: Vec<Literal>,
    /// For each variable that has a value: how many guesses were in force, and why it has it.
    levels: Vec<usize>,
    reasons: Vec<Reason>,

    order: Order,
    /// For each variable, whether the clause being learnt accounts for it.
    marks: Vec<bool>,
    restarts: u64,
    dead_ends: u64,
    learnt: usize,
    purges: usize,
    /// Literals followed up and clauses looked at: a clock that is the same on every machine.
    work: u64,
}

impl Sat {
    /// A new variable.
    pub fn variable(&mut self) -> Literal {
        let literal = Literal(self.is_true.len() as u32);
        self.is_true.extend([false; 2]);
        self.pairs.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.levels.push(0);
        self.reasons.push(Reason::Chosen);
        self.marks.push(false);
        self.order.add();
        literal
    }

    /// Requires one of the literals, which must be of different variables, to be true.
    pub fn require(&mut self, clause: &[Literal]) {
        self.take_back_to(0);
        if clause.iter().any(|&literal| self.holds(literal)) {
            return;
        }
        let mut open = clause.iter().copied().filter(|&literal| !self.holds(!literal));
        match (open.next(), open.next(), open.next()) {
            (None, ..) => self.is_refuted = true,
            (Some(only), None, _) => self.assign(only, Reason::Chosen),
            (Some(first), Some(second), None) => self.add_pair(first, second),
            (Some(first), Some(second), Some(third)) => {
                let literals = [first, second, third].into_iter().chain(open).collect();
                self.add_clause(Clause { literals, glue: 0 });
            }
        }
    }

    /// Whether the literal is true now: after [`Outcome::Satisfied`], in the solution.
    pub fn holds(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    /// The guesses in force after the assumptions. With those, they imply every other value.
    pub fn guesses(&self) -> impl Iterator<Item = Literal> {
        self.guesses.iter().skip(self.assumed.len()).map(|&start| self.trail[start])
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Looks for values under which the `assumptions` are true, until [`Sat::work`] is `deadline`.
    pub fn solve(&mut self, assumptions: &[Literal], deadline: u64) -> Outcome {
        if self.assumed != assumptions {
            let shared = self.assumed.iter().zip(assumptions).take_while(|(a, b)| a == b).count();
            self.take_back_to(shared);
            self.assumed = assumptions.to_vec();
        }
        while !self.is_refuted {
            if self.work >= deadline {
                return Outcome::Paused;
            }
            if let Some(conflict) = self.follow_up() {
                self.recover(conflict);
                continue;
            }
            let next = assumptions.get(self.guesses.len()).copied().or_else(|| self.next_guess());
            let Some(guess) = next else { return Outcome::Satisfied };
            if self.holds(!guess) {
                break;
            }
            self.guesses.push(self.trail.len());
            if !self.holds(guess) {
                self.assign(guess, Reason::Chosen);
            }
        }
        Outcome::Refuted
    }

    /// Guesses are that a variable is true: a digit placed says far more than one ruled out.
    fn next_guess(&mut self) -> Option<Literal> {
        loop {
            let guess = Literal(2 * self.order.pop()? as u32);
            if !self.holds(guess) && !self.holds(!guess) {
                return Some(guess);
            }
        }
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        self.levels[literal.variable()] = self.guesses.len();
        self.reasons[literal.variable()] = reason;
        self.trail.push(literal);
    }

    /// Leaves only the first `level` guesses in force.
    fn take_back_to(&mut self, level: usize) {
        let Some(&start) = self.guesses.get(level) else { return };
        for literal in self.trail.drain(start..) {
            self.is_true[literal.index()] = false;
            self.order.restore(literal.variable());
        }
        self.guesses.truncate(level);
        self.followed = start;
    }

    fn add_pair(&mut self, first: Literal, second: Literal) {
        self.pairs[first.index()].push(second);
        self.pairs[second.index()].push(first);
    }

    fn add_clause(&mut self, clause: Clause) -> Reason {
        let (number, first, second) =
            (self.clauses.len() as u32, clause.literals[0], clause.literals[1]);
        self.watches[first.index()].push(Watch { clause: number, blocker: second });
        self.watches[second.index()].push(Watch { clause: number, blocker: first });
        self.clauses.push(clause);
        Reason::Clause(number)
    }

    /// Makes true the last open literal of every clause. A dead end is a false literal with a
    /// reason to be true.
    fn follow_up(&mut self) -> Option<(Literal, Reason)> {
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            let conflict = self.follow_pairs(!literal).or_else(|| self.follow_watches(!literal));
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    fn follow_pairs(&mut self, falsified: Literal) -> Option<(Literal, Reason)> {
        for index in 0..self.pairs[falsified.index()].len() {
            let implied = self.pairs[falsified.index()][index];
            if self.holds(!implied) {
                return Some((implied, Reason::Pair(falsified)));
            }
            if !self.holds(implied) {
                self.assign(implied, Reason::Pair(falsified));
            }
        }
        None
    }

    fn follow_watches(&mut self, falsified: Literal) -> Option<(Literal, Reason)> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        self.work += 1 + watches.len() as u64;
        let mut conflict = None;
        watches.retain_mut(|watch| {
            if conflict.is_some() || self.holds(watch.blocker) {
                return true;
            }
            let literals = &mut self.clauses[watch.clause as usize].literals;
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            let other = literals[0];
            watch.blocker = other;
            if self.is_true[other.index()] {
                return true;
            }
            let is_open = |&literal: &Literal| !self.is_true[(!literal).index()];
            if let Some(open) = literals[2..].iter().position(is_open) {
                literals.swap(1, 2 + open);
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            if self.holds(!other) {
                conflict = Some((other, Reason::Clause(watch.clause)));
            } else {
                self.assign(other, Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[falsified.index()] = watches;
        conflict
    }
}
