//! The little that the app needs of the browser, beyond drawing.

pub mod fragment;
pub(crate) mod host_copy;
mod scroll;
pub mod storage;

pub use scroll::reveal;

use leptos::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Element, Event, FileReader, HtmlAnchorElement, Url};

static PANICKED: AtomicBool = AtomicBool::new(false);

/// After a panic the page shows a notice, and saves nothing more.
pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        PANICKED.store(true, Ordering::Relaxed);
        web_sys::console::error_1(&panic.to_string().into());
        if let Ok(event) = Event::new("madrigal:panic") {
            let _ = window().dispatch_event(&event);
        }
    }));
}

/// An attribute of `<html>`, where the build and the starting script leave their settings.
pub(crate) fn setting(attribute: &str) -> Option<String> {
    document().document_element()?.get_attribute(attribute)
}

fn site() -> Url {
    let (root, here) = (setting("data-root"), window().location().href());
    Url::new_with_base(root.as_deref().unwrap_or("./"), &here.unwrap_or_default())
        .expect("the page has an address")
}

/// The full address of a path in the site, such as `play/#puzzle=…`.
pub fn site_url(path: &str) -> String {
    site().href() + path
}

pub fn elements(selector: &str) -> impl Iterator<Item = Element> {
    let list = document().query_selector_all(selector).expect("the selector is valid");
    (0..list.length()).filter_map(move |index| Some(list.item(index)?.unchecked_into()))
}

/// Whether a dialog covers the page. The focus is no guide: it falls out when its element goes.
pub fn is_dialog_open() -> bool {
    elements("dialog[open]").next().is_some()
}

/// Seconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now() / 1000.0)
}

/// A seed that differs from one call to the next, and is short enough to read out.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

pub fn prefers_reduced_motion() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

/// Listens on the window for as long as the present component lives.
pub fn on_window(event: &str, listener: impl Fn(Event) + 'static) {
    let handle = window_event_listener_untyped(event, listener);
    on_cleanup(move || handle.remove());
}

/// Calls `tick` at that interval, in milliseconds, for as long as the present component lives.
pub fn every(interval: u32, tick: impl Fn() + 'static) {
    StoredValue::new_local(gloo_timers::callback::Interval::new(interval, tick));
}

/// Whether the text reached the clipboard, which a frame or plain http may forbid.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined()
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Whether the device has a share sheet.
pub(crate) fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the device's share sheet, which the reader may dismiss.
pub(crate) fn share(text: &str) {
    let data = js_sys::Object::new();
    _ = js_sys::Reflect::set(&data, &"text".into(), &text.into());
    let shared = window().navigator().unchecked_into::<Sharer>().share(&data);
    leptos::task::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(shared).await });
}

#[wasm_bindgen]
extern "C" {
    type Sharer;

    #[wasm_bindgen(method)]
    fn share(this: &Sharer, data: &js_sys::Object) -> js_sys::Promise;
}

/// The first `most` bytes of a file, unless the browser cannot read it.
pub async fn bytes_of(file: &Blob, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    let buffer = wasm_bindgen_futures::JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// The text in the first `most` bytes of a file: UTF-16 by its byte-order mark, else UTF-8.
/// The browser decodes it, so that no page carries a decoder. `Blob.text` would ignore the mark.
pub async fn text_of(file: &Blob, most: usize) -> Option<String> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    let reader = FileReader::new().ok()?;
    let ended = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(&start).ok()?;
    wasm_bindgen_futures::JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// Offers `text` to the reader as a file.
pub fn download(file_name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let url = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)
        .and_then(|blob| Url::create_object_url_with_blob(&blob))
        .expect("text can be made a file");
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a is an element").unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&url)))
        .forget();
}

/// An id that nothing else in the document has, to tie a label to its control.
pub fn fresh_id() -> String {
    static NEXT: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    format!("control-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}
