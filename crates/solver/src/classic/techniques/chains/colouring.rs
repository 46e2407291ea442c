//! Colouring: cells joined by one digit's strong links take two colours, and one colour is right.

use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::cells_in_words;
use crate::classic::techniques::{Candidate, Candidates, Link, Role};
use crate::classic::units::{Unit, peers};
use crate::{CellSet, Digit};

pub fn find(candidates: &Candidates) -> Option<Finding> {
    Digit::all().find_map(|digit| {
        let mut coloured = CellSet::EMPTY;
        candidates.places(digit).iter().find_map(|start| {
            if coloured.contains(start) {
                return None;
            }
            let (colours, links) = colour_from(candidates, Candidate::new(start, digit));
            coloured |= colours[0] | colours[1];
            conclude(candidates, digit, colours).map(|finding| finding.links(links))
        })
    })
}

fn colour_from(candidates: &Candidates, start: Candidate) -> ([CellSet; 2], Vec<Link>) {
    let mut colours = [CellSet::only(start.cell), CellSet::EMPTY];
    let (mut links, mut to_visit) = (Vec::new(), vec![(start, 0)]);
    while let Some((from, colour)) = to_visit.pop() {
        let places = Unit::through(from.cell).map(|unit| candidates.places_in(unit, from.digit));
        for pair in places.into_iter().filter(|places| places.len() == 2) {
            for to in Candidate::each(pair - colours[0] - colours[1], from.digit) {
                colours[1 - colour].insert(to.cell);
                links.push(Link { from, to, strong: true });
                to_visit.push((to, 1 - colour));
            }
        }
    }
    (colours, links)
}

fn conclude(candidates: &Candidates, digit: Digit, colours: [CellSet; 2]) -> Option<Finding> {
    let seen =
        colours.map(|cells| cells.iter().fold(CellSet::EMPTY, |all, cell| all | peers(cell)));
    let (wrong, reason) = match (0..2).find(|&colour| seen[colour].intersects(colours[colour])) {
        Some(colour) => {
            (colours[colour], "Two cells of one colour see each other, so that colour is wrong.")
        }
        None => (
            candidates.places(digit) & seen[0] & seen[1],
            "A cell that sees both colours loses either way.",
        ),
    };
    let finding = Finding::removing(Candidate::each(wrong, digit).collect())?
        .marking(Role::On, Candidate::each(colours[0], digit))
        .marking(Role::Off, Candidate::each(colours[1], digit))
        .nudge(format!("Where a unit has two places for {digit}, give them opposite colours."))
        .pattern(format!(
            "Either {digit} is in {}, or it is in {}.",
            cells_in_words(colours[0], "and"),
            cells_in_words(colours[1], "and")
        ))
        .reason(reason);
    Some(finding)
}
