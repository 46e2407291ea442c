//! Decides which worker runs which part, and when a worker is started or ended.
//!
//! It has no clock and touches no worker. Its owner tells it of each event, and then carries out
//! every [`Scheduler::next_action`].

use crate::{Reply, Request, RunId};
use std::collections::VecDeque;
use std::ops::Range;

/// With one part waiting behind the one that it runs, a worker never idles while the page paints.
const MOST_PENDING: usize = 2;

/// Seconds of silence after which a worker is taken for dead. A part takes about 20 ms.
const TIMEOUT: u32 = 12;
const TIMEOUT_WHILE_LOADING: u32 = 45;

/// Wasm memory never shrinks, so a worker with more bytes than this is not kept when idle.
const MEMORY_WORTH_KEEPING: u32 = 64_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WorkerId(u32);

/// What the scheduler's owner must do.
#[derive(Debug, PartialEq, Eq)]
pub enum Action {
    Spawn(WorkerId),
    Post(WorkerId, Request),
    Terminate(WorkerId),
    /// Merge this part, and [`Scheduler::end`] the run if that finishes it.
    Deliver {
        run: RunId,
        part: u64,
        result: Vec<u8>,
    },
    /// The run has ended, for this reason.
    Fail(RunId, String),
}

/// A job to be run.
pub struct Run {
    pub name: &'static str,
    pub job: Vec<u8>,
    /// Whether all its parts must go to one worker.
    pub is_sequential: bool,
    /// The parts not yet dealt.
    pub parts: Range<u64>,
}

impl Run {
    fn undealt(&self) -> u64 {
        self.parts.end - self.parts.start
    }

    fn is_tied_to_a_worker(&self) -> bool {
        self.is_sequential && self.parts.start > 0
    }

    fn useful_workers(&self) -> u64 {
        if self.is_sequential { 1 } else { self.parts.end }
    }
}

struct WorkerState {
    id: WorkerId,
    is_ready: bool,
    /// The runs that it has open.
    runs: Vec<RunId>,
    /// The parts that it has yet to answer, the oldest first.
    pending: VecDeque<(RunId, u64)>,
    silent_seconds: u32,
    memory: u32,
}

impl WorkerState {
    fn is_overdue(&self) -> bool {
        self.silent_seconds > if self.is_ready { TIMEOUT } else { TIMEOUT_WHILE_LOADING }
    }

    /// Whether it has no live run, and is either bloated or stuck in a part that nobody wants.
    fn should_retire(&self) -> bool {
        let is_stuck = self.is_ready && self.silent_seconds > 1;
        self.runs.is_empty() && (self.memory > MEMORY_WORTH_KEEPING || is_stuck)
    }
}

pub struct Scheduler {
    most_workers: usize,
    workers: Vec<WorkerState>,
    runs: Vec<(RunId, Run)>,
    actions: VecDeque<Action>,
    last_id: u32,
}

impl Scheduler {
    pub fn new(most_workers: usize) -> Self {
        let (workers, runs, actions) = Default::default();
        Self { most_workers, workers, runs, actions, last_id: 0 }
    }

    /// Loads a worker ahead of need.
    pub fn warm_up(&mut self) {
        self.spawn_up_to(1);
    }

    pub fn start(&mut self, run: Run) -> RunId {
        let id = RunId(self.fresh_id());
        self.runs.push((id, run));
        id
    }

    /// Forgets a run that is finished or cancelled. Its parts that are still out will be dropped.
    pub fn end(&mut self, run: RunId) {
        self.runs.retain(|(id, _)| *id != run);
        for worker in self.workers.iter_mut().filter(|worker| worker.runs.contains(&run)) {
            worker.runs.retain(|&id| id != run);
            self.actions.push_back(Action::Post(worker.id, Request::Close { run }));
        }
    }

    pub fn on_message(&mut self, from: WorkerId, reply: Reply) {
        let Some(worker) = self.workers.iter_mut().find(|worker| worker.id == from) else {
            return;
        };
        worker.silent_seconds = 0;
        match reply {
            Reply::Ready => worker.is_ready = true,
            Reply::Part { run, part, result, memory } => {
                worker.memory = memory;
                if worker.pending.pop_front() != Some((run, part)) {
                    self.terminate(from, "it answered a part that it was not given");
                } else if worker.runs.contains(&run) {
                    self.actions.push_back(Action::Deliver { run, part, result });
                }
            }
            Reply::Failed(reason) => self.terminate(from, &reason),
        }
    }

    /// Counts a second. A worker that dies raises no event, so silence is the only sign.
    pub fn tick(&mut self) {
        for worker in &mut self.workers {
            worker.silent_seconds += u32::from(!worker.is_ready || !worker.pending.is_empty());
        }
        // One that retires has no run to fail.
        while let Some(worker) =
            self.workers.iter().find(|it| it.is_overdue() || it.should_retire())
        {
            self.terminate(worker.id, "it stopped answering");
        }
    }

    /// Parts are dealt only once all else is done, so a run that a delivery finishes gets no more.
    pub fn next_action(&mut self) -> Option<Action> {
        if self.actions.is_empty() {
            self.deal();
        }
        self.actions.pop_front()
    }

    fn fresh_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn spawn_up_to(&mut self, count: u64) {
        for _ in self.workers.len() as u64..count.min(self.most_workers as u64) {
            let id = WorkerId(self.fresh_id());
            let (is_ready, runs, pending, silent_seconds, memory) = Default::default();
            self.workers.push(WorkerState { id, is_ready, runs, pending, silent_seconds, memory });
            self.actions.push_back(Action::Spawn(id));
        }
    }

    /// The run nearest its end goes first: a hint never waits behind a hunt.
    fn deal(&mut self) {
        let useful = self.runs.iter().map(|(_, run)| run.useful_workers());
        self.spawn_up_to(useful.fold(0, u64::saturating_add));
        for depth in 0..MOST_PENDING {
            let has_room = |it: &&mut WorkerState| it.is_ready && it.pending.len() == depth;
            for worker in self.workers.iter_mut().filter(has_room) {
                let suitable = self.runs.iter_mut().filter(|(id, run)| {
                    run.undealt() > 0 && (!run.is_tied_to_a_worker() || worker.runs.contains(id))
                });
                if let Some(&mut (id, ref mut run)) = suitable.min_by_key(|(_, run)| run.undealt())
                    && let Some(part) = run.parts.next()
                {
                    let mut post = |it| self.actions.push_back(Action::Post(worker.id, it));
                    if !worker.runs.contains(&id) {
                        worker.runs.push(id);
                        post(Request::Open {
                            run: id,
                            name: run.name.into(),
                            job: run.job.clone(),
                        });
                    }
                    worker.pending.push_back((id, part));
                    post(Request::Part { run: id, part });
                }
            }
        }
    }

    /// Fails the runs that a worker held; or all, if it never loaded, since the next would not either.
    fn terminate(&mut self, id: WorkerId, reason: &str) {
        let Some(place) = self.workers.iter().position(|worker| worker.id == id) else { return };
        let worker = self.workers.remove(place);
        self.actions.push_back(Action::Terminate(id));
        let lost =
            if worker.is_ready { worker.runs } else { self.runs.iter().map(|run| run.0).collect() };
        for run in lost {
            self.end(run);
            self.actions.push_back(Action::Fail(run, reason.to_owned()));
        }
    }
}
