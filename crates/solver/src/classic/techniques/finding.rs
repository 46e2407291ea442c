//! What a technique hands back, and the means to put it together.

use super::{Candidate, Effect, Evidence, Link, Role, Step, Technique};
use crate::CellSet;
use crate::classic::units::Unit;

/// A step that has yet to be given its technique's name and rating.
pub(super) struct Finding {
    effect: Effect,
    evidence: Evidence,
    nudge: String,
    pattern: String,
    reason: String,
    working: Vec<String>,
    surcharge: u8,
}

impl Finding {
    fn new(effect: Effect) -> Self {
        Self {
            effect,
            evidence: Evidence::default(),
            nudge: String::new(),
            pattern: String::new(),
            reason: String::new(),
            working: Vec::new(),
            surcharge: 0,
        }
    }

    pub fn placing(candidate: Candidate) -> Self {
        Self::new(Effect::Place(candidate))
    }

    /// A pattern that removes nothing is no finding.
    pub fn removing(candidates: Vec<Candidate>) -> Option<Self> {
        (!candidates.is_empty()).then(|| Self::new(Effect::Remove(candidates)))
    }

    pub fn within(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        self.evidence.units.extend(units);
        self
    }

    pub fn crossing(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        self.evidence.crossing.extend(units);
        self
    }

    pub fn cells(mut self, cells: CellSet) -> Self {
        self.evidence.cells |= cells;
        self
    }

    pub fn marking(mut self, role: Role, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.evidence.candidates.extend(candidates.into_iter().map(|each| (each, role)));
        self
    }

    pub fn links(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        self.evidence.links.extend(links);
        self
    }

    /// Draws a chain whose links are strong and weak by turns, from a candidate supposed wrong.
    pub fn chain(self, chain: &[Candidate]) -> Self {
        let links = chain.windows(2).enumerate();
        self.marking(Role::Off, chain.iter().copied().step_by(2))
            .marking(Role::On, chain.iter().copied().skip(1).step_by(2))
            .links(links.map(|(at, ends)| Link { from: ends[0], to: ends[1], strong: at % 2 == 0 }))
    }

    pub fn nudge(self, nudge: impl Into<String>) -> Self {
        Self { nudge: nudge.into(), ..self }
    }

    pub fn pattern(self, pattern: impl Into<String>) -> Self {
        Self { pattern: pattern.into(), ..self }
    }

    /// Why the effect follows. The effect itself is put into words after it.
    pub fn reason(self, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), ..self }
    }

    pub fn working(self, working: Vec<String>) -> Self {
        Self { working, ..self }
    }

    /// Tenths to add to the technique's rating, for a long or awkward case of it.
    pub fn surcharge(self, surcharge: u8) -> Self {
        Self { surcharge, ..self }
    }

    pub fn into_step(self, technique: &Technique) -> Step {
        Step {
            technique: technique.name.to_owned(),
            rating: technique.rating.plus(self.surcharge),
            conclusion: format!("{} So {}.", self.reason, self.effect),
            effect: self.effect,
            evidence: self.evidence,
            nudge: self.nudge,
            pattern: self.pattern,
            working: self.working,
        }
    }
}
