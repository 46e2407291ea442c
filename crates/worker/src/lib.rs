//! Runs parts of jobs for a page. A worker only relays: the searches are in the solver.

use js_sys::WebAssembly;
use madrigal_pool::{Reply, Request, RunId};
use madrigal_solver::job::Job;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type MessageEvent;

    #[wasm_bindgen(method, getter)]
    fn data(event: &MessageEvent) -> JsValue;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &JsValue);

    #[wasm_bindgen(js_name = addEventListener)]
    fn listen(event: &str, listener: &JsValue);
}

/// A job with its scratch, which turns a part's number into its result.
type Run = Box<dyn FnMut(u64) -> postcard::Result<Vec<u8>>>;
type Opener = fn(&[u8]) -> postcard::Result<Run>;

/// The jobs that one page's worker knows.
#[derive(Default)]
pub struct Worker {
    openers: BTreeMap<&'static str, Opener>,
    runs: BTreeMap<RunId, Run>,
}

impl Worker {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with<J: Job>(mut self) -> Self {
        self.openers.insert(J::NAME, open::<J>);
        self
    }

    /// Answers the page's messages from now on.
    pub fn serve(mut self) {
        std::panic::set_hook(Box::new(|panic| post(&Reply::Failed(panic.to_string()))));
        let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let request = serde_wasm_bindgen::from_value(event.data())
                .map_err(|error| format!("it could not read a message ({error})"));
            if let Err(reason) = request.and_then(|request| self.answer(request)) {
                post(&Reply::Failed(reason));
            }
        });
        listen("message", &listener.into_js_value());
        post(&Reply::Ready);
    }

    fn answer(&mut self, request: Request) -> Result<(), String> {
        match request {
            Request::Open { run, name, job } => {
                let open = self.openers.get(name.as_str());
                let open = open.ok_or_else(|| format!("it has no job named {name}"))?;
                self.runs.insert(run, open(&job).map_err(|_| "it could not read the job")?);
            }
            Request::Part { run, part } => {
                let compute = self.runs.get_mut(&run).ok_or("it was not given the job")?;
                let result = compute(part).map_err(|_| "it could not write a result")?;
                post(&Reply::Part { run, part, result, memory: memory_size() });
            }
            Request::Close { run } => drop(self.runs.remove(&run)),
        }
        Ok(())
    }
}

fn open<J: Job>(job: &[u8]) -> postcard::Result<Run> {
    let job: J = postcard::from_bytes(job)?;
    let mut scratch = job.prepare();
    Ok(Box::new(move |part| postcard::to_allocvec(&job.run(&mut scratch, part))))
}

fn memory_size() -> u32 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<js_sys::ArrayBuffer>().byte_length()
}

fn post(reply: &Reply) {
    post_message(&serde_wasm_bindgen::to_value(reply).expect("a reply is plain data"));
}
