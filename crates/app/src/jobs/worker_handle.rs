//! One of the page's workers, which is ended when this is dropped.

use crate::browser::setting;
use madrigal_pool::{Reply, Request, WorkerId};
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, MessageEvent, Worker};

pub(super) struct WorkerHandle {
    pub id: WorkerId,
    worker: Worker,
}

impl WorkerHandle {
    /// `on_message` also hears of an error or an unreadable message, as a [`Reply::Failed`].
    pub fn spawn(id: WorkerId, on_message: fn(WorkerId, Reply)) -> Result<Self, &'static str> {
        let url = setting("data-worker-url").ok_or("this page has none")?;
        let worker = Worker::new(&url).map_err(|_| "the browser would not start it")?;
        let read = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let reply = serde_wasm_bindgen::from_value(event.data()).unwrap_or_else(|error| {
                Reply::Failed(format!("its message could not be read ({error})"))
            });
            on_message(id, reply);
        });
        let fail = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            let thrown = event.dyn_ref().map(ErrorEvent::message);
            on_message(id, Reply::Failed(thrown.unwrap_or("its script did not load".into())));
        });
        worker.set_onmessage(Some(read.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(fail.into_js_value().unchecked_ref()));
        Ok(Self { id, worker })
    }

    pub fn post(&self, request: &Request) -> Result<(), &'static str> {
        let message = serde_wasm_bindgen::to_value(request).map_err(JsValue::from);
        let posted = message.and_then(|message| self.worker.post_message(&message));
        posted.map_err(|_| "a message could not be sent to it")
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
