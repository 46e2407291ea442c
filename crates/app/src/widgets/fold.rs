//! What is not a figure's point, folded away.

use leptos::prelude::*;

#[component]
pub fn Fold(
    #[prop(default = "Use your own")] summary: &'static str,
    /// Told whether it is open.
    #[prop(optional)]
    is_open: Option<RwSignal<bool>>,
    children: Children,
) -> impl IntoView {
    let toggle = move |event: web_sys::Event| {
        if let Some(is_open) = is_open {
            is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
        }
    };
    view! {
        <details class="fold" on:toggle=toggle>
            <summary>{summary}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}
