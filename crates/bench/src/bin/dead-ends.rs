//! The edge-matching engines and experiments, on one thread.

use madrigal_bench::Race;
use madrigal_solver::edge::engines::{Backtracker, Ranking, RowScan};
use madrigal_solver::edge::lab::{EXPERIMENTS, Study};
use madrigal_solver::edge::{Engine, EngineJob, Order, Planted};
use madrigal_solver::job::Job;
use madrigal_solver::rng::Rng;
use std::time::Instant;

const SEEDS: [u64; 5] = [1, 2, 3, 4, 5];
const NODES: u64 = 5_000_000;

fn main() {
    let sets = SEEDS.map(|seed| Planted::square(16, seed).set);

    let rates = Race::new("Row scan of five 16×16 boards", NODES * 5, "placements")
        .enter("madrigal", || {
            let nodes = sets.iter().map(|set| {
                let cells = Order::Rows.cells(set.shape());
                let mut search = Backtracker::new(set, &cells, &mut Rng::new(1));
                search.run(NODES);
                search.nodes()
            });
            nodes.sum()
        })
        .enter("plain", || {
            let nodes = sets.iter().map(|set| {
                let mut scan = RowScan::new(set, &mut Rng::new(1));
                scan.run(NODES);
                scan.nodes
            });
            nodes.sum()
        })
        .run();
    println!("{rates}\n{}\n", rates.lead_over("plain", 1.2));

    let (start, mut scores) = (Instant::now(), Vec::new());
    for (set, seed) in sets.into_iter().zip(SEEDS) {
        let engine = Engine::Beam { order: Order::Comb, width: 10_000, ranking: Ranking::Outlook };
        scores.push(EngineJob { set, engine, seed }.run_here().score.matched);
    }
    scores.sort();
    let seconds = start.elapsed().as_secs_f64() / 5.0;
    println!("Beam of 10,000: {scores:?} of 480, {seconds:.2} s each (target: median 455)\n");

    for (at, experiment) in EXPERIMENTS.iter().enumerate() {
        let start = Instant::now();
        Study::new(at, 1).run_here();
        println!("{:<14} {:.2} s (budget 10 s)", experiment.id, start.elapsed().as_secs_f64());
    }
}
