//! A proof that a candidate is wrong, and how to draw it and say it.

use super::link_graph::Demand;
use super::trial::Cause;
use crate::CellSet;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::name;
use crate::classic::techniques::rating::length_surcharge;
use crate::classic::techniques::{Candidate, Link, Role};

pub(super) struct Inference {
    pub candidate: Candidate,
    pub cause: Cause,
    pub premises: Vec<Candidate>,
}

pub(super) struct Refutation {
    pub supposed: Candidate,
    inferences: Vec<Inference>,
    failure: Demand,
    /// What a side chain takes from the chains around it.
    pub borrowed: Vec<Candidate>,
    /// The number of inferences, with those of the side chains.
    pub size: usize,
}

impl Refutation {
    pub fn new(
        supposed: Candidate,
        inferences: Vec<Inference>,
        failure: Demand,
        borrowed: Vec<Candidate>,
    ) -> Self {
        let mut proof = Self { supposed, size: inferences.len(), inferences, failure, borrowed };
        proof.size += proof.side_chains().map(|side_chain| side_chain.size).sum::<usize>();
        proof
    }

    pub fn finding(&self) -> Option<Finding> {
        let Candidate { cell, digit } = self.supposed;
        let mut finding = Finding::removing(vec![self.supposed])?;
        for Inference { candidate, cause, premises } in &self.inferences {
            let strong = cause.is_right();
            finding = finding.marking(if strong { Role::On } else { Role::Off }, [*candidate]);
            if !matches!(cause, Cause::Refuted(_)) {
                let link = |&from| Link { from, to: *candidate, strong };
                finding = finding.links(premises.iter().map(link));
            }
        }
        finding = match self.failure {
            Demand::Cell(cell) => finding.cells(CellSet::only(cell)),
            Demand::Digit(unit, _) => finding.crossing([unit]),
        };
        let mut working = Vec::new();
        self.write_side_chains("", &mut working);
        let finding = finding
            .surcharge(length_surcharge(self.size))
            .nudge(format!("Suppose that {} is {digit}, and follow it.", name(cell)))
            .pattern(self.in_words(""))
            .reason("That cannot happen.")
            .working(working);
        Some(finding)
    }

    fn side_chains(&self) -> impl Iterator<Item = &Self> {
        self.inferences.iter().filter_map(|inference| match &inference.cause {
            Cause::Refuted(side_chain) => Some(&**side_chain),
            _ => None,
        })
    }

    /// Side chains are numbered like sections: `2.1` is the first within the second.
    fn write_side_chains(&self, prefix: &str, lines: &mut Vec<String>) {
        for (side_chain, number) in self.side_chains().zip(1..) {
            let inner = format!("{prefix}{number}.");
            lines.push(format!("Side chain {prefix}{number}: {}", side_chain.in_words(&inner)));
            side_chain.write_side_chains(&inner, lines);
        }
    }

    fn in_words(&self, prefix: &str) -> String {
        let mut text = format!("If {} is {}, then ", name(self.supposed.cell), self.supposed.digit);
        let mut side_chains = 0;
        for Inference { candidate, cause, .. } in &self.inferences {
            let (cell, digit) = (name(candidate.cell), candidate.digit);
            text += &match cause {
                Cause::LastOption(Demand::Cell(_)) => format!("{cell} can only be {digit}; "),
                Cause::LastOption(Demand::Digit(unit, _)) => {
                    format!("{unit} has its {digit} in {cell}; ")
                }
                Cause::Refuted(_) => {
                    side_chains += 1;
                    format!("{cell} is not {digit} (side chain {prefix}{side_chains}); ")
                }
                Cause::Supposed | Cause::RivalOf(_) => continue,
            };
        }
        if text.ends_with("; ") {
            text += "and ";
        }
        text + &match self.failure {
            Demand::Cell(cell) => format!("{} has no digit left.", name(cell)),
            Demand::Digit(unit, digit) => format!("{unit} has no place for {digit}."),
        }
    }
}
