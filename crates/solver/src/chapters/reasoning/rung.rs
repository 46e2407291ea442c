//! The players' ladder: each rung adds a technique to all those below it.

use crate::Grid;
use crate::classic::techniques::{Candidates, Family, Step, Technique, next_step};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rung {
    HiddenSingles,
    NakedSingles,
    LockedCandidates,
    /// Up to here, the ladder reaches exactly as far as the six rules.
    Subsets,
    XWing,
    Swordfish,
    Jellyfish,
    Nishio,
    Beyond,
}

impl Rung {
    pub const ALL: [Self; 9] = [
        Self::HiddenSingles,
        Self::NakedSingles,
        Self::LockedCandidates,
        Self::Subsets,
        Self::XWing,
        Self::Swordfish,
        Self::Jellyfish,
        Self::Nishio,
        Self::Beyond,
    ];

    pub const fn label(self) -> &'static str {
        match self {
            Self::HiddenSingles => "Hidden singles",
            Self::NakedSingles => "Naked singles",
            Self::LockedCandidates => "Locked candidates",
            Self::Subsets => "Subsets",
            Self::XWing => "X-Wing",
            Self::Swordfish => "Swordfish",
            Self::Jellyfish => "Jellyfish",
            Self::Nishio => "Nishio",
            Self::Beyond => "Beyond",
        }
    }

    fn of(technique: &Technique) -> Self {
        match (technique.family, technique.name) {
            (_, "Naked single") => Self::NakedSingles,
            (Family::Single, _) => Self::HiddenSingles,
            (Family::Locked, _) => Self::LockedCandidates,
            (Family::Subset, _) => Self::Subsets,
            (_, name) => {
                Self::ALL.into_iter().find(|rung| rung.label() == name).unwrap_or(Self::Beyond)
            }
        }
    }

    /// The easiest step at or below this rung.
    pub fn step(self, candidates: &Candidates) -> Option<Step> {
        next_step(candidates, |technique| Self::of(technique) <= self)
    }

    /// Takes such steps for as long as there are any.
    pub(super) fn exhaust(self, candidates: &mut Candidates) {
        while !candidates.is_full()
            && let Some(step) = self.step(candidates)
        {
            candidates.apply(&step);
        }
    }

    /// Where this rung leaves a puzzle that has a solution.
    pub fn stall(self, puzzle: &Grid) -> Candidates {
        let mut candidates = Candidates::new(puzzle);
        self.exhaust(&mut candidates);
        candidates
    }

    /// Where the rungs below this one leave the puzzle.
    pub fn start(self, puzzle: &Grid) -> Candidates {
        let below = Self::ALL.into_iter().rfind(|&rung| rung < self);
        below.map_or_else(|| Candidates::new(puzzle), |rung| rung.stall(puzzle))
    }

    /// The lowest rung that solves a proper puzzle.
    pub(super) fn needed_for(puzzle: &Grid) -> Self {
        let mut candidates = Candidates::new(puzzle);
        let mut named = Self::ALL.into_iter().filter(|&rung| rung != Self::Beyond);
        let solves = |rung: &Self| {
            rung.exhaust(&mut candidates);
            candidates.is_full()
        };
        named.find(solves).unwrap_or(Self::Beyond)
    }

    pub fn is_reasonable(self) -> bool {
        self <= Self::Subsets
    }
}
