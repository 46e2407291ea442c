//! What a board needs in `/embed/`. `web/scripts/frame.js` names its game, and passes its events on.

use crate::board::Host;
use crate::browser::{setting, site_url};
use leptos::prelude::*;
use madrigal_solver::game::Position;
use serde::Serialize;
use web_sys::{CustomEvent, CustomEventInit};

/// Whether this is `/embed/`, in someone else's page.
pub fn is_embedded() -> bool {
    setting("data-page").as_deref() == Some("embed")
}

/// `page` is the path in the site of the page that shows this board in full.
pub fn host(page: &str) -> Host {
    let on_change = |position: Position| {
        let cells = position.filling().into_iter();
        let grid: String =
            cells.map(|digit| digit.map_or('.', |digit| char::from(b'0' + digit.get()))).collect();
        announce(&Event::Change { grid });
    };
    Host {
        embedded: true,
        save: format!("embed/{}", setting("data-game").unwrap_or_default()),
        page: site_url(page),
        on_change: Some(Callback::new(on_change)),
        on_solved: Some(Callback::new(|seconds| announce(&Event::Solved { seconds }))),
        result: None,
    }
}

/// What a host page is told. A variant's fields are the event's `detail`.
#[derive(Serialize)]
#[serde(untagged)]
enum Event {
    Change { grid: String },
    Solved { seconds: u32 },
}

fn announce(event: &Event) {
    let name = match event {
        Event::Change { .. } => "madrigal:change",
        Event::Solved { .. } => "madrigal:solved",
    };
    let options = CustomEventInit::new();
    options.set_detail(&serde_wasm_bindgen::to_value(event).expect("an event is plain data"));
    _ = CustomEvent::new_with_event_init_dict(name, &options)
        .and_then(|event| window().dispatch_event(&event));
}
