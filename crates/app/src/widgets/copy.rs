//! A button that copies text.

use super::icons::{self, Icon};
use crate::browser;
use leptos::prelude::*;
use std::time::Duration;

/// Where the clipboard is forbidden, it shows the text for the reader to copy.
#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Callback<(), String>,
    /// Whether the text is yet to come.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
) -> impl IntoView {
    let (is_copied, uncopied) = (RwSignal::new(false), RwSignal::new(None));
    let copy = move |_| {
        let text = text.run(());
        // Copying nothing would only blank the clipboard.
        if text.is_empty() {
            return;
        }
        leptos::task::spawn_local(async move {
            let has_copied = browser::copy(&text).await;
            is_copied.try_set(has_copied);
            uncopied.try_set((!has_copied).then_some(text));
            set_timeout(move || _ = is_copied.try_set(false), Duration::from_secs(2));
        });
    };
    let path = Signal::derive(move || if is_copied.get() { icons::TICK } else { icons::COPY });
    let by_hand = |text: String| {
        view! {
            <textarea readonly="true" rows="3" aria-label="The browser would not copy this: copy it from here">
                {text}
            </textarea>
        }
    };
    view! {
        <button type="button" disabled=move || disabled.is_some_and(|it| it.get()) on:click=copy>
            <Icon path />
            <span class="copy-label" class:copied=is_copied><span>{label}</span></span>
        </button>
        <span class="unseen" aria-live="polite">{move || is_copied.get().then_some("Copied")}</span>
        {move || uncopied.get().map(by_hand)}
    }
}
