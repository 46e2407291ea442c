//! The player's own notes, and the steps that hints gave in words.

use super::LiveGame;
use leptos::html::Textarea;
use leptos::prelude::*;
use madrigal_solver::game::LONGEST_NOTES;

#[component]
pub(super) fn Notes(game: LiveGame) -> impl IntoView {
    let write = move |event| {
        let notes = event_target_value(&event).chars().take(LONGEST_NOTES).collect();
        game.change(|record| record.notes = notes);
    };
    let area = NodeRef::<Textarea>::new();
    let notes = Memo::new(move |_| game.record.read().notes.clone());
    Effect::new(move || {
        let notes = notes.get();
        // Writing back what was just typed would move the caret.
        if let Some(area) = area.get().filter(|area| area.value() != notes) {
            area.set_value(&notes);
        }
    });
    let learnt = Memo::new(move |_| game.now().read().learnt().to_vec());
    let findings = move || {
        learnt.get().into_iter().map(|step| view! { <li>{step.finding()}</li> }).collect_view()
    };
    view! {
        <div class="board-notes">
            <textarea
                rows="2"
                aria-label="Notes"
                placeholder="Notes"
                maxlength=LONGEST_NOTES
                node_ref=area
                on:input=write
            />
            <ul aria-label="From hints">{findings}</ul>
        </div>
    }
}
