//! Alternating chain: strong and weak links by turns, strong at both ends. One end is right.

use super::link_graph::LinkGraph;
use crate::base::words::joined;
use crate::classic::techniques::finding::Finding;
use crate::classic::techniques::phrases::{a, name};
use crate::classic::techniques::rating::length_surcharge;
use crate::classic::techniques::{Candidate, Candidates};
use std::collections::VecDeque;

pub fn find(candidates: &Candidates) -> Option<Finding> {
    let graph = LinkGraph::new(candidates);
    let mut best: Option<Vec<Candidate>> = None;
    for &start in &graph.candidates {
        let to_beat = best.as_ref().map_or(usize::MAX, Vec::len);
        best = shortest_from(&graph, start, to_beat).or(best);
    }
    let chain = best?;
    let (first, last) = (chain[0], *chain.last()?);
    let placed = chain.iter().skip(1).step_by(2);
    let finding = Finding::removing(candidates.rivals_of_all(&[first, last]))?
        .chain(&chain)
        .surcharge(length_surcharge(chain.len()))
        .nudge(format!("Suppose that {} is not {}, and follow it.", name(first.cell), first.digit))
        .pattern(format!(
            "If {} is not {}, then {}.",
            name(first.cell),
            first.digit,
            joined(placed.map(|each| format!("{} is {}", name(each.cell), each.digit)), ", so ")
        ))
        .reason(format!(
            "There is {} or {}, and whatever clashes with both is wrong.",
            a(first),
            a(last)
        ));
    Some(finding)
}

/// A chain of fewer than `to_beat` candidates whose ends have a rival in common, breadth first.
fn shortest_from(graph: &LinkGraph, start: Candidate, to_beat: usize) -> Option<Vec<Candidate>> {
    graph.partners(start).next()?;
    // Each candidate that has been reached, with the one before it.
    let mut wrong_after = [None; Candidate::COUNT];
    let mut right_after = [None; Candidate::COUNT];
    wrong_after[start.index()] = Some(start);
    let mut queue = VecDeque::from([(start, 2)]);
    while let Some((wrong, length)) = queue.pop_front().filter(|&(_, length)| length < to_beat) {
        for right in graph.partners(wrong) {
            if right_after[right.index()].is_some() {
                continue;
            }
            right_after[right.index()] = Some(wrong);
            for &rival in graph.rivals(right) {
                if rival.is_rival_of(start) {
                    let mut chain = vec![right];
                    while chain.len() < length {
                        let before = if chain.len() % 2 == 1 { &right_after } else { &wrong_after };
                        chain.push(before[chain.last()?.index()]?);
                    }
                    chain.reverse();
                    return Some(chain);
                }
                if wrong_after[rival.index()].is_none() {
                    wrong_after[rival.index()] = Some(right);
                    queue.push_back((rival, length + 2));
                }
            }
        }
    }
    None
}
