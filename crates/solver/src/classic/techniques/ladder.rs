//! Every technique, from the easiest to the hardest.

use super::chains::*;
use super::finding::Finding;
use super::patterns::*;
use super::{Candidates, Rating, Step};
use Family::{Chain, Direct, Fish, Forcing, Locked, Single, Subset, Uniqueness, Wing};

/// Techniques that work alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Single,
    /// A pattern that leaves a hidden single at once, and so needs no pencil marks.
    Direct,
    Locked,
    Subset,
    Fish,
    Wing,
    /// Sound only if the puzzle has exactly one solution.
    Uniqueness,
    Chain,
    Forcing,
}

pub struct Technique {
    pub name: &'static str,
    /// The rating of its simplest case.
    pub rating: Rating,
    pub family: Family,
    search: Finder,
}

type Finder = fn(&Candidates) -> Option<Finding>;

impl Technique {
    /// A step by this technique, if the candidates allow one.
    pub fn find(&self, candidates: &Candidates) -> Option<Step> {
        (self.search)(candidates).map(|finding| finding.into_step(self))
    }
}

const fn rung(tenths: u8, name: &'static str, family: Family, search: Finder) -> Technique {
    Technique { name, rating: Rating(tenths), family, search }
}

pub static LADDER: &[Technique] = &[
    rung(10, "Last digit", Single, hidden_single::last_in_unit),
    rung(12, "Hidden single in a box", Single, hidden_single::in_box),
    rung(15, "Hidden single in a line", Single, hidden_single::in_line),
    rung(17, "Direct pointing", Direct, locked::direct_pointing),
    rung(19, "Direct claiming", Direct, locked::direct_claiming),
    rung(20, "Direct hidden pair", Direct, hidden_subset::direct::<2>),
    rung(23, "Naked single", Single, naked_single::find),
    rung(25, "Direct hidden triple", Direct, hidden_subset::direct::<3>),
    rung(26, "Pointing", Locked, locked::pointing),
    rung(28, "Claiming", Locked, locked::claiming),
    rung(30, "Naked pair", Subset, naked_subset::find::<2>),
    rung(32, "X-Wing", Fish, fish::find::<2>),
    rung(34, "Hidden pair", Subset, hidden_subset::find::<2>),
    rung(36, "Naked triple", Subset, naked_subset::find::<3>),
    rung(38, "Swordfish", Fish, fish::find::<3>),
    rung(40, "Hidden triple", Subset, hidden_subset::find::<3>),
    rung(40, "Skyscraper", Chain, skyscraper::find),
    rung(41, "Two-string kite", Chain, kite::find),
    rung(41, "Turbot fish", Chain, turbot_fish::find),
    rung(42, "XY-Wing", Wing, xy_wing::find),
    rung(43, "Grouped strong links", Chain, grouped_links::find::<2>),
    rung(44, "XYZ-Wing", Wing, xyz_wing::find),
    rung(45, "Unique rectangle", Uniqueness, unique_rectangle::find),
    rung(50, "Naked quad", Subset, naked_subset::find::<4>),
    rung(52, "Jellyfish", Fish, fish::find::<4>),
    rung(54, "Hidden quad", Subset, hidden_subset::find::<4>),
    rung(54, "Colouring", Chain, colouring::find),
    rung(55, "WXYZ-Wing", Wing, large_wing::find::<3>),
    rung(56, "Three strong links", Chain, grouped_links::find::<3>),
    rung(56, "Bivalue universal grave", Uniqueness, bug::find),
    rung(59, "Four strong links", Chain, grouped_links::find::<4>),
    rung(63, "VWXYZ-Wing", Wing, large_wing::find::<4>),
    rung(66, "UVWXYZ-Wing", Wing, large_wing::find::<5>),
    rung(70, "W-Wing", Wing, w_wing::find),
    rung(70, "Alternating chain", Chain, alternating::find),
    rung(75, "Nishio", Forcing, nishio::find),
    rung(80, "Forcing chain", Forcing, forcing::plain),
    rung(85, "Dynamic forcing chain", Forcing, forcing::dynamic),
    rung(90, "Nested forcing chain", Forcing, forcing::nested),
];

/// The easiest step among the `allowed` techniques, for a grid that can be completed.
pub fn next_step(candidates: &Candidates, allowed: impl Fn(&Technique) -> bool) -> Option<Step> {
    LADDER.iter().filter(|technique| allowed(technique)).find_map(|each| each.find(candidates))
}
