//! What a reader arrives at: a day's three puzzles, the course and the calendar.

use crate::calendar::calendar;
use crate::course::{course, invitation};
use crate::day::{STILL_TO_COME, levels};
use crate::state::{State, link_to};
use leptos::prelude::*;
use madrigal_app::remount::{remount, remount_on};
use madrigal_solver::daily::{Date, Streak, Wanted, theme};
use madrigal_solver::words::counted;

pub fn overview(state: State) -> AnyView {
    let date = Memo::new(move |_| match state.wanted.get() {
        Wanted::Day(Some(date)) => date,
        _ => state.today.get(),
    });
    // The course leads until it is done with, and then the calendar does.
    let (course, calendar) = (course(state), calendar(state, date));
    let is_learning = state.progress.read_untracked().lesson_due().is_some();
    let sections = if is_learning { [course, calendar] } else { [calendar, course] };
    view! {
        <div class="overview">
            <section class="day">{remount(move || day(state, date.get()))}</section>
            {sections}
        </div>
    }
    .into_any()
}

fn day(state: State, date: Date) -> AnyView {
    let today = state.today.get();
    let kicker = if date == today { "Today’s puzzles" } else { "Daily puzzles" };
    let mut title = date.with_weekday();
    if date.year() != today.year() {
        title += &format!(" {}", date.year());
    }
    let all_solved = |is_so: bool| {
        is_so.then(|| view! { <p class="notice green">"You have solved all three of this day’s puzzles."</p> })
    };
    let lead = match date == today {
        true => remount(move || way_in(state)),
        false => view! {
            <p class="notice blue">
                {if date > today { STILL_TO_COME } else { "An earlier day adds nothing to a streak." }}
                " " <a href="#">"Go to today"</a>
            </p>
        }
        .into_any(),
    };
    view! {
        <p class="kicker">{kicker}</p>
        <h2>{title}</h2>
        <p class="pitch">"Sudoku in which the boxes are hidden. Find them, and fill them."</p>
        {lead}
        <p>"Clues of the day: " <strong>{theme(date)}</strong></p>
        {levels(state, date)}
        {remount_on(move || state.progress.read().has_finished_day(date), all_solved)}
        <p class="streak">{move || streak_line(state.progress.read().streak(today))}</p>
    }
    .into_any()
}

/// A game to finish, or else the lesson that is due.
fn way_in(state: State) -> AnyView {
    let progress = state.progress.read();
    match progress.unfinished(state.today.get()) {
        Some(pick) => view! {
            <p class="notice">"You have a game to finish: " <a href=link_to(pick)>{pick.caption()}</a></p>
        }
        .into_any(),
        None => progress.lesson_due().map(invitation).into_any(),
    }
}

fn streak_line(Streak { current, best, has_today }: Streak) -> String {
    let [days, most] = [current, best].map(|days| counted(days, "day", "days"));
    let record = format!("Best: {most}.").replace(' ', "\u{a0}");
    match (current, best) {
        (_, 0) => "Solve one on its own day to start a streak.".into(),
        (0, _) => format!("Solve one today to start a new streak. {record}"),
        _ if has_today => format!("Streak: {days}. Solve one tomorrow to keep it. {record}"),
        _ => format!("Streak: {days}. Solve one today to keep it. {record}"),
    }
}
