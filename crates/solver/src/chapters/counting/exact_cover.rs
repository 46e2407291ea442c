//! Knuth's dancing links, for any exact cover problem, one step at a time.
//!
//! A problem is a matrix of noughts and ones. Its rows are *choices* and its columns *constraints*.
//! A solution is a set of choices that has exactly one 1 in every column.
//!
//! Each column is a ring of its ones, and the unmet constraints are a ring too. A node that leaves
//! a ring keeps its own links, so it can be put back in the same place.

use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Which constraint the search meets next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Branching {
    /// Knuth's rule: the one with the fewest choices left.
    Fewest,
    /// The one with the most, to show why not.
    Most,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `choice` was taken, out of `among` that met `constraint`. One among one is no guess.
    Took {
        constraint: usize,
        choice: usize,
        among: usize,
    },
    /// No choice is left for `constraint`.
    Stuck {
        constraint: usize,
    },
    TookBack {
        choice: usize,
    },
    /// Every constraint is met. The next step goes on to look for another solution.
    Solved,
    /// Every solution has been found.
    Exhausted,
}

/// A place in a ring.
#[derive(Clone, Copy)]
struct Links {
    before: u32,
    after: u32,
}

/// Rings over the numbers below some bound.
#[derive(Clone, Default)]
struct Rings(Vec<Links>);

impl Rings {
    /// Adds the next number, just before `head`. If it is `head` itself, it starts a ring.
    fn push(&mut self, head: usize) {
        let new = self.0.len();
        let before = self.0.get(head).map_or(new as u32, |links| links.before);
        self.0.push(Links { before, after: head as u32 });
        self.put_back(new);
    }

    fn before(&self, member: usize) -> usize {
        self.0[member].before as usize
    }

    fn after(&self, member: usize) -> usize {
        self.0[member].after as usize
    }

    /// The ring's other members, in order.
    fn around(&self, head: usize) -> impl Iterator<Item = usize> {
        let onwards =
            std::iter::successors(Some(self.after(head)), |&member| Some(self.after(member)));
        onwards.take_while(move |&member| member != head)
    }

    fn take_out(&mut self, member: usize) {
        let Links { before, after } = self.0[member];
        self.0[before as usize].after = after;
        self.0[after as usize].before = before;
    }

    fn put_back(&mut self, member: usize) {
        let Links { before, after } = self.0[member];
        self.0[before as usize].after = member as u32;
        self.0[after as usize].before = member as u32;
    }
}

#[derive(Clone, Copy)]
enum Next {
    Branch,
    Try(usize),
    Retreat,
}

/// A search in progress. Node `c` heads the column of constraint `c`; the ones follow, row by row.
#[derive(Clone)]
pub struct ExactCover {
    columns: Rings,
    /// The unmet constraints, headed by the number after the last.
    unmet: Rings,
    is_met: Vec<bool>,
    /// For each constraint, how many choices are left.
    left: Vec<u32>,
    constraint_of: Vec<u32>,
    choice_of: Vec<u32>,
    /// For each choice, its nodes.
    rows: Vec<Range<usize>>,
    /// The node through which each choice was taken.
    path: Vec<usize>,
    next: Next,
    branching: Branching,
}

impl ExactCover {
    /// Each choice lists the constraints that it meets: distinct numbers below `constraints`.
    pub fn new(
        constraints: usize,
        choices: impl IntoIterator<Item = impl IntoIterator<Item = usize>>,
    ) -> Self {
        let mut search = Self {
            columns: Rings::default(),
            unmet: Rings::default(),
            is_met: vec![false; constraints],
            left: vec![0; constraints],
            constraint_of: (0..constraints as u32).collect(),
            choice_of: vec![u32::MAX; constraints],
            rows: Vec::new(),
            path: Vec::new(),
            next: Next::Branch,
            branching: Branching::Fewest,
        };
        (0..constraints).for_each(|head| search.columns.push(head));
        (0..=constraints).for_each(|_| search.unmet.push(0));
        for (choice, met) in (0..).zip(choices) {
            let first = search.choice_of.len();
            for constraint in met {
                search.left[constraint] += 1;
                search.columns.push(constraint);
                search.constraint_of.push(constraint as u32);
                search.choice_of.push(choice);
            }
            search.rows.push(first..search.choice_of.len());
        }
        search
    }

    pub fn branching(self, branching: Branching) -> Self {
        Self { branching, ..self }
    }

    /// Before the first step, takes `choice` for good. If it is not open, nothing can be found.
    pub(crate) fn require(&mut self, choice: usize) {
        if self.is_open(choice) {
            self.rows[choice].clone().for_each(|node| self.cover(self.constraint(node)));
        } else {
            self.next = Next::Retreat;
        }
    }

    /// Whether the choice clashes with none that has been taken.
    pub fn is_open(&self, choice: usize) -> bool {
        self.rows[choice].clone().all(|node| !self.is_met[self.constraint(node)])
    }

    /// How many open choices meet the constraint, unless it is met already.
    pub fn choices_left(&self, constraint: usize) -> Option<usize> {
        (!self.is_met[constraint]).then_some(self.left[constraint] as usize)
    }

    /// The choices that the search holds, oldest first, apart from those required.
    pub fn taken(&self) -> impl Iterator<Item = usize> {
        self.path.iter().map(|&node| self.choice_of[node] as usize)
    }

    pub fn step(&mut self) -> Step {
        match self.next {
            Next::Try(node) => self.take(node),
            Next::Retreat => self.take_back(),
            Next::Branch => match self.next_constraint() {
                Some(constraint) if self.left[constraint] > 0 => {
                    self.take(self.columns.after(constraint))
                }
                last => {
                    self.next = Next::Retreat;
                    last.map_or(Step::Solved, |constraint| Step::Stuck { constraint })
                }
            },
        }
    }

    /// The number of solutions still to be found, or `limit` if there are at least that many.
    pub fn count(&mut self, limit: u64) -> u64 {
        let mut found = 0;
        while found < limit {
            match self.step() {
                Step::Solved => found += 1,
                Step::Exhausted => break,
                _ => {}
            }
        }
        found
    }

    /// Before the first step, Knuth's unbiased estimate of the number of solutions: go down at
    /// random, multiply the numbers of choices on the way, and average over `descents`.
    pub fn estimate(&self, descents: u32, rng: &mut Rng) -> f64 {
        (0..descents).map(|_| self.clone().descend(rng)).sum::<f64>() / f64::from(descents)
    }

    fn descend(mut self, rng: &mut Rng) -> f64 {
        let mut product = if matches!(self.next, Next::Branch) { 1.0 } else { 0.0 };
        while let Some(constraint) = self.next_constraint() {
            let among = self.left[constraint];
            let Some(node) = self.columns.around(constraint).nth(rng.below(among as usize)) else {
                return 0.0;
            };
            product *= f64::from(among);
            self.take(node);
        }
        product
    }

    fn constraint(&self, node: usize) -> usize {
        self.constraint_of[node] as usize
    }

    fn row(&self, node: usize) -> Range<usize> {
        self.rows[self.choice_of[node] as usize].clone()
    }

    fn next_constraint(&self) -> Option<usize> {
        let unmet = self.unmet.around(self.left.len());
        match self.branching {
            Branching::Fewest => unmet.min_by_key(|&constraint| self.left[constraint]),
            Branching::Most => {
                unmet.min_by_key(|&constraint| std::cmp::Reverse(self.left[constraint]))
            }
        }
    }

    fn take(&mut self, node: usize) -> Step {
        let (constraint, choice) = (self.constraint(node), self.choice_of[node] as usize);
        let among = self.left[constraint] as usize;
        self.row(node).for_each(|one| self.cover(self.constraint(one)));
        self.path.push(node);
        self.next = Next::Branch;
        Step::Took { constraint, choice, among }
    }

    fn take_back(&mut self) -> Step {
        let Some(node) = self.path.pop() else {
            return Step::Exhausted;
        };
        self.row(node).rev().for_each(|one| self.uncover(self.constraint(one)));
        let rival = self.columns.after(node);
        if rival != self.constraint(node) {
            self.next = Next::Try(rival);
        }
        Step::TookBack { choice: self.choice_of[node] as usize }
    }

    /// Marks the constraint as met, and takes each choice that meets it out of its other columns.
    fn cover(&mut self, constraint: usize) {
        self.is_met[constraint] = true;
        self.unmet.take_out(constraint);
        let mut node = self.columns.after(constraint);
        while node != constraint {
            for other in self.row(node).filter(|&other| other != node) {
                self.columns.take_out(other);
                self.left[self.constraint_of[other] as usize] -= 1;
            }
            node = self.columns.after(node);
        }
    }

    /// Undoes `cover`, last change first.
    fn uncover(&mut self, constraint: usize) {
        let mut node = self.columns.before(constraint);
        while node != constraint {
            for other in self.row(node).filter(|&other| other != node) {
                self.columns.put_back(other);
                self.left[self.constraint_of[other] as usize] += 1;
            }
            node = self.columns.before(node);
        }
        self.unmet.put_back(constraint);
        self.is_met[constraint] = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONSTRAINTS: usize = 6;

    /// Twelve choices, each a set of constraints as bits.
    fn random_problem(rng: &mut Rng) -> Vec<u32> {
        let choice =
            |_| (rng.next_u64() & rng.next_u64()) as u32 & 0b11_1111 | 1 << rng.below(CONSTRAINTS);
        (0..12).map(choice).collect()
    }

    fn search_of(problem: &[u32]) -> ExactCover {
        let met =
            |&bits: &u32| (0..CONSTRAINTS).filter(move |constraint| bits >> constraint & 1 == 1);
        ExactCover::new(CONSTRAINTS, problem.iter().map(met))
    }

    /// Each solution as a set of choices, by trying every set.
    fn solutions_of(problem: &[u32]) -> Vec<u32> {
        let covers = |&set: &u32| {
            let taken = || (0..problem.len()).filter(move |choice| set >> choice & 1 == 1);
            (0..CONSTRAINTS).all(|column| {
                taken().filter(|&choice| problem[choice] >> column & 1 == 1).count() == 1
            })
        };
        (0..1 << problem.len()).filter(covers).collect()
    }

    #[test]
    fn either_rule_finds_what_trying_every_set_of_choices_finds() {
        let mut rng = Rng::new(1);
        let mut total = 0;
        for branching in [Branching::Fewest, Branching::Most].repeat(100) {
            let problem = random_problem(&mut rng);
            let (mut search, mut found) = (search_of(&problem).branching(branching), Vec::new());
            loop {
                match search.step() {
                    Step::Solved => {
                        found.push(search.taken().map(|choice| 1 << choice).sum::<u32>())
                    }
                    Step::Exhausted => break,
                    _ => {}
                }
            }
            found.sort();
            assert_eq!(found, solutions_of(&problem));
            assert_eq!(search.step(), Step::Exhausted);
            total += found.len();
        }
        assert!(total > 200, "the problems have solutions to find");
    }

    #[test]
    fn requiring_two_choices_keeps_the_solutions_that_hold_both() {
        let mut rng = Rng::new(2);
        for _ in 0..100 {
            let problem = random_problem(&mut rng);
            let mut search = search_of(&problem);
            search.require(0);
            search.require(1);
            let expected =
                solutions_of(&problem).into_iter().filter(|set| set & 0b11 == 0b11).count();
            assert_eq!(search.count(u64::MAX), expected as u64);
        }
    }
}
