//! What the controls see of a task, whatever its job.

use super::pool::Ticket;
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    Running,
    Cancelled,
    Done,
    Failed(String),
    /// The inputs are no longer those of the last run.
    Outdated,
}

/// How far a run has got.
#[derive(Clone, Copy)]
pub(super) struct Meter {
    pub status: RwSignal<Status>,
    pub progress: RwSignal<f64>,
    pub seconds: RwSignal<f64>,
    pub ticket: StoredValue<Option<Ticket>>,
    /// Whether the inputs are still those of the run.
    pub is_current: Memo<bool>,
}

impl Meter {
    /// A run is cancelled as soon as it is not current.
    pub fn new(is_current: Memo<bool>) -> Self {
        let meter = Self {
            status: RwSignal::new(Status::Idle),
            progress: RwSignal::new(0.0),
            seconds: RwSignal::new(0.0),
            ticket: StoredValue::new(None),
            is_current,
        };
        Effect::new(move || {
            if !is_current.get() {
                meter.cancel();
            }
        });
        meter
    }

    pub fn status(self) -> Status {
        match self.status.get() {
            Status::Idle => Status::Idle,
            _ if !self.is_current.get() => Status::Outdated,
            status => status,
        }
    }

    pub fn restart(self, status: Status) {
        self.ticket.set_value(None);
        self.status.set(status);
        self.progress.set(0.0);
        self.seconds.set(0.0);
    }

    pub fn cancel(self) {
        if self.status.get_untracked() == Status::Running {
            self.ticket.set_value(None);
            self.status.set(Status::Cancelled);
        }
    }
}

/// A task or a sequence, as the controls take it.
#[derive(Clone, Copy)]
pub struct TaskStatus {
    pub(super) meter: Meter,
    pub(super) run: Callback<()>,
}

impl TaskStatus {
    pub fn is_running(self) -> bool {
        self.meter.status() == Status::Running
    }
}
