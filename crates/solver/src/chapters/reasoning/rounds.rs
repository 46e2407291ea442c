//! The fixpoint replayed round by round, with a small example of each rule.

use super::{Fact, Fixpoint, Line, Rule, Unanswerable};
use crate::base::job::Query;
use crate::{CellSet, DigitSet, Grid, Solver};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The digits that each cell is not yet known to lack.
    pub candidates: Vec<DigitSet>,
    /// The facts found in this round by each of the six rules.
    pub by_rule: [u32; 6],
    /// All the facts known by its end.
    pub facts: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rounds {
    /// From round 0, which has the starting facts.
    pub rounds: Vec<Round>,
    /// One use of each rule that was used at all.
    pub examples: Vec<Line>,
}

impl Fixpoint {
    fn replay(&self) -> Vec<Round> {
        let blank = Round { candidates: vec![DigitSet::ALL; 81], by_rule: [0; 6], facts: 0 };
        let mut rounds = vec![blank; usize::from(self.rounds()) + 1];
        for (fact, rule, round) in self.facts() {
            let from_then = &mut rounds[usize::from(round)..];
            from_then[0].facts += 1;
            if let Some(number) = rule.number() {
                from_then[0].by_rule[number - 1] += 1;
            }
            if fact.cells.len() == 1 && !fact.has {
                for (later, cell) in from_then.iter_mut().zip(fact.cells.iter().cycle()) {
                    later.candidates[cell].remove(fact.digit);
                }
            }
        }
        for round in 1..rounds.len() {
            rounds[round].facts += rounds[round - 1].facts;
        }
        rounds
    }

    /// An early use of the rule on two or three cells, blank ones if possible.
    fn example(&self, rule: Rule, givens: CellSet) -> Option<Line> {
        let ideal = if matches!(rule, Rule::Grow | Rule::Once | Rule::Elsewhere) { 3 } else { 2 };
        let awkwardness = |&(Fact { cells, .. }, _, round): &(Fact, Rule, u16)| {
            (cells.len().abs_diff(ideal), (cells & givens).len(), round)
        };
        let uses = self.facts().filter(|&(_, used, _)| used == rule);
        self.line(uses.min_by_key(awkwardness)?.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundsJob {
    pub givens: Grid,
}

impl Query for RoundsJob {
    const KIND: &'static str = "rounds";
    type Answer = Result<Rounds, Unanswerable>;

    fn answer(&self) -> Self::Answer {
        let fixpoint = Fixpoint::checked(&mut Solver::new(), &self.givens)?;
        let example = |rule| fixpoint.example(rule, self.givens.filled());
        let examples = Rule::SIX.into_iter().filter_map(example).collect();
        Ok(Rounds { rounds: fixpoint.replay(), examples })
    }
}
