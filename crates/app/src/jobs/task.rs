//! A figure's handle on a job: its state, progress and output, as signals.

use super::pool::{self, Sink, Ticket};
use crate::browser::now;
use leptos::prelude::*;
use madrigal_solver::job::{Job, Merger};

/// The least time between two redrawings of a running job, in seconds.
const FRAME: f64 = 0.05;

/// The same once it has run for a while, since each redrawing takes a core from the workers.
const LATER_FRAME: f64 = 0.2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    Running,
    Cancelled,
    Done,
    Failed(String),
}

/// The part of a task that does not depend on its job, which the controls show.
#[derive(Clone, Copy)]
pub struct TaskStatus {
    pub(super) status: RwSignal<Status>,
    pub(super) progress: RwSignal<f64>,
    pub(super) seconds: RwSignal<f64>,
    ticket: StoredValue<Option<Ticket>>,
}

impl TaskStatus {
    pub(super) fn new() -> Self {
        Self {
            status: RwSignal::new(Status::Idle),
            progress: RwSignal::new(0.0),
            seconds: RwSignal::new(0.0),
            ticket: StoredValue::new(None),
        }
    }

    pub(super) fn restart(self, status: Status) {
        self.ticket.set_value(None);
        self.status.set(status);
        self.progress.set(0.0);
        self.seconds.set(0.0);
    }

    pub(super) fn cancel(self) {
        if self.status.get_untracked() == Status::Running {
            self.ticket.set_value(None);
            self.status.set(Status::Cancelled);
        }
    }
}

/// Runs one job at a time, and cancels it when its component goes.
pub struct Task<J: Job> {
    task_status: TaskStatus,
    job: RwSignal<Option<J>>,
    output: RwSignal<Option<J::Output>>,
}

impl<J: Job> Clone for Task<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job> Copy for Task<J> {}

impl<J: Job> Default for Task<J> {
    fn default() -> Self {
        Self::new()
    }
}

impl<J: Job> From<Task<J>> for TaskStatus {
    fn from(task: Task<J>) -> Self {
        task.task_status
    }
}

impl<J: Job> Task<J> {
    pub fn new() -> Self {
        Self {
            task_status: TaskStatus::new(),
            job: RwSignal::new(None),
            output: RwSignal::new(None),
        }
    }

    /// A task that starts again whenever a signal that `job` reads changes. `None` resets it.
    pub fn following(job: impl Fn() -> Option<J> + 'static) -> Self {
        let task = Self::new();
        Effect::new(move || job().map_or_else(|| task.reset(), |job| task.start(job)));
        task
    }

    /// Starts `job` in place of whatever was running.
    pub fn start(self, job: J) {
        let merger = Merger::new(job.clone());
        self.output.set(Some(J::Output::default()));
        if merger.is_finished() {
            self.task_status.restart(Status::Done);
            self.task_status.progress.set(1.0);
        } else {
            self.task_status.restart(Status::Running);
            let feed = Feed { task: self, merger, started: now(), shown: 0.0 };
            self.task_status.ticket.set_value(Some(pool::start(&job, feed)));
        }
        self.job.set(Some(job));
    }

    /// Starts the last job again, if there was one.
    pub fn rerun(self) {
        self.job.get_untracked().into_iter().for_each(|job| self.start(job));
    }

    /// Stops the job, and keeps its output so far.
    pub fn cancel(self) {
        self.task_status.cancel();
    }

    /// Stops the job, and forgets it.
    pub fn reset(self) {
        self.task_status.restart(Status::Idle);
        self.job.set(None);
        self.output.set(None);
    }

    pub fn status(self) -> Status {
        self.task_status.status.get()
    }

    pub fn is_running(self) -> bool {
        self.status() == Status::Running
    }

    /// The share of the work that is done.
    pub fn progress(self) -> f64 {
        self.task_status.progress.get()
    }

    /// The time that the job has taken.
    pub fn seconds(self) -> f64 {
        self.task_status.seconds.get()
    }

    /// The job that the output belongs to, whatever the reader has typed since.
    pub fn job(self) -> Option<J> {
        self.job.get()
    }

    /// Reads the output so far, once a job has started.
    pub fn so_far<T>(self, read: impl FnOnce(&J::Output) -> T) -> Option<T> {
        self.output.with(|output| output.as_ref().map(read))
    }

    /// Reads the output, once it is whole.
    pub fn result<T>(self, read: impl FnOnce(&J::Output) -> T) -> Option<T> {
        (self.status() == Status::Done).then(|| self.so_far(read))?
    }
}

/// Merges parts into a task's signals.
struct Feed<J: Job> {
    task: Task<J>,
    merger: Merger<J>,
    started: f64,
    shown: f64,
}

impl<J: Job> Sink<J> for Feed<J> {
    fn accept(&mut self, index: u64, part: J::Part) -> bool {
        let Task { task_status, output, .. } = self.task;
        let progress = output.try_update_untracked(|output| {
            let output = output.get_or_insert_default();
            self.merger.accept(output, index, part);
            self.merger.progress(output)
        });
        let (time, is_finished) = (now(), self.merger.is_finished());
        let frame = ((time - self.started) / 4.0).clamp(FRAME, LATER_FRAME);
        if is_finished || time - self.shown >= frame {
            self.shown = time;
            output.notify();
            task_status.progress.set(progress.unwrap_or_default());
            task_status.seconds.set(time - self.started);
        }
        if is_finished {
            task_status.status.set(Status::Done);
        }
        is_finished
    }

    fn fail(&mut self, reason: String) {
        self.task.output.set(None);
        self.task.task_status.status.set(Status::Failed(reason));
    }
}
