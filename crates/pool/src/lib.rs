//! The part of a page's worker pool that needs no browser: its messages and its scheduling.

mod message;
mod scheduler;

pub use message::{Reply, Request, RunId};
pub use scheduler::{Action, Run, Scheduler, WorkerId};
