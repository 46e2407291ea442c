//! This chapter's rows of the fact table. Every board is the one of seed 1.

use super::engines::{Ranking, Schedule};
use super::{Count, Engine, EngineJob, Order, Planted, Score, Shape, Tally};
use crate::base::job::Job;
use crate::base::words::grouped;
use crate::chapters::claim::FactList;
use crate::chapters::claim::Source::{Derived, Published};

pub(crate) fn list(table: &mut impl FactList) {
    let rules = Published("the rules of Eternity II");
    table.direct(rules.claim("edge-joins", "Joins of a solved 16×16 board", "480"), || {
        let Planted { set, solution } = Planted::square(16, 1);
        super::score(&set, &solution).map_or_else(|foul| foul.to_string(), |s| grouped(s.matched))
    });
    table.direct(rules.claim("edge-cells", "Cells of a 16×16 board", "256"), || {
        grouped(Shape::square(16).cells())
    });
    table.direct(rules.claim("edge-frame", "Cells on its rim", "60"), || {
        grouped(Shape::square(16).frame_cells())
    });
    let mut ours = |id, meaning, value, compute| {
        table.direct(Derived.claim(id, meaning, value), compute);
    };
    ours("edge-4-solutions", "Solutions of the 4×4, counting each of its turns", "28", || {
        grouped(count(4).solutions)
    });
    ours("edge-4-nodes", "Placements in a whole row scan of the 4×4", "3,804", || {
        grouped(count(4).nodes)
    });
    ours("edge-5-nodes", "Placements in a whole row scan of the 5×5", "72,884", || {
        grouped(count(5).nodes)
    });
    ours(
        "edge-deepest",
        "Cells of the 16×16 filled with no break in 20 million nodes",
        "203",
        || {
            let (order, schedule) = (Order::Rows, Schedule::default());
            grouped(search(Engine::Backtrack { order, schedule, nodes: 20_000_000 }).placed)
        },
    );
    ours(
        "edge-greedy",
        "Joins of the 16×16 matched by a beam of 1, ranked by breaks",
        "378",
        || beam(1, Ranking::Breaks),
    );
    ours("edge-beam", "Joins matched by a beam of 4,000, ranked by breaks", "457", || {
        beam(4000, Ranking::Breaks)
    });
    ours(
        "edge-outlook",
        "Joins matched by that beam when it weighs the colours left",
        "460",
        || beam(4000, Ranking::Outlook),
    );
}

fn count(side: usize) -> Tally {
    Count::row_scan(&Planted::square(side, 1).set).expect("the board is small").run_here()
}

fn search(engine: Engine) -> Score {
    EngineJob { set: Planted::square(16, 1).set, engine, seed: 1 }.run_here().score
}

fn beam(width: usize, ranking: Ranking) -> String {
    grouped(search(Engine::Beam { order: Order::Comb, width, ranking }).matched)
}
