//! Madrigal's board, on the front page or in someone else's.

use leptos::prelude::*;
use madrigal_app::embed::{host, is_embedded};
use madrigal_app::madrigal::MadrigalBoard;

fn board() -> impl IntoView {
    let host = if is_embedded() { host("") } else { Default::default() };
    view! { <MadrigalBoard host /> }
}

fn main() {
    madrigal_app::figures! { "board" => board }
}
