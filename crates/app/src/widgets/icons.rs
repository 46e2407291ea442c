//! Line icons, as paths in a 24×24 square.

use leptos::prelude::*;

pub const PLAY: &str = "M7 4.5v15l12-7.5z";
pub const PAUSE: &str = "M8 5v14M16 5v14";
pub const FIRST: &str = "M6 5v14M18 5l-7 7 7 7";
pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const TICK: &str = "M5 13l4.5 4.5L19 7";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const DOWNLOAD: &str = "M12 4v11M7 10l5 5 5-5M5 20h14";

/// Decoration: the control around it carries the name.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || path.get() />
        </svg>
    }
}
