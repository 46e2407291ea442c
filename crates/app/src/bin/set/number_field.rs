//! The number that a dialog asks for. The dialog checks it on submitting, and says what is wrong.

use leptos::html::Input;
use leptos::prelude::*;

#[component]
pub fn NumberField(
    id: &'static str,
    /// With none, the field is hidden.
    #[prop(into)]
    label: Signal<Option<&'static str>>,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    /// The element that says what is wrong.
    problem_id: &'static str,
    input: NodeRef<Input>,
) -> impl IntoView {
    view! {
        <div class="field" hidden=move || label.read().is_none()>
            <label for=id>{move || label.get()}</label>
            <input
                id=id
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-describedby=problem_id
                node_ref=input
                prop:value=move || text.get()
                on:input=move |event| on_input.run(event_target_value(&event))
            />
        </div>
    }
}
