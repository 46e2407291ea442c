//! What a page and a worker post to each other, through serde-wasm-bindgen. A job and a result
//! are bytes in postcard's format, since only their own code knows their types.

use serde::{Deserialize, Serialize};

/// Names one run of a job, for as long as the page lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RunId(pub(crate) u32);

/// From the page to a worker.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Comes before the first part of a run that this worker is given.
    Open {
        run: RunId,
        name: String,
        #[serde(with = "serde_bytes")]
        job: Vec<u8>,
    },
    Part {
        run: RunId,
        part: u64,
    },
    /// Lets the worker free the run's tables.
    Close {
        run: RunId,
    },
}

/// From a worker to the page.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Ready,
    /// Parts are answered in the order in which they were given.
    Part {
        run: RunId,
        part: u64,
        #[serde(with = "serde_bytes")]
        result: Vec<u8>,
        /// The size of the worker's memory, in bytes.
        memory: u32,
    },
    /// The reason completes "A worker failed: …". `web/workers/load.js` posts this one too.
    Failed(String),
}
