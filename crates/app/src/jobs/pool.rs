//! The page's workers, one for each core. It does what the [`Scheduler`] decides.

use super::worker_handle::WorkerHandle;
use gloo_timers::callback::Interval;
use leptos::prelude::window;
use madrigal_pool::{Action, Reply, Run, RunId, Scheduler, WorkerId};
use madrigal_solver::job::Job;
use std::cell::RefCell;
use std::thread::LocalKey;

const MOST_WORKERS: usize = 8;

thread_local! {
    static POOL: RefCell<Pool> =
        RefCell::new(Pool::new(&POOL, worker_count(), |id, reply| on_message(&POOL, id, reply)));
    /// For the jobs that are [`Job::SLOW`].
    static APART: RefCell<Pool> =
        RefCell::new(Pool::new(&APART, 1, |id, reply| on_message(&APART, id, reply)));
}

type PoolKey = &'static LocalKey<RefCell<Pool>>;

pub fn worker_count() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// Where a run's parts go. It may not start or cancel a run from inside these calls.
pub(super) trait Sink<J: Job>: 'static {
    /// Says whether the job is now finished.
    fn accept(&mut self, index: u64, part: J::Part) -> bool;

    fn fail(&mut self, reason: String);
}

/// A run, which dropping cancels.
pub(super) struct Ticket(PoolKey, RunId);

impl Drop for Ticket {
    fn drop(&mut self) {
        update(self.0, |pool| pool.end(self.1));
    }
}

/// Starts a job that has at least one part.
pub(super) fn start<J: Job>(job: &J, mut sink: impl Sink<J>) -> Ticket {
    let deliver = move |delivery: Delivery| {
        let part = delivery.and_then(|(index, result)| {
            Ok((index, postcard::from_bytes(result).map_err(|_| "its result could not be read")?))
        });
        match part {
            Ok((index, part)) => sink.accept(index, part),
            Err(reason) => {
                sink.fail(format!("A worker failed: {reason}."));
                true
            }
        }
    };
    let bytes = postcard::to_allocvec(job).expect("a job is plain data");
    let run =
        Run { name: J::NAME, job: bytes, is_sequential: J::SEQUENTIAL, parts: 0..job.parts() };
    enlist(if J::SLOW { &APART } else { &POOL }, run, Box::new(deliver))
}

/// Not generic, so that a bundle holds one copy.
fn enlist(key: PoolKey, run: Run, deliver: Deliver) -> Ticket {
    update(key, |pool| {
        let id = pool.scheduler.start(run);
        pool.sinks.push((id, deliver));
        Ticket(key, id)
    })
}

/// Loads a worker ahead of need, so that Run starts at once.
pub(super) fn warm_up() {
    update(&POOL, |pool| pool.scheduler.warm_up());
}

fn on_message(key: PoolKey, from: WorkerId, reply: Reply) {
    update(key, |pool| pool.scheduler.on_message(from, reply));
}

/// Tells the pool of an event, and does all that follows from it.
fn update<T>(key: PoolKey, event: impl FnOnce(&mut Pool) -> T) -> T {
    key.with_borrow_mut(|pool| {
        let outcome = event(pool);
        while let Some(action) = pool.scheduler.next_action() {
            pool.perform(action);
        }
        outcome
    })
}

/// A part's number and result, or why there will be no more.
type Delivery<'a> = Result<(u64, &'a [u8]), &'a str>;

/// Says whether the run is over.
type Deliver = Box<dyn FnMut(Delivery) -> bool>;

struct Pool {
    scheduler: Scheduler,
    workers: Vec<WorkerHandle>,
    sinks: Vec<(RunId, Deliver)>,
    on_message: fn(WorkerId, Reply),
    _clock: Interval,
}

impl Pool {
    fn new(key: PoolKey, most_workers: usize, on_message: fn(WorkerId, Reply)) -> Self {
        Self {
            scheduler: Scheduler::new(most_workers),
            workers: Vec::new(),
            sinks: Vec::new(),
            on_message,
            _clock: Interval::new(1000, move || update(key, |pool| pool.scheduler.tick())),
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Spawn(id) => match WorkerHandle::spawn(id, self.on_message) {
                Ok(worker) => self.workers.push(worker),
                Err(reason) => self.scheduler.on_message(id, Reply::Failed(reason.into())),
            },
            Action::Post(id, request) => {
                if let Some(worker) = self.workers.iter().find(|worker| worker.id == id)
                    && let Err(reason) = worker.post(&request)
                {
                    self.scheduler.on_message(id, Reply::Failed(reason.into()));
                }
            }
            Action::Terminate(id) => self.workers.retain(|worker| worker.id != id),
            Action::Deliver { run, part, result } => self.deliver(run, Ok((part, &result))),
            Action::Fail(run, reason) => self.deliver(run, Err(&reason)),
        }
    }

    fn deliver(&mut self, run: RunId, delivery: Delivery) {
        if let Some((_, deliver)) = self.sinks.iter_mut().find(|(id, _)| *id == run)
            && deliver(delivery)
        {
            self.end(run);
        }
    }

    fn end(&mut self, run: RunId) {
        self.scheduler.end(run);
        self.sinks.retain(|(id, _)| *id != run);
    }
}
