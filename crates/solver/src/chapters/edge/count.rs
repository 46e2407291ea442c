//! Counts a puzzle's solutions, with nothing fixed: a square board's four turns are four solutions.

use super::engines::{Backtracker, Lists, Progress};
use super::order::Order;
use super::piece::{GREY, Tile};
use super::set::PieceSet;
use crate::base::job::Job;
use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};

/// About ten days of one core.
const MOST_NODES: f64 = 1e14;
const NODES_IN_A_PART: f64 = 2e6;
const MOST_PARTS: u64 = 8192;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub solutions: u64,
    pub nodes: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Count {
    set: PieceSet,
    /// The piece held in the top left corner, so that each solution found stands for four.
    corner: Option<Tile>,
    parts: u64,
}

impl Count {
    /// The quick way: scans along the shorter side, and holds one corner of a square.
    pub fn solutions(set: &PieceSet) -> Result<Self, String> {
        let shape = set.shape();
        let set = if shape.width > shape.height { set.on_its_side() } else { set.clone() };
        let corner = set.tiles().find(|&tile| shape.width == shape.height && set.suits(tile, 0));
        Self::new(set, corner)
    }

    /// The whole tree of a row scan, whose nodes can be compared with published counts.
    pub fn row_scan(set: &PieceSet) -> Result<Self, String> {
        Self::new(set.clone(), None)
    }

    fn new(set: PieceSet, corner: Option<Tile>) -> Result<Self, String> {
        let nodes = estimate_nodes(&set);
        if nodes > MOST_NODES {
            return Err(format!(
                "this {} board is too large to count: it would take over 10^14 placements",
                set.shape()
            ));
        }
        Ok(Self { set, corner, parts: ((nodes / NODES_IN_A_PART) as u64).clamp(1, MOST_PARTS) })
    }
}

/// Knuth's estimate of a row scan's tree: walk down it at random, and multiply the choices met.
fn estimate_nodes(set: &PieceSet) -> f64 {
    const WALKS: usize = 2000;
    let (shape, mut rng) = (set.shape(), Rng::new(0));
    let lists = Lists::new(set, &mut rng);
    let mut total = 0.0;
    for _ in 0..WALKS {
        let (mut used, mut tops) = (vec![false; shape.cells()], vec![GREY; shape.width]);
        let (mut left, mut boards) = (GREY, 1.0);
        for cell in 0..shape.cells() {
            let top = &mut tops[cell % shape.width];
            let fitting = lists.fitting(cell, *top, left).iter();
            let free: Vec<_> = fitting.filter(|entry| !used[usize::from(entry.piece)]).collect();
            let Some(entry) = free.get(rng.below(free.len())) else {
                break;
            };
            boards *= free.len() as f64;
            total += boards;
            used[usize::from(entry.piece)] = true;
            (*top, left) = (entry.bottom, entry.right);
        }
    }
    total / WALKS as f64
}

/// The tree, cut at one depth into branches that the parts share out.
pub struct Branches {
    search: Backtracker,
    openings: Vec<Vec<Tile>>,
    /// The nodes down to the cut.
    trunk: u64,
}

impl Job for Count {
    const NAME: &'static str = "edge-count";
    type Scratch = Branches;
    type Part = Tally;
    type Output = Tally;

    fn parts(&self) -> u64 {
        self.parts
    }

    fn prepare(&self) -> Branches {
        let shape = self.set.shape();
        let mut search = Backtracker::new(&self.set, &Order::Rows.cells(shape), &mut Rng::new(0));
        let mut openings = vec![Vec::from_iter(self.corner)];
        // Several branches to a part even out their sizes.
        for depth in openings[0].len() + 1..shape.cells() {
            if openings.len() as u64 >= 4 * self.parts {
                break;
            }
            for opening in std::mem::take(&mut openings) {
                search.restart(&opening, depth);
                while search.run(u64::MAX) == Progress::Found {
                    openings.push(search.path());
                }
            }
        }
        Branches { trunk: search.nodes(), search, openings }
    }

    fn run(&self, Branches { search, openings, trunk }: &mut Branches, part: u64) -> Tally {
        let (mut found, before) = (0, search.nodes());
        for opening in openings.iter().skip(part as usize).step_by(self.parts as usize) {
            search.restart(opening, self.set.shape().cells());
            found += search.count_finds();
        }
        Tally {
            solutions: found * if self.corner.is_some() { 4 } else { 1 },
            nodes: search.nodes() - before + if part == 0 { *trunk } else { 0 },
        }
    }

    fn merge(&self, tally: &mut Tally, part: Tally) {
        tally.solutions += part.solutions;
        tally.nodes += part.nodes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::engines::RowScan;
    use crate::chapters::edge::{Palette, Planted, Shape, generate, read};
    use crate::shared_data;

    #[test]
    fn owens_boards_have_their_recounted_solutions_and_nodes() {
        let Some(table) = shared_data::text("corpus/edge/counts.tsv") else {
            return;
        };
        let rows: Vec<_> = table.lines().filter(|row| row.contains("\trecounted")).collect();
        assert_eq!(rows.len(), 18);
        for row in rows {
            let fields: Vec<_> = row.split('\t').collect();
            let text = shared_data::text(&format!("corpus/edge/{}", fields[0])).unwrap();
            let set = read(&text, None).unwrap().set;
            let [solutions, nodes] = [5, 7].map(|column| fields[column].parse().unwrap());
            let tally = Count::row_scan(&set).unwrap().run_here();
            assert_eq!(tally, Tally { solutions, nodes }, "{row}");
            assert_eq!(set.warning(), None);
        }
    }

    #[test]
    fn every_way_of_counting_agrees_with_the_plain_scan() {
        for (seed, (width, height)) in (0..).zip([(2, 2), (3, 2), (4, 4), (6, 3), (3, 5), (5, 5)]) {
            let shape = Shape { width, height };
            let set = generate(shape, Palette::usual(shape), seed).unwrap().set;
            let mut plain = RowScan::new(&set, &mut Rng::new(seed));
            let expected = Tally { solutions: plain.count_finds(), nodes: plain.nodes };
            assert!(expected.solutions > 0);
            for parts in [1, 7, 500] {
                assert_eq!(Count { parts, ..Count::row_scan(&set).unwrap() }.run_here(), expected);
                let quick = Count { parts, ..Count::solutions(&set).unwrap() };
                assert_eq!(quick.run_here().solutions, expected.solutions);
            }
        }
    }

    #[test]
    fn a_count_that_would_never_end_is_refused() {
        assert!(Count::solutions(&Planted::square(16, 1).set).is_err());
        assert!(Count::solutions(&Planted::square(7, 1).set).is_ok());
    }
}
