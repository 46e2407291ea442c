//! Checks a year of daily puzzles, and prints the table in `docs/composer.md`.
//!
//! `cargo run --release -p madrigal-solver --example daily_year [FIRST-DATE [DAYS]]`

use madrigal_solver::Cell;
use madrigal_solver::compose::{has_lasting_layout, suppositions};
use madrigal_solver::daily::{Date, Deal, Pick, size};
use madrigal_solver::deconstruct::Search;
use madrigal_solver::game::Position;
use madrigal_solver::job::Job;
use madrigal_solver::ladder::{self, Climb, Hint, Level};
use madrigal_solver::puzzle::Puzzle;
use std::collections::BTreeSet;
use std::error::Error;
use std::time::Instant;

struct Day {
    puzzle: Puzzle,
    layout: Vec<Cell>,
    climb: Climb,
    milliseconds: usize,
}

fn checked_day(date: Date, level: Level) -> Day {
    let (name, start) = (format!("{date} {level}"), Instant::now());
    let dealt = Deal(Pick::Day { date, level }).run_here().dealt().expect(&name);
    let milliseconds = start.elapsed().as_millis() as usize;
    let puzzle = dealt.puzzle.unpack().expect(&name);
    assert_eq!(puzzle.geometry.size, size(level), "{name}");
    let layout = puzzle.geometry.boxes_of(&dealt.solution).expect(&name);
    let solutions = Search::new(&puzzle).expect(&name).take(2).map(|it| it.filling());
    assert_eq!(solutions.collect::<Vec<_>>(), [dealt.solution], "{name}");
    let climb = ladder::climb(&puzzle, level);
    assert!(climb.is_finished, "{name} is too hard");
    for easier in Level::ALL.into_iter().filter(|&easier| easier < level) {
        assert!(!ladder::climb(&puzzle, easier).is_finished, "{name} is too easy");
    }
    Day { puzzle, layout, climb, milliseconds }
}

fn checked_days(first: Date, count: i32, level: Level) -> Vec<Day> {
    let mut days: Vec<Day> = Vec::new();
    for date in (0..count).filter_map(|later| first.plus(later)) {
        let day = checked_day(date, level);
        assert!(days.iter().all(|it| !it.puzzle.plays_as(&day.puzzle)), "{date} {level} repeats");
        let yesterday = days.last().map(|it| &it.layout);
        assert_ne!(yesterday, Some(&day.layout), "{date} {level} has the same layout again");
        days.push(day);
    }
    days
}

fn steps_in_first_hint(day: &Day) -> usize {
    match ladder::hint(&Position::new(day.puzzle.clone()), None) {
        Hint::Steps(steps) => steps.iter().map(|step| 1 + step.working.len()).sum(),
        other => panic!("{} starts with {other:?}", day.puzzle.title),
    }
}

fn sorted(days: &[Day], number: impl Fn(&Day) -> usize) -> Vec<usize> {
    let mut numbers: Vec<usize> = days.iter().map(number).collect();
    numbers.sort_unstable();
    numbers
}

/// The median, then the least and the greatest.
fn spread(days: &[Day], number: impl Fn(&Day) -> usize) -> String {
    let all = sorted(days, number);
    format!("{} ({}–{})", all[all.len() / 2], all[0], all[all.len() - 1])
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let first: Date = arguments.next().as_deref().unwrap_or("2027-01-01").parse()?;
    let count = arguments.next().map_or(Ok(365), |text| text.parse::<u16>())?.max(1);
    let levels = Level::ALL.map(|level| checked_days(first, count.into(), level));
    let row = |name: &str, figure: fn(&[Day]) -> String| {
        println!("| {name} | {} |", levels.each_ref().map(|days| figure(days)).join(" | "));
    };
    println!("| | easy | medium | hard |\n|---|---|---|---|");
    row("Drawn clues", |days| spread(days, |day| day.puzzle.rules.len()));
    row("Givens and empty marks", |days| spread(days, |day| day.puzzle.clues.len()));
    row("Steps", |days| spread(days, |day| day.climb.steps.len()));
    row("Steps in the first hint", |days| spread(days, steps_in_first_hint));
    row("Suppositions", |days| spread(days, |day| suppositions(&day.climb)));
    row("Boxes not settled in the first fifth of the steps", |days| {
        let lasting = days.iter().filter(|day| has_lasting_layout(&day.climb)).count();
        format!("{}%", 100 * lasting / days.len())
    });
    row("Different layouts", |days| {
        days.iter().map(|day| &day.layout).collect::<BTreeSet<_>>().len().to_string()
    });
    row("Time to deal on one core, 95th percentile", |days| {
        format!("{} ms", sorted(days, |day| day.milliseconds)[days.len() * 95 / 100])
    });
    Ok(())
}

#[test]
fn a_week_of_puzzles_are_unique_new_and_of_their_levels() {
    for level in Level::ALL {
        // It crosses from negative day numbers to positive ones.
        let days = checked_days("1969-12-28".parse().unwrap(), 7, level);
        assert!(days.iter().filter(|day| has_lasting_layout(&day.climb)).count() >= 6);
    }
}
