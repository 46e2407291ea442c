//! This chapter's rows of the fact table. Every board is the one of seed 1.

use super::engines::{Ranking, Schedule};
use super::{Count, Engine, EngineJob, Order, Planted, Score, Shape, Tally};
use crate::base::job::Job;
use crate::base::words::grouped;
use crate::chapters::claim::{FactList, Source, facts};

const RULES: Source = Source::Published("the rules of Eternity II");
const OURS: Source = Source::Derived;

pub(crate) fn list(table: &mut impl FactList) {
    facts! { table;
        RULES "edge-joins": "Joins of a solved 16×16 board",
            "480" => {
                let Planted { set, solution } = Planted::square(16, 1);
                super::score(&set, &solution)
                    .map_or_else(|foul| foul.to_string(), |s| grouped(s.matched))
            };
        RULES "edge-cells": "Cells of a 16×16 board",
            "256" => grouped(Shape::square(16).cells());
        RULES "edge-frame": "Cells on its rim",
            "60" => grouped(Shape::square(16).frame_cells());
        OURS "edge-4-solutions": "Solutions of the 4×4, counting each of its turns",
            "28" => grouped(count(4).solutions);
        OURS "edge-4-nodes": "Placements in a whole row scan of the 4×4",
            "3,804" => grouped(count(4).nodes);
        OURS "edge-5-nodes": "Placements in a whole row scan of the 5×5",
            "72,884" => grouped(count(5).nodes);
        OURS "edge-deepest": "Cells of the 16×16 filled with no break in 20 million nodes",
            "203" => {
                let (order, schedule) = (Order::Rows, Schedule::default());
                grouped(search(Engine::Backtrack { order, schedule, nodes: 20_000_000 }).placed)
            };
        OURS "edge-greedy": "Joins of the 16×16 matched by a beam of 1, ranked by breaks",
            "378" => beam(1, Ranking::Breaks);
        OURS "edge-beam": "Joins matched by a beam of 4,000, ranked by breaks",
            "457" => beam(4000, Ranking::Breaks);
        OURS "edge-outlook": "Joins matched by that beam when it weighs the colours left",
            "460" => beam(4000, Ranking::Outlook);
    }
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
