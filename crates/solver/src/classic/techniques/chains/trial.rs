//! Supposes a candidate and follows the singles, noting the cause of each, until a demand fails.

use super::link_graph::{Demand, LinkGraph};
use super::refutation::{Inference, Refutation};
use crate::classic::techniques::Candidate;
use std::collections::VecDeque;
use std::rc::Rc;

/// Which consequences a trial follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only the supposed digit's.
    OneDigit,
    /// Only along strong links that are on the board already.
    Static,
    /// Every single that arises.
    Dynamic,
    /// As `Dynamic`, and where that stalls, further suppositions.
    Nested,
}

/// Why a candidate is right or wrong within a trial.
#[derive(Clone)]
pub(super) enum Cause {
    Supposed,
    LastOption(Demand),
    RivalOf(Candidate),
    Refuted(Rc<Refutation>),
}

impl Cause {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Supposed | Self::LastOption(_))
    }
}

/// Why a trial refuted nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Survived {
    NoContradiction,
    OutOfSuppositions,
}

/// The shortest refutation of any candidate.
pub(super) fn shortest_refutation(graph: &LinkGraph, reach: Reach) -> Option<Refutation> {
    let mut trial = Trial::new(graph, reach);
    let mut undecided = graph.candidates.clone();
    // Doubling the allowance finds the small proofs without paying for the large ones.
    let mut allowance = 2;
    while !undecided.is_empty() {
        let mut found = Vec::new();
        undecided.retain(|&candidate| {
            trial.suppositions_left = allowance;
            let outcome = trial.refute(candidate).map(|refutation| found.push(refutation));
            outcome == Err(Survived::OutOfSuppositions)
        });
        if !found.is_empty() {
            return found.into_iter().min_by_key(|refutation| refutation.size);
        }
        allowance *= 2;
    }
    None
}

struct Trial<'a> {
    graph: &'a LinkGraph,
    reach: Reach,
    causes: Vec<Option<Cause>>,
    /// The candidates that have a cause, in the order in which they got it.
    trail: Vec<Candidate>,
    options_left: Vec<usize>,
    /// Demands that are down to one option.
    forced: VecDeque<Demand>,
    suppositions_left: u64,
}

impl<'a> Trial<'a> {
    fn new(graph: &'a LinkGraph, reach: Reach) -> Self {
        Self {
            graph,
            reach,
            causes: vec![None; Candidate::COUNT],
            trail: Vec::new(),
            options_left: Demand::all().map(|demand| graph.options(demand).len()).collect(),
            forced: VecDeque::new(),
            suppositions_left: 0,
        }
    }

    /// Tries the candidate, and leaves the trial as it was.
    fn refute(&mut self, candidate: Candidate) -> Result<Refutation, Survived> {
        self.suppositions_left =
            self.suppositions_left.checked_sub(1).ok_or(Survived::OutOfSuppositions)?;
        let start = self.trail.len();
        let outcome = self.failure_after(candidate).map(|failure| self.proof(start, failure));
        self.forced.clear();
        for undone in self.trail.drain(start..) {
            if self.causes[undone.index()].take().is_some_and(|cause| !cause.is_right()) {
                Demand::met_by(undone).iter().for_each(|each| self.options_left[each.index()] += 1);
            }
        }
        outcome
    }

    fn failure_after(&mut self, candidate: Candidate) -> Result<Demand, Survived> {
        let mut failure = self.accept(candidate, Cause::Supposed);
        loop {
            if let Some(demand) = failure {
                return Ok(demand);
            }
            failure = if let Some(demand) = self.forced.pop_front() {
                let last = self.open_option(demand);
                last.and_then(|last| self.accept(last, Cause::LastOption(demand)))
            } else {
                let next = self.next_supposition().ok_or(Survived::NoContradiction)?;
                let refutation = self.refute(next)?;
                self.reject(next, Cause::Refuted(Rc::new(refutation)))
            };
        }
    }

    /// An option of the demand that has the fewest.
    fn next_supposition(&self) -> Option<Candidate> {
        if self.reach != Reach::Nested {
            return None;
        }
        let left = |demand: &Demand| self.options_left[demand.index()];
        self.open_option(Demand::all().filter(|demand| left(demand) > 1).min_by_key(left)?)
    }

    fn open_option(&self, demand: Demand) -> Option<Candidate> {
        self.graph.options(demand).iter().copied().find(|each| self.causes[each.index()].is_none())
    }

    /// Takes a candidate as right. Gives the demand, if any, that this leaves with no option.
    fn accept(&mut self, candidate: Candidate, cause: Cause) -> Option<Demand> {
        self.causes[candidate.index()] = Some(cause);
        self.trail.push(candidate);
        self.graph.rivals(candidate).iter().find_map(|&rival| {
            let in_reach = self.reach != Reach::OneDigit || rival.digit == candidate.digit;
            let is_open = in_reach && self.causes[rival.index()].is_none();
            if is_open { self.reject(rival, Cause::RivalOf(candidate)) } else { None }
        })
    }

    /// Takes a candidate as wrong. Gives the demand, if any, that this leaves with no option.
    fn reject(&mut self, candidate: Candidate, cause: Cause) -> Option<Demand> {
        self.causes[candidate.index()] = Some(cause);
        self.trail.push(candidate);
        let mut failure = None;
        for demand in Demand::met_by(candidate) {
            self.options_left[demand.index()] -= 1;
            match self.options_left[demand.index()] {
                0 => failure = failure.or(Some(demand)),
                1 if self.follows(demand) => self.forced.push_back(demand),
                _ => {}
            }
        }
        failure
    }

    fn follows(&self, demand: Demand) -> bool {
        match self.reach {
            Reach::OneDigit => matches!(demand, Demand::Digit(..)),
            Reach::Static => self.graph.options(demand).len() == 2,
            Reach::Dynamic | Reach::Nested => true,
        }
    }

    /// The part of the trail, from `start` on, that the failure rests on.
    fn proof(&self, start: usize, failure: Demand) -> Refutation {
        let mut needed = [false; Candidate::COUNT];
        self.graph.options(failure).iter().for_each(|each| needed[each.index()] = true);
        let mut inferences = Vec::new();
        for &candidate in self.trail[start..].iter().rev() {
            let cause = self.causes[candidate.index()].as_ref();
            let Some(cause) = cause.filter(|_| needed[candidate.index()]) else { continue };
            let mut premises = match cause {
                Cause::Supposed => Vec::new(),
                Cause::LastOption(demand) => self.graph.options(*demand).to_vec(),
                Cause::RivalOf(rival) => vec![*rival],
                Cause::Refuted(side_chain) => side_chain.borrowed.clone(),
            };
            premises.retain(|&premise| premise != candidate);
            premises.iter().for_each(|premise| needed[premise.index()] = true);
            inferences.push(Inference { candidate, cause: cause.clone(), premises });
        }
        inferences.reverse();
        let borrowed = self.trail[..start].iter().copied().filter(|each| needed[each.index()]);
        Refutation::new(self.trail[start], inferences, failure, borrowed.collect())
    }
}
