//! Runs an engine as a job that shows its board as it goes, with the scorer checking each one.

use super::engines::{Backtracker, Beam, Progress, Ranking, Repair, RowScan, Schedule};
use super::order::Order;
use super::piece::Board;
use super::score::{Foul, Score, score};
use super::set::PieceSet;
use crate::base::job::Job;
use crate::base::rng::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Engine {
    Backtrack {
        order: Order,
        schedule: Schedule,
        nodes: u64,
    },
    Beam {
        order: Order,
        width: usize,
        ranking: Ranking,
    },
    /// An empty `start` stands for an empty board.
    Repair {
        start: Board,
        nodes: u64,
    },
    /// The baseline that the backtracker is measured against. It keeps no record of its depth.
    Plain {
        nodes: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineJob {
    pub set: PieceSet,
    pub engine: Engine,
    pub seed: u64,
}

/// What an engine claims after a part.
#[derive(Serialize, Deserialize)]
pub struct Report {
    now: Board,
    best: Board,
    nodes: u64,
    exhausted: bool,
}

/// What the scorer has accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EngineResult {
    pub now: Board,
    /// The fullest board, and of those the one with most joins.
    pub best: Board,
    pub score: Score,
    pub nodes: u64,
    /// Whether the whole tree was searched.
    pub exhausted: bool,
    /// Why a board was thrown out, which ends the search. Only a bug in an engine can cause it.
    pub foul: Option<Foul>,
}

pub enum Running {
    Backtrack(Backtracker),
    Beam(Beam),
    Repair(Repair),
    Plain(Box<RowScan>),
}

impl EngineJob {
    /// The work in all and in one part: nodes, or for a beam cells.
    fn work(&self) -> (u64, u64) {
        match self.engine {
            Engine::Backtrack { schedule, nodes, .. } if schedule.breaks > 0 => (nodes, 500_000),
            Engine::Backtrack { nodes, .. } | Engine::Plain { nodes } => (nodes, 2_000_000),
            Engine::Repair { nodes, .. } => (nodes, 250_000),
            Engine::Beam { width, .. } => {
                (self.set.shape().cells() as u64, (60_000 / width.max(1) as u64).max(1))
            }
        }
    }

    /// Goes on after a full board, for one with fewer breaks.
    fn backtrack(&self, search: &mut Backtracker, budget: u64) -> Report {
        let (stop, mut full) = (search.nodes() + budget, None);
        let exhausted = loop {
            match search.run(stop - search.nodes()) {
                Progress::Found => {
                    let board = full.insert(search.board());
                    match score(&self.set, board).map_or(0, |score| score.breaks.len()) {
                        0 => break false,
                        breaks => search.tighten(breaks - 1),
                    }
                }
                progress => break progress == Progress::Exhausted,
            }
        };
        let best = full.unwrap_or_else(|| search.deepest());
        Report { now: search.board(), best, nodes: search.nodes(), exhausted }
    }
}

impl Job for EngineJob {
    const NAME: &'static str = "edge-search";
    const SEQUENTIAL: bool = true;
    type Scratch = Running;
    type Part = Report;
    type Output = EngineResult;

    fn parts(&self) -> u64 {
        let (all, each) = self.work();
        all.div_ceil(each).max(1)
    }

    fn prepare(&self) -> Running {
        let (set, shape, rng) = (&self.set, self.set.shape(), &mut Rng::new(self.seed));
        match self.engine {
            Engine::Backtrack { order, schedule, .. } => {
                Running::Backtrack(Backtracker::allowing(set, &order.cells(shape), schedule, rng))
            }
            Engine::Beam { order, width, ranking } => {
                Running::Beam(Beam::new(set, &[], &order.cells(shape), width, ranking, rng))
            }
            Engine::Repair { ref start, nodes } => {
                Running::Repair(Repair::new(set, start, nodes, rng))
            }
            Engine::Plain { .. } => Running::Plain(Box::new(RowScan::new(set, rng))),
        }
    }

    fn run(&self, running: &mut Running, part: u64) -> Report {
        let (all, each) = self.work();
        let budget = each.min(all - part * each);
        let (now, best, nodes) = match running {
            Running::Backtrack(search) => return self.backtrack(search, budget),
            Running::Beam(beam) => {
                (0..budget).for_each(|_| beam.step());
                (beam.best(), beam.best(), beam.nodes())
            }
            Running::Repair(repair) => {
                repair.run(budget);
                (repair.board(), repair.best(), repair.nodes())
            }
            Running::Plain(scan) => {
                let exhausted = scan.run(budget) == Progress::Exhausted;
                return Report {
                    now: scan.board(),
                    best: scan.board(),
                    nodes: scan.nodes,
                    exhausted,
                };
            }
        };
        Report { now, best, nodes, exhausted: false }
    }

    fn merge(&self, findings: &mut EngineResult, report: Report) {
        match score(&self.set, &report.now).and_then(|_| score(&self.set, &report.best)) {
            Ok(score) => {
                let rank = |score: &Score| (score.placed, score.matched);
                if rank(&score) >= rank(&findings.score) {
                    (findings.best, findings.score) = (report.best, score);
                }
                (findings.now, findings.nodes) = (report.now, report.nodes);
                findings.exhausted = report.exhausted;
            }
            Err(foul) => findings.foul = Some(foul),
        }
    }

    fn is_settled(&self, findings: &EngineResult) -> bool {
        findings.score.solved || findings.exhausted || findings.foul.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::edge::Planted;

    fn search(side: usize, engine: Engine) -> EngineJob {
        EngineJob { set: Planted::square(side, 2).set, engine, seed: 1 }
    }

    #[test]
    fn a_board_that_uses_a_piece_twice_is_thrown_out() {
        let job = search(4, Engine::Plain { nodes: 1 });
        let mut board = Planted::square(4, 2).solution;
        board[5] = board[6];
        let mut findings = EngineResult::default();
        job.merge(
            &mut findings,
            Report { now: vec![None; 16], best: board, nodes: 1, exhausted: false },
        );
        assert!(matches!(findings.foul, Some(Foul::UsedTwice(_))));
        assert!(findings.best.is_empty() && job.is_settled(&findings));
    }

    #[test]
    fn the_plain_scan_ends_on_a_solution_or_says_that_there_is_none() {
        let engine = Engine::Plain { nodes: 10_000_000 };
        assert!(search(4, engine.clone()).run_here().score.solved);
        let set =
            crate::chapters::edge::read("0 0 1 2\n0 0 2 1\n0 0 3 4\n0 0 4 3", None).unwrap().set;
        let findings = EngineJob { set, engine, seed: 1 }.run_here();
        assert!(findings.exhausted && !findings.score.solved);
    }

    #[test]
    fn a_search_stops_at_a_solution_or_at_its_budget() {
        let backtrack = |breaks, nodes| Engine::Backtrack {
            order: Order::Rows,
            schedule: Schedule { breaks, from: 10 },
            nodes,
        };
        for breaks in [0, 3] {
            let findings = search(5, backtrack(breaks, u64::MAX)).run_here();
            assert!(findings.score.solved && findings.foul.is_none());
        }
        assert_eq!(search(16, backtrack(0, 2_000_001)).run_here().nodes, 2_000_001);
        assert_eq!(search(16, Engine::Plain { nodes: 999 }).run_here().nodes, 999);
    }
}
