//! The search for short chains on one digit, which several techniques share.
//!
//! Each link is a unit in which the digit has two places. In a *grouped* link a place may be up
//! to three cells, where a box crosses a line.

use crate::base::words::{joined, listed};
use crate::classic::techniques::candidates::common_peers;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{a, cells_in_words};
use crate::classic::techniques::{Candidate, Candidates, Role};
use crate::classic::units::Unit;
use crate::{CellSet, Digit};

/// Two links without groups, whose units have that `shape`.
pub fn two_links(candidates: &Candidates, shape: fn([Unit; 2]) -> bool) -> Option<Finding> {
    search(candidates, 2, false, &|chain| shape([chain[0].unit, chain[1].unit]))
}

/// So many links in any units.
pub fn any_links(candidates: &Candidates, length: usize, groups: bool) -> Option<Finding> {
    search(candidates, length, groups, &|_| true)
}

/// In `unit`, the digit is in `from` or in `to`.
#[derive(Clone, Copy)]
struct StrongLink {
    unit: Unit,
    from: CellSet,
    to: CellSet,
    /// The cells that lose the digit if it is in `to`.
    reach: CellSet,
}

type ChainFilter<'a> = &'a dyn Fn(&[StrongLink]) -> bool;

fn search(
    candidates: &Candidates,
    length: usize,
    groups: bool,
    shape: ChainFilter,
) -> Option<Finding> {
    Digit::all().find_map(|digit| {
        let links = strong_links(candidates, digit, groups);
        let search = ChainSearch { candidates, digit, links: &links, length, shape };
        links.iter().find_map(|&first| search.extend(&mut vec![first]))
    })
}

/// Every strong link on the digit, once in each direction.
fn strong_links(candidates: &Candidates, digit: Digit, groups: bool) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for unit in Unit::all() {
        let places = candidates.places_in(unit, digit);
        let split = match places.len() {
            2 => places.iter().next().map(CellSet::only),
            3..=6 if groups => split_in_two(unit, places),
            _ => None,
        };
        if let Some(part) = split {
            for (from, to) in [(part, places - part), (places - part, part)] {
                links.push(StrongLink { unit, from, to, reach: common_peers(to) });
            }
        }
    }
    links
}

/// One of two groups that make up `places`, if two are enough.
fn split_in_two(unit: Unit, places: CellSet) -> Option<CellSet> {
    let crossing = |cells: CellSet| {
        let units = cells.iter().take(1).flat_map(Unit::through);
        units.filter(move |other| (other.cells() & unit.cells()).len() == 3)
    };
    crossing(places).map(|other| other.cells() & places).find(|&part| {
        let rest = places - part;
        crossing(rest).any(|other| rest.is_subset(other.cells()))
    })
}

struct ChainSearch<'a> {
    candidates: &'a Candidates,
    digit: Digit,
    links: &'a [StrongLink],
    length: usize,
    shape: ChainFilter<'a>,
}

impl ChainSearch<'_> {
    fn extend(&self, chain: &mut Vec<StrongLink>) -> Option<Finding> {
        if chain.len() == self.length {
            return self.conclude(chain);
        }
        let reach = chain.last()?.reach;
        let used = chain.iter().fold(CellSet::EMPTY, |used, link| used | link.from | link.to);
        let fits = |link: &&StrongLink| {
            link.from.is_subset(reach) && !used.intersects(link.from | link.to)
        };
        self.links.iter().filter(fits).find_map(|&link| {
            chain.push(link);
            let found = self.extend(chain);
            chain.pop();
            found
        })
    }

    fn conclude(&self, chain: &[StrongLink]) -> Option<Finding> {
        let digit = self.digit;
        let (start, end) = (chain[0].from, chain.last()?.to);
        let mut finding = Finding::removing(self.candidates.seeing_all(start | end, digit))
            .filter(|_| (self.shape)(chain))?;
        // A line is drawn to the first cell of each group.
        let mut line = Vec::new();
        for (group, role) in
            chain.iter().flat_map(|link| [(link.from, Role::Off), (link.to, Role::On)])
        {
            let mut members = Candidate::each(group, digit);
            line.extend(members.next());
            finding = finding.cells(group).marking(role, members);
        }
        let units = || chain.iter().map(|link| link.unit);
        let turns = chain
            .iter()
            .map(|link| format!("{} has it in {}", link.unit, cells_in_words(link.to, "or")));
        let finding = finding
            .within(units())
            .chain(&line)
            .nudge(format!("Look at where {digit} can go in {}.", listed(units(), "and")))
            .pattern(format!(
                "If {digit} is not in {}, then {}.",
                cells_in_words(start, "or"),
                joined(turns, ", so ")
            ))
            .reason(format!(
                "There is {} in {}, and a cell that sees each of them cannot be one.",
                a(digit),
                cells_in_words(start | end, "or")
            ));
        Some(finding)
    }
}
