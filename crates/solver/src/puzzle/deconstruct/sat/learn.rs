//! What the solver does at a dead end: learn why, go back, and now and then start afresh.

use super::{Clause, FIRST_CAPACITY, Literal, RESTART_UNIT, Reason, Sat};

/// How far back a literal's reasons are followed in the hope that it can be left out.
const DEEPEST_EXCUSE: u32 = 3;

impl Sat {
    pub(super) fn recover(&mut self, conflict: (Literal, Reason)) {
        if self.guesses.is_empty() {
            self.is_refuted = true;
            return;
        }
        let mut lesson = self.lesson(conflict);
        // The second watch must be the last literal to have become false.
        lesson[1..].sort_by_key(|literal| std::cmp::Reverse(self.levels[literal.variable()]));
        let level = |literal: &Literal| self.levels[literal.variable()];
        let glue = lesson.chunk_by(|a, b| level(a) == level(b)).count();
        self.take_back_to(lesson.get(1).map_or(0, level));
        let asserted = lesson[0];
        let reason = match lesson[1..] {
            [] => Reason::Chosen,
            [other] => {
                self.add_pair(asserted, other);
                Reason::Pair(other)
            }
            _ => {
                self.learnt += 1;
                self.add_clause(Clause { literals: lesson.into(), glue })
            }
        };
        self.assign(asserted, reason);
        self.order.age();
        self.dead_ends += 1;
        if self.dead_ends >= RESTART_UNIT * luby(self.restarts + 1) {
            self.restart();
        }
    }

    /// A clause that the others imply, of false literals. Only the first is from the last guess.
    fn lesson(&mut self, (mut literal, mut reason): (Literal, Reason)) -> Vec<Literal> {
        let (mut lesson, mut recent, mut position) = (vec![literal], 0, self.trail.len());
        let mut causes = vec![literal];
        loop {
            causes.extend(self.causes(literal, &reason));
            for cause in causes.drain(..) {
                let variable = cause.variable();
                if self.marks[variable] || self.levels[variable] == 0 {
                    continue;
                }
                self.marks[variable] = true;
                self.order.bump(variable);
                if self.levels[variable] == self.guesses.len() {
                    recent += 1;
                } else {
                    lesson.push(cause);
                }
            }
            position = (self.trail[..position].iter())
                .rposition(|literal| self.marks[literal.variable()])
                .expect("a dead end depends on the last guess");
            literal = self.trail[position];
            reason = self.reasons[literal.variable()];
            self.marks[literal.variable()] = false;
            recent -= 1;
            if recent == 0 {
                break;
            }
        }
        let needed = lesson[1..].iter().filter(|&&other| !self.is_excused(other, DEEPEST_EXCUSE));
        let shortened = std::iter::once(!literal).chain(needed.copied()).collect();
        lesson.iter().for_each(|literal| self.marks[literal.variable()] = false);
        shortened
    }

    /// The false literals that made `literal` true.
    fn causes<'a>(&'a self, literal: Literal, reason: &'a Reason) -> impl Iterator<Item = Literal> {
        let clause = match reason {
            Reason::Chosen => &[],
            Reason::Pair(other) => std::slice::from_ref(other),
            &Reason::Clause(number) => &self.clauses[number as usize].literals[..],
        };
        clause.iter().copied().filter(move |&other| other != literal)
    }

    /// Whether the marked literals being false is enough to make this one false.
    fn is_excused(&self, literal: Literal, depth: u32) -> bool {
        let reason = &self.reasons[literal.variable()];
        !matches!(reason, Reason::Chosen)
            && self.causes(!literal, reason).all(|cause| {
                self.marks[cause.variable()]
                    || self.levels[cause.variable()] == 0
                    || (depth > 0 && self.is_excused(cause, depth - 1))
            })
    }

    fn restart(&mut self) {
        self.take_back_to(0);
        (self.restarts, self.dead_ends) = (self.restarts + 1, 0);
        if self.learnt > FIRST_CAPACITY + 300 * self.purges {
            self.purge();
        }
    }

    /// Forgets the less useful half of what was learnt. With no guess in force, no reason is needed
    /// again, so the clauses may be numbered anew.
    fn purge(&mut self) {
        let mut clauses = std::mem::take(&mut self.clauses);
        clauses.sort_by_key(|clause| (clause.glue, clause.literals.len()));
        clauses.truncate(clauses.len() - self.learnt / 2);
        clauses.retain(|clause| !clause.literals.iter().any(|&literal| self.holds(literal)));
        self.learnt = clauses.iter().filter(|clause| clause.glue > 0).count();
        self.purges += 1;
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in clauses {
            self.add_clause(clause);
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, … of Luby, Sinclair and Zuckerman, from `term` 1.
fn luby(term: u64) -> u64 {
    let power = 1 << term.ilog2();
    if term == 2 * power - 1 { power } else { luby(term + 1 - power) }
}
