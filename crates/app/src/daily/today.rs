//! The reader's own date.

use crate::browser::every;
use leptos::prelude::*;
use madrigal_solver::daily::Date;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8)
        .unwrap_or_default()
}

/// Today, as it changes. One timer set for midnight would miss a sleep or a change of time zone.
pub fn follow_today() -> Memo<Date> {
    let ticked = Trigger::new();
    every(1000, move || ticked.notify());
    Memo::new(move |_| {
        ticked.track();
        today()
    })
}
