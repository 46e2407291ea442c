//! Several tasks, one after another, behind one set of controls.

use super::task::{Status, TaskStatus};
use leptos::prelude::*;

/// Its progress counts each step alike, and its time is their sum.
#[derive(Clone, Copy)]
pub struct Sequence {
    task_status: TaskStatus,
    steps: StoredValue<Vec<(TaskStatus, Callback<()>)>>,
    current: RwSignal<usize>,
}

impl From<Sequence> for TaskStatus {
    fn from(sequence: Sequence) -> Self {
        sequence.task_status
    }
}

impl Sequence {
    /// Each step is a task, and what starts it. A step may read the outputs of those before it.
    pub fn new(steps: Vec<(TaskStatus, Callback<()>)>) -> Self {
        let sequence = Self {
            task_status: TaskStatus::new(),
            steps: StoredValue::new(steps),
            current: RwSignal::new(0),
        };
        Effect::new(move || sequence.follow());
        sequence
    }

    pub fn start(self) {
        self.steps.read_value().iter().for_each(|(step, _)| step.restart(Status::Idle));
        self.task_status.restart(Status::Running);
        self.begin(0);
    }

    pub fn cancel(self) {
        self.task_status.cancel();
    }

    fn begin(self, index: usize) {
        match self.steps.with_value(|steps| steps.get(index).copied()) {
            Some((_, start)) => {
                self.current.set(index);
                untrack(|| start.run(()));
            }
            None => self.task_status.status.set(Status::Done),
        }
    }

    fn follow(self) {
        let (steps, index) = (self.steps.get_value(), self.current.get());
        let Some(&(step, _)) = steps.get(index) else {
            return;
        };
        match self.task_status.status.get() {
            Status::Running => {}
            Status::Cancelled => return step.cancel(),
            _ => return,
        }
        self.task_status.progress.set((index as f64 + step.progress.get()) / steps.len() as f64);
        self.task_status.seconds.set(steps.iter().map(|(step, _)| step.seconds.get()).sum());
        match step.status.get() {
            Status::Done => self.begin(index + 1),
            Status::Running => {}
            stopped => self.task_status.status.set(stopped),
        }
    }
}
