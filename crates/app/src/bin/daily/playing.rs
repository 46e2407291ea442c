//! One puzzle on its board, with what it teaches or asks above it, and its fellows below.

use crate::course::{course, guided_madrigal};
use crate::day::{STILL_TO_COME, levels};
use crate::state::{State, link_to};
use leptos::prelude::*;
use madrigal_app::board::Host;
use madrigal_app::browser::{fragment, site_url};
use madrigal_app::daily::{DailyBoard, Setting, has_game};
use madrigal_app::remount::{remount, remount_on};
use madrigal_app::widgets::{Icon, icons};
use madrigal_solver::daily::course::LESSONS;
use madrigal_solver::daily::{Date, Outcome, Pick, Wanted, level_title, size};
use madrigal_solver::puzzle::Puzzle;
use madrigal_solver::words::counted;
use std::sync::Arc;

pub fn playing(state: State, pick: Pick) -> AnyView {
    let has_begun = RwSignal::new(has_game(pick));
    // Once play begins the address names the date, so a reload after midnight finds this game.
    Effect::new(move || {
        if has_begun.get() && state.wanted.get() == Wanted::Puzzle(pick) {
            fragment::replace(&pick.fragment());
        }
    });
    let on_change = move |_| {
        if !has_begun.get_untracked() {
            has_begun.set(true);
            state.stored.notify();
        }
    };
    let host = Host {
        page: site_url("play/"),
        on_change: Some(Callback::new(on_change)),
        on_solved: Some(Callback::new(move |_| state.stored.notify())),
        ..Host::default()
    };
    let outcome = RwSignal::new(None);
    let setting = Setting {
        heading: (move || heading(pick)).into(),
        intro: Arc::new(move |puzzle| intro(state, pick, puzzle, outcome)),
        onward: (move || remount(move || onward(state, pick))).into(),
        outcome,
    };
    let (size, fellows) = match pick {
        Pick::Lesson(index) => (LESSONS[index].size, course(state)),
        Pick::Day { date, level } => (size(level), rest_of_day(state, date)),
    };
    let is_early = move || matches!(pick, Pick::Day { date, .. } if date > state.today.get());
    let early =
        |is_early: bool| is_early.then(|| view! { <p class="notice blue">{STILL_TO_COME}</p> });
    let opened_on = state.today.get_untracked();
    let new_day = move |today: Date| {
        (today > opened_on).then(|| {
            view! { <p class="notice green">"A new day has begun. " <a href="#">"See today’s puzzles"</a></p> }
        })
    };
    view! {
        <div class="playing" class:small={size < 9}>
            <h2 class="sheet-title">{pick.caption()}</h2>
            {remount_on(is_early, early)}
            <div class="table-top">
                <DailyBoard pick host setting />
                <div aria-live="polite">{remount_on(move || state.today.get(), new_day)}</div>
            </div>
            {fellows}
        </div>
    }
    .into_any()
}

fn heading(pick: Pick) -> impl IntoView {
    let (title, detail) = match pick {
        Pick::Lesson(index) => (format!("Lesson {}", index + 1), format!("of {}", LESSONS.len())),
        Pick::Day { date, level } => (level_title(level).into(), date.in_words()),
    };
    view! {
        <a class="way-back" href="#">
            <Icon path=icons::BACK />
            <span class="unseen">"Back to all puzzles from "</span>
            <span class="entry-name"><strong>{title}</strong> " " <span>{detail}</span></span>
        </a>
    }
}

/// The lesson's idea or the day's rules. A win's words lie over them, so that nothing moves.
fn intro(state: State, pick: Pick, puzzle: &Puzzle, outcome: RwSignal<Option<Outcome>>) -> AnyView {
    let titled = |title: &'static str, words: String| {
        view! { <strong>{title} "."</strong> " " {words} " " }
    };
    let (class, parts) = match pick {
        Pick::Lesson(index) => {
            ("idea", vec![titled(LESSONS[index].title, LESSONS[index].idea.into())])
        }
        Pick::Day { .. } => (
            "idea of-clues",
            puzzle.legend().into_iter().map(|it| titled(it.name, it.words)).collect(),
        ),
    };
    let ends_course = pick == Pick::Lesson(LESSONS.len() - 1);
    let cheer = move || match pick {
        _ if outcome.read().is_none() => "",
        Pick::Day { date, .. } if state.progress.read().has_finished_day(date) => {
            "You have solved all three! "
        }
        _ if ends_course => "You have finished the course! ",
        _ => "",
    };
    let result = move || {
        let outcome = outcome.get()?;
        let streak = state.progress.read().streak(state.today.get());
        let more = match outcome.is_on_the_day(pick) && streak.current > 0 {
            true => format!("\nYour streak is {}.", counted(streak.current, "day", "days")),
            false if ends_course => "\nMadrigal is a harder puzzle, with rules of its own.".into(),
            false => String::new(),
        };
        Some(format!("Your result is {}.{more}", outcome.in_words()))
    };
    view! {
        <div class="daily-intro">
            <p class=class>{parts}</p>
            <p class="result" aria-live="polite"><strong>{cheer}</strong> <span>{result}</span></p>
        </div>
    }
    .into_any()
}

fn onward(state: State, pick: Pick) -> AnyView {
    let next = state.progress.read().after(pick, state.today.get());
    let (label, address) = match (pick, next) {
        (Pick::Lesson(_), None) => {
            return view! {
                <a class="button primary" href="#">"Today’s puzzles"</a>
                <a class="button" href=guided_madrigal()>"Try Madrigal"</a>
            }
            .into_any();
        }
        (_, None) => ("Play an earlier day".into(), "#".into()),
        (_, Some(next @ Pick::Lesson(_))) => ("Next lesson".into(), link_to(next)),
        (Pick::Day { date: own, .. }, Some(next @ Pick::Day { date, level })) if own == date => {
            (format!("Play {level}"), link_to(next))
        }
        (_, Some(next @ Pick::Day { level, .. })) => {
            (format!("Play today’s {level}"), link_to(next))
        }
    };
    view! { <a class="button primary" href=address>{label}</a> }.into_any()
}

fn rest_of_day(state: State, date: Date) -> AnyView {
    view! {
        <section class="day">
            <h2>{date.with_weekday()}</h2>
            {levels(state, date)}
            <p class="note" hidden=move || !state.progress.read().is_newcomer()>
                "Is this kind of puzzle new to you? " <a href=link_to(Pick::Lesson(0))>"Take the course"</a> "."
            </p>
        </section>
    }
    .into_any()
}
