//! The list: each kind under its heading, then what was deleted.

use crate::shelf::Shelf;
use crate::transfer::Transfer;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use madrigal_app::browser::site_url;
use madrigal_app::remount::remount_on;
use madrigal_app::widgets::Dialog;
use madrigal_solver::saves::{DELETED, Folder, Item, KINDS, Kind};
use madrigal_solver::words::counted;
use std::collections::BTreeSet;
use web_sys::{Element, Event};

/// A kind with more items than this starts with its folds shut.
const MOST_UNFOLDED: usize = 12;

#[component]
pub fn SavedWork() -> impl IntoView {
    let shelf = Shelf::open();
    let Shelf { kept, deleted, just_deleted, outcome, .. } = shelf;
    let in_place = Memo::new(move |_| {
        let (kept, deleted, recent) = (kept.read(), deleted.read(), just_deleted.read());
        let recent = recent.iter().filter(|&key| deleted.contains_key(key));
        kept.keys().chain(recent).cloned().collect::<BTreeSet<_>>()
    });
    let of_kind = move |kind: &'static Kind| {
        let is_of_kind =
            move |key: &String| Kind::of(key).is_some_and(|it| it.heading == kind.heading);
        let keys = Memo::new(move |_| in_place.get().into_iter().filter(is_of_kind).collect());
        view! { <Section shelf heading=kind.heading keys is_bin=false folder=kind.folder /> }
    };
    let binned = Memo::new(move |_| {
        let is_apart =
            |key: &&String| kept.read().contains_key(*key) || !in_place.read().contains(*key);
        deleted.read().keys().filter(is_apart).cloned().collect()
    });
    let erase = move |_| {
        let keys = deleted.read_untracked().keys().map(|key| format!("{DELETED}{key}")).collect();
        shelf.ask_to_erase(keys);
    };
    view! {
        <Transfer shelf />
        <p
            role="status"
            tabindex="-1"
            node_ref=shelf.status
            class:notice=move || outcome.read().is_some()
            class:red=move || matches!(outcome.get(), Some(Err(_)))
            class:green=move || matches!(outcome.get(), Some(Ok(_)))
        >
            {remount_on(move || outcome.get(), |it| it.map(|it| it.unwrap_or_else(|why| why)))}
        </p>
        <Show when=move || in_place.read().is_empty()>
            <p class="note">"Nothing is saved in this browser yet."</p>
        </Show>
        {KINDS.iter().map(of_kind).collect_view()}
        <Section shelf heading="Deleted" keys=binned is_bin=true folder=|_| None />
        <Show when=move || !deleted.read().is_empty()>
            <button type="button" class="erase" on:click=erase>"Erase what is deleted…"</button>
        </Show>
        <Dialog title="Erase for good?" open=shelf.is_asking><Erasing shelf /></Dialog>
    }
}

#[component]
fn Section(
    shelf: Shelf,
    heading: &'static str,
    keys: Memo<Vec<String>>,
    is_bin: bool,
    folder: fn(&str) -> Option<Folder>,
) -> impl IntoView {
    let folders = move || {
        let all: BTreeSet<_> = keys.read().iter().map(|key| folder(key)).collect();
        Vec::from_iter(all.into_iter().rev())
    };
    let part = move |own: Option<Folder>| {
        let is_open = RwSignal::new(keys.read_untracked().len() <= MOST_UNFOLDED);
        let keys = Memo::new(move |_| {
            Vec::from_iter(keys.get().into_iter().filter(|key| folder(key) == own))
        });
        let rows = move |label: String| {
            view! {
                <ul class="items" aria-label=label>
                    <For each=move || keys.get() key=String::clone let:key><Row shelf key is_bin /></For>
                </ul>
            }
        };
        let Some(own) = own else { return rows(heading.into()).into_any() };
        let toggled =
            move |event: Event| is_open.set(event_target::<Element>(&event).has_attribute("open"));
        // A row replays its game, so a shut fold has none.
        view! {
            <details class="fold" open=is_open.get_untracked() on:toggle=toggled>
                <summary>
                    {move || format!("{} ({})", own.title(), counted(keys.read().len(), "item", "items"))}
                </summary>
                <Show when=move || is_open.get()>{rows(own.title())}</Show>
            </details>
        }
        .into_any()
    };
    view! {
        <Show when=move || !keys.read().is_empty()>
            <h2>{heading}</h2>
            <For each=folders key=|it| it.map(Folder::title) children=part />
        </Show>
    }
}

/// The second click of a double-click is meant for what the first one met.
fn is_repeat(event: &MouseEvent) -> bool {
    event.detail() > 1
}

#[component]
fn Row(shelf: Shelf, key: String, is_bin: bool) -> impl IntoView {
    let name = StoredValue::new(key.clone());
    let is_deleted =
        Memo::new(move |_| is_bin || !shelf.kept.read().contains_key(&*name.read_value()));
    let text = Memo::new(move |_| {
        let items = if is_deleted.get() { shelf.deleted } else { shelf.kept };
        items.read().get(&*name.read_value()).cloned().unwrap_or_default()
    });
    let item = Memo::new(move |_| {
        let key = name.get_value();
        Kind::of(&key).map(|kind| kind.describe(&key, &text.read())).unwrap_or_default()
    });
    let press = move |event: MouseEvent| match is_deleted.get_untracked() {
        _ if is_repeat(&event) => {}
        true => shelf.undo(&name.get_value(), !is_bin),
        false => shelf.delete(&name.get_value()),
    };
    let label =
        move |is_deleted| view! { <span>{if is_deleted { "Undo" } else { "Delete" }}</span> };
    // One button both deletes and undoes, so it keeps the focus.
    view! {
        <li data-key=key class:deleted=is_deleted>
            {remount_on(move || (item.get(), is_deleted.get()), summary)}
            <button type="button" on:click=press>{remount_on(move || is_deleted.get(), label)}</button>
        </li>
    }
}

fn summary((item, is_deleted): (Item, bool)) -> impl IntoView {
    let marks = item.marks.into_iter().map(|mark| view! { " " <span class="tag">{mark}</span> });
    let open = |address: String| view! { <a class="button" href=site_url(&address)>"Open"</a> };
    view! {
        <div>
            <div><strong>{item.title}</strong> {marks.collect_view()}</div>
            <span class="note">{item.detail}</span>
        </div>
        {is_deleted.then(|| view! { <span class="note">"Deleted"</span> })}
        {item.address.filter(|_| !is_deleted).map(open)}
    }
}

#[component]
fn Erasing(shelf: Shelf) -> impl IntoView {
    let keys = shelf.to_erase.get_untracked();
    let what = match keys.iter().all(|key| key.starts_with(DELETED)) {
        true => format!("This erases {}.", counted(keys.len(), "deleted item", "deleted items")),
        false => "Storage is too full to keep this item for Undo, so it can only be erased.".into(),
    };
    let erase = move |event: MouseEvent| {
        if !is_repeat(&event) {
            shelf.erase();
        }
    };
    view! {
        <p>{what} " Erasing cannot be undone."</p>
        <div class="row">
            <button type="button" on:click=move |_| shelf.is_asking.set(false)>"Cancel"</button>
            <button type="button" class="primary" on:click=erase>"Erase"</button>
        </div>
    }
}
