//! `madrigal compose` and `madrigal daily`.

use crate::console::{Console, Outcome, Status};
use crate::threads::Threads;
use anyhow::Context;
use madrigal_solver::compose::{self, Kind, Request};
use madrigal_solver::daily::{Date, Deal, Pick};
use madrigal_solver::deconstruct::json;
use madrigal_solver::ladder::Level;
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::words::{joined, listed, parse_count};
use std::io;

/// Print new deconstructions, each as one line of JSON. The same seed and options give the same ones
#[derive(clap::Args)]
pub struct Compose {
    /// Any whole number
    #[arg(long, value_name = "S", value_parser = |text: &str| parse_count("The seed", text, 0..=u64::MAX))]
    seed: u64,
    /// How many puzzles to print
    #[arg(long, value_name = "N", default_value = "1", value_parser = |text: &str| parse_count("The count", text, 0..=u64::MAX))]
    count: u64,
    /// The width of the grid: 5 (with 2×2 boxes), 7 (with 2×3 boxes), or from 10 to 14
    #[arg(long, value_name = "Z")]
    size: u8,
    /// easy, medium or hard
    #[arg(long, value_name = "L", default_value_t)]
    level: Level,
    #[arg(long, value_name = "KINDS", default_value = "cage", help = kinds_help())]
    clues: String,
    #[command(flatten)]
    threads: Threads,
}

fn kinds_help() -> String {
    format!("Kinds of clue, with commas between them: {}", listed(Kind::names(), "or"))
}

impl Compose {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { seed, count, size, level, clues, threads } = self;
        let request = Request::new(size, level, &Kind::list(&clues)?)?;
        let job = compose::Compose { request, seed, count };
        let advice = Some("--count bounds it, and a large --size or a hard --level slows it");
        threads.run_watching(console, "compose", advice, &job, |puzzles, _| {
            puzzles.drain(..).try_for_each(|composed| Ok(print(console, &composed?.puzzle)?))
        })?;
        Ok(Status::Success)
    }
}

/// Print a day's puzzle, the same as on the site, as one line of JSON
#[derive(clap::Args)]
pub struct Daily {
    /// The year, the month and the day
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Date,
    /// easy, medium or hard
    #[arg(long, value_name = "L")]
    level: Level,
    #[command(flatten)]
    threads: Threads,
}

impl Daily {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { date, level, threads } = self;
        let dealing = threads.run(console, "daily", None, &Deal(Pick::Day { date, level }))?;
        let puzzle = dealing.dealt().and_then(|dealt| dealt.puzzle.unpack());
        print(
            console,
            &puzzle.with_context(|| format!("no {level} puzzle was found for {date}"))?,
        )?;
        Ok(Status::Success)
    }
}

fn print(console: &Console, puzzle: &Puzzle) -> io::Result<()> {
    let line = joined(json::write(puzzle).lines().map(str::trim), " ");
    console.write((line + "\n").as_bytes())
}
