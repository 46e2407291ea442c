//! Facts about the Figure 10 grid, which needs 18 clues.

use super::{ARTICLE, OURS, lists};
use crate::base::rng::Rng;
use crate::base::words::{grouped, joined, listed, one_in};
use crate::chapters::claim::{FactList, Pace, facts};
use crate::chapters::seventeen::deletion::{Deletion, Deletions};
use crate::chapters::seventeen::exact::ExactEighteen;
use crate::chapters::seventeen::orders::Orders;
use crate::chapters::seventeen::rarity::Rarity;
use crate::chapters::seventeen::regions::{
    Choice, Fillings, Regions, SettlingPairs, Summary, region,
};
use crate::chapters::seventeen::samples::{FIGURE_10, formula_grid, grid, shuffled_figure_10};
use crate::chapters::seventeen::sampling::{Sampling, draw};
use crate::chapters::seventeen::spread;
use crate::classic::symmetry::line_orders;
use crate::{Cell, DigitSet, Solver};

pub fn regions(table: &mut impl FactList) {
    facts! { table;
        OURS "g18": "The Figure 10 grid: each row is the first, moved along",
            FIGURE_10 => {
                let digit = |(row, column)| (3 * row + row / 3 + column) % 9 + 1;
                joined((0..81).map(|cell| digit((cell / 9, cell % 9))), "")
            };
        OURS "regions": "Each region’s digits and settling pairs, by cell from 0",
            lists::REGIONS => joined((0..9).map(describe_region), "; ");
    }
    facts! { table, Regions, Pace::Quick, |all|
        ARTICLE "region-fillings": "Fillings of each region",
            "12" => Summary::of(all).fillings;
        ARTICLE "region-one-clue": "Fillings after any one clue, for all 81 cells",
            "4" => Summary::of(all).after_one_clue;
        ARTICLE "region-settling": "Pairs of cells that leave a region one filling",
            "9" => Summary::of(all).settling_pairs;
        ARTICLE "region-unsettled": "Fillings that the other pairs leave",
            "27 leave 2" => unsettled(all);
        ARTICLE "region-pairs": "Pairs of cells in a region",
            "36" => Summary::of(all).pairs;
        ARTICLE "region-clues": "Clues that the nine regions need between them",
            "18" => grouped(Summary::of(all).clues_needed);
        ARTICLE "choice-space": "Ways to take a settling pair in each region",
            "387,420,489" => grouped(Summary::of(all).choices);
    }
}

fn unsettled(regions: &[Fillings]) -> String {
    let others =
        regions.iter().map(|region| region.with_two_clues.iter().filter(|&&left| left != 1));
    let pairs = spread(others.clone().map(Iterator::count));
    format!("{pairs} leave {}", spread(others.flatten().copied()))
}

fn describe_region(index: usize) -> String {
    let digits: DigitSet = region(index).iter().filter_map(|c| grid(FIGURE_10).get(c)).collect();
    let pairs = SettlingPairs::default().of(index).map(|[a, b]| format!("{a}-{b}"));
    format!("{digits}: {}", joined(pairs, " "))
}

pub fn puzzles(table: &mut impl FactList) {
    facts! { table;
        ARTICLE "near-miss": "Completions of the choice 666333000",
            "516" => completions(Choice::NEAR_MISS);
        OURS "near-miss-digits": "That puzzle",
            ".........456.........123......567............891......345.........912............"
            => SettlingPairs::default().puzzle(Choice::NEAR_MISS).to_string();
        OURS "proper-18": "Completions of the choice 000111311",
            "1" => completions(Choice::PROPER);
        OURS "proper-18-digits": "That puzzle",
            "123.........789............234.....................567.456..............9......78"
            => SettlingPairs::default().puzzle(Choice::PROPER).to_string();
        OURS "proper-18-clues": "Its clues",
            "18" => grouped(SettlingPairs::default().clues(Choice::PROPER).len());
    }
    let job = Deletions::of_every_clue(SettlingPairs::default().puzzle(Choice::PROPER));
    facts! { table, job, Pace::Quick, |deletions|
        OURS "proper-18-deletions": "Its completions without each clue",
            lists::EIGHTEEN_DELETIONS => {
                let entry = |d: &Deletion| format!("{} {}", Cell::at(d.cell, 9), d.completions());
                joined(deletions.iter().map(entry), "; ")
            };
    }
}

fn completions(choice: Choice) -> String {
    grouped(Solver::new().count(&SettlingPairs::default().puzzle(choice), u64::MAX))
}

pub fn sampling(table: &mut impl FactList) {
    facts! { table;
        OURS "stream-0-output": "The first output of SplitMix64 from seed 0",
            "e220a8397b1dcdaf" => format!("{:016x}", Rng::new(0).next_u64());
        OURS "stream-17-outputs": "The first outputs of SplitMix64 from seed 17",
            "808475f02ee37363 6434ff62b4e8edd1 540d6c3702d41b8c" =>
                joined((0..3).map(|n| format!("{:016x}", Rng::skipping(17, n).next_u64())), " ");
        OURS "stream-17-draw-0": "Draw 0: choice, puzzle, completions",
            "432200050 ....567..4.......3.8........345.........912...........3.5....1....9.2.......4.... 75,814"
            => describe_draw(0);
        OURS "stream-17-draw-1": "Draw 1",
            "620347083 ..3.5....4....9.2....1........5...9..6...1...8.......73....8......9...4..12...... 301,210"
            => describe_draw(1);
        OURS "stream-17-draw-2": "Draw 2",
            "106137344 12.........6.8.........34..2...6.........1....9....5.7...6...12.78......9........ 18,859"
            => describe_draw(2);
    }
    facts! { table, Sampling { seed: 17, draws: 20_000 }, Pace::Quick, |sample|
        OURS "stream-17-short": "Proper draws among the first 20,000",
            "0" => grouped(sample.hits.len());
        ARTICLE "zero-hit-bound": "The 95% bound on the rate after those",
            "1 in 6,667" => one_in(Rarity::of(sample.hits.len() as u64, sample.draws).commonest);
    }
    facts! { table;
        ARTICLE "one-hit-interval": "The 95% interval for one hit in 2,000,000",
            "1 in 78,995,780 to 1 in 358,961" => Rarity::of(1, 2_000_000).to_string();
    }
    facts! { table, Sampling { seed: 17, draws: 2_000_000 }, Pace::Long, |sample|
        OURS "stream-17-long": "Proper draws among the first 2,000,000",
            "3" => grouped(sample.hits.len());
    }
    facts! { table, Sampling { seed: 17, draws: 20_000_000 }, Pace::Long, |sample|
        OURS "stream-17-hits": "Proper draws among the first 20,000, 2,000,000 and 20,000,000",
            "0 / 3 / 10" => {
                let below = |draws| sample.hits.partition_point(|&index| index < draws);
                joined([20_000, 2_000_000, 20_000_000].map(below), " / ")
            };
        OURS "stream-17-indices": "Their indices and choices",
            lists::PROPER_DRAWS =>
                joined(sample.hits.iter().map(|&i| format!("{i} {}", draw(17, i))), "; ");
    }
}

fn describe_draw(index: u64) -> String {
    let choice = draw(17, index);
    format!("{choice} {} {}", SettlingPairs::default().puzzle(choice), completions(choice))
}

pub fn exact(table: &mut impl FactList) {
    facts! { table, ExactEighteen, Pace::Long, |count|
        OURS "proper-choices": "Proper puzzles among all the choices",
            "189" => grouped(count.proper.len());
        OURS "proper-rate": "Their rate",
            "1 in 2,049,844" => one_in(count.one_in());
        OURS "proper-classes": "Their classes under the grid’s automorphisms, by size",
            "54, 54, 54 and 27" => listed(count.classes().iter().map(Vec::len), "and");
        OURS "proper-choice-list": "The proper choices",
            lists::PROPER_CHOICES => joined(&count.proper, " ");
    }
}

pub fn automorphisms(table: &mut impl FactList) {
    facts! { table;
        ARTICLE "positional-moves": "Moves of the cells that keep every grid valid",
            "3,359,232" => grouped(2 * line_orders::<9>(3).len().pow(2));
        OURS "formula-grid-digits": "The formula grid",
            "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
            => formula_grid().to_string();
        OURS "shuffled-grid-digits": "The shuffled Figure 10",
            "582693714693714825714825936258369471369471582471582693825936147936147258147258369"
            => shuffled_figure_10().to_string();
    }
    facts! { table, Orders::of_samples(), Pace::Quick, |orders|
        ARTICLE "g18-automorphisms": "Automorphisms of Figure 10",
            "54" => grouped(orders[0]);
        ARTICLE "formula-grid": "Automorphisms of the formula grid",
            "648" => grouped(orders[1]);
        ARTICLE "shuffled-grid": "Automorphisms of the shuffled Figure 10",
            "54" => grouped(orders[2]);
    }
}
