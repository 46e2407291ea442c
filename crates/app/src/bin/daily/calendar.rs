//! A month of days, each with the times of what was solved.

use crate::state::State;
use leptos::prelude::*;
use madrigal_app::browser::elements;
use madrigal_app::remount::remount_on;
use madrigal_app::widgets::{Icon, icons};
use madrigal_solver::daily::{Date, Month, Pick, Standing, WEEKDAYS};
use madrigal_solver::ladder::Level;
use madrigal_solver::words::clock_text;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// `shown` is the day whose puzzles are on the page.
pub fn calendar(state: State, shown: Memo<Date>) -> AnyView {
    let month = RwSignal::new(Month::of(shown.get_untracked()));
    Effect::new(move || month.set(Month::of(shown.get())));
    let turner =
        move |label: &'static str, icon: &'static str, turn: fn(Month) -> Option<Month>| {
            let target = move || {
                let last = Month::of(state.today.get()).max(month.get());
                turn(month.get()).filter(|&target| target <= last)
            };
            view! {
                <button
                    class="quiet square"
                    type="button"
                    aria-label=label
                    aria-disabled=move || target().is_none().to_string()
                    on:click=move |_| _ = target().map(|target| month.set(target))
                >
                    <Icon path=icon />
                </button>
            }
        };
    let weekday = |name: &'static str| view! { <th scope="col" abbr=name>{&name[..3]}</th> };
    let weeks = move |(month, today, shown, _): (Month, Date, Date, _)| {
        let cell = |date: Option<Date>| view! { <td>{date.map(|date| day(state, date, today, shown))}</td> };
        Vec::from(month.weeks().map(|week| view! { <tr>{Vec::from(week.map(cell))}</tr> }))
    };
    let drawn = move || (month.get(), state.today.get(), shown.get(), state.progress.get());
    view! {
        <section class="calendar">
            <h2>"Earlier days"</h2>
            <p class="note">
                "Choose a day to play it. Each shows your times for " <span class="term easy">"easy"</span> ", "
                <span class="term medium">"medium"</span> " and " <span class="term hard">"hard"</span>
                ", from the top. An asterisk marks a solve with hints, and dots mark a game in progress."
            </p>
            <div class="month">
                {turner("Previous month", icons::BACK, Month::previous)}
                <h3 id="month" aria-live="polite">{move || month.get().to_string()}</h3>
                {turner("Next month", icons::FORWARD, Month::next)}
            </div>
            <table aria-labelledby="month">
                <thead><tr>{Vec::from(WEEKDAYS.map(weekday))}</tr></thead>
                <tbody>{remount_on(drawn, weeks)}</tbody>
            </table>
        </section>
    }
    .into_any()
}

fn day(state: State, date: Date, today: Date, shown: Date) -> AnyView {
    let progress = state.progress.read_untracked();
    let standings = Level::ALL.map(|level| (level, progress.standing(Pick::Day { date, level })));
    if date > today && standings.iter().all(|it| it.1 == Standing::New) {
        return view! { <span class="to-come">{date.day()}</span> }.into_any();
    }
    let mark = |(level, standing): (Level, Standing)| {
        let (class, seen, heard) = match standing {
            Standing::New => (String::new(), String::new(), String::new()),
            Standing::Started => (level.name().into(), "···".into(), format!(", {level} started")),
            Standing::Solved(outcome) => {
                let time = clock_text(outcome.seconds) + if outcome.hints > 0 { "*" } else { "" };
                (
                    format!("{level} won"),
                    time,
                    format!(", {level} solved in {}", outcome.in_words()),
                )
            }
        };
        (view! { <span class=class>{seen}</span> }, heard)
    };
    let (marks, heard): (Vec<_>, String) = standings.into_iter().map(mark).unzip();
    view! {
        <a
            href=format!("#date={date}")
            class:shown=date == shown
            aria-current=(date == today).then_some("date")
            aria-label=date.with_weekday() + &heard
            on:click=move |_| state.arrive()
            on:keydown=move |event| step_from(date, &event)
        >
            <b>{date.day()}</b>
            {marks}
        </a>
    }
    .into_any()
}

/// The arrow keys move among the days of the month.
fn step_from(date: Date, event: &KeyboardEvent) {
    let days = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return,
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -7,
        "ArrowDown" => 7,
        _ => return,
    };
    event.prevent_default();
    let link = |date| elements(&format!(".calendar [href='#date={date}']")).next();
    if let Some(link) = date.plus(days).and_then(link) {
        _ = link.unchecked_into::<HtmlElement>().focus();
    }
}
