//! The scheduler, with pretend workers that answer when a test says so.

use madrigal_pool::{Action, Reply, Request, Run, RunId, Scheduler, WorkerId};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

#[derive(Default)]
struct Worker {
    is_ready: bool,
    open: BTreeSet<RunId>,
    inbox: VecDeque<(RunId, u64)>,
    memory: u32,
}

#[derive(Debug, PartialEq)]
enum End {
    Done,
    Cancelled,
    Failed(String),
}

#[derive(Default)]
struct Progress {
    /// How many results finish it.
    needed: usize,
    is_sequential: bool,
    dealt_to: Vec<WorkerId>,
    delivered: BTreeSet<u64>,
    end: Option<End>,
}

/// Carries out the actions, and asserts what must hold of each.
struct Page {
    scheduler: Scheduler,
    cores: usize,
    workers: BTreeMap<WorkerId, Worker>,
    runs: BTreeMap<RunId, Progress>,
}

impl Page {
    fn new(cores: usize) -> Self {
        let (workers, runs) = Default::default();
        Self { scheduler: Scheduler::new(cores), cores, workers, runs }
    }

    fn start(&mut self, parts: u64, is_sequential: bool) -> RunId {
        let run = Run { name: "job", job: vec![7], is_sequential, parts: 0..parts };
        let id = self.scheduler.start(run);
        let progress = Progress { needed: parts as usize, is_sequential, ..Progress::default() };
        self.runs.insert(id, progress);
        self.act();
        id
    }

    fn cancel(&mut self, run: RunId) {
        self.runs.get_mut(&run).unwrap().end.get_or_insert(End::Cancelled);
        self.scheduler.end(run);
        self.act();
    }

    fn ids(&self) -> Vec<WorkerId> {
        self.workers.keys().copied().collect()
    }

    fn post(&mut self, from: WorkerId, reply: Reply) {
        self.scheduler.on_message(from, reply);
        self.act();
    }

    /// The worker loads, or else answers a part. Says whether it had anything to do.
    fn step(&mut self, id: WorkerId) -> bool {
        let worker = self.workers.get_mut(&id).unwrap();
        let reply = if !std::mem::replace(&mut worker.is_ready, true) {
            Reply::Ready
        } else if let Some((run, part)) = worker.inbox.pop_front() {
            Reply::Part { run, part, result: part.to_le_bytes().into(), memory: worker.memory }
        } else {
            return false;
        };
        self.post(id, reply);
        true
    }

    fn step_all(&mut self) -> bool {
        self.ids().into_iter().filter(|&id| self.step(id)).count() > 0
    }

    fn finish(&mut self) {
        while self.step_all() {}
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.scheduler.tick();
            self.act();
        }
    }

    fn act(&mut self) {
        while let Some(action) = self.scheduler.next_action() {
            match action {
                Action::Spawn(id) => assert!(self.workers.insert(id, Worker::default()).is_none()),
                Action::Terminate(id) => assert!(self.workers.remove(&id).is_some()),
                Action::Post(id, request) => self.receive(id, request),
                Action::Deliver { run, part, result } => {
                    assert_eq!(result, part.to_le_bytes());
                    let progress = self.live(run);
                    assert!(progress.delivered.insert(part), "a part is delivered once");
                    if progress.delivered.len() == progress.needed {
                        progress.end = Some(End::Done);
                        self.scheduler.end(run);
                    }
                }
                Action::Fail(run, reason) => self.live(run).end = Some(End::Failed(reason)),
            }
            assert!(self.workers.len() <= self.cores);
        }
    }

    fn receive(&mut self, id: WorkerId, request: Request) {
        // A closing may cross with the worker's end.
        let Some(worker) = self.workers.get_mut(&id) else {
            return assert!(matches!(request, Request::Close { .. }));
        };
        assert!(worker.is_ready, "a worker that is loading would miss the message");
        match request {
            Request::Open { run, name, job } => {
                assert!(worker.open.insert(run) && name == "job" && job == [7]);
            }
            Request::Close { run } => assert!(worker.open.remove(&run)),
            Request::Part { run, part } => {
                worker.inbox.push_back((run, part));
                assert!(worker.open.contains(&run) && worker.inbox.len() <= 2);
                let progress = self.live(run);
                assert_eq!(part, progress.dealt_to.len() as u64);
                progress.dealt_to.push(id);
                assert!(!progress.is_sequential || progress.dealt_to[0] == id);
            }
        }
    }

    fn live(&mut self, run: RunId) -> &mut Progress {
        self.runs.get_mut(&run).filter(|it| it.end.is_none()).expect("the run has not ended")
    }

    fn end(&self, run: RunId) -> Option<&End> {
        self.runs[&run].end.as_ref()
    }

    #[track_caller]
    fn assert_failed(&self, run: RunId, reason: &str) {
        assert_eq!(self.end(run), Some(&End::Failed(reason.into())));
    }
}

#[test]
fn only_workers_that_can_be_used_are_started() {
    for (parts, is_sequential, workers) in
        [(1, false, 1), (3, false, 3), (9, false, 4), (9, true, 1)]
    {
        let mut page = Page::new(4);
        page.scheduler.warm_up();
        page.act();
        assert_eq!(page.workers.len(), 1);
        page.start(parts, is_sequential);
        assert_eq!(page.workers.len(), workers);
    }
}

#[test]
fn every_worker_gets_a_part_before_any_gets_a_second() {
    let mut page = Page::new(3);
    page.start(3, false);
    page.finish();
    page.start(4, false);
    let held: Vec<_> = page.workers.values().map(|worker| worker.inbox.len()).collect();
    assert_eq!(held, [2, 1, 1]);
}

#[test]
fn a_short_run_waits_only_for_the_parts_already_dealt() {
    let mut page = Page::new(1);
    let long = page.start(1000, false);
    page.step_all();
    let short = page.start(1, false);
    while page.end(short).is_none() {
        assert!(page.step_all());
    }
    assert_eq!(page.runs[&long].delivered.len(), 2);
}

#[test]
fn a_run_that_settles_early_is_dealt_no_more() {
    let mut page = Page::new(1);
    let run = page.start(1000, true);
    page.live(run).needed = 1;
    page.finish();
    assert_eq!((page.end(run), page.runs[&run].dealt_to.len()), (Some(&End::Done), 2));
}

#[test]
fn a_failure_costs_only_the_runs_that_the_worker_held() {
    let mut page = Page::new(2);
    let (first, second) = (page.start(9, true), page.start(9, true));
    page.step_all();
    let failed = page.runs[&first].dealt_to[0];
    page.post(failed, Reply::Failed("it panicked".into()));
    // What it had already posted arrives after its end.
    page.post(failed, Reply::Part { run: first, part: 0, result: vec![], memory: 0 });
    page.finish();
    page.assert_failed(first, "it panicked");
    assert_eq!(page.end(second), Some(&End::Done));
}

#[test]
fn a_worker_that_cannot_load_fails_every_run_and_is_replaced_only_for_a_new_one() {
    let mut page = Page::new(1);
    let runs = [page.start(1, false), page.start(5, false)];
    page.post(page.ids()[0], Reply::Failed("no script".into()));
    page.wait(100);
    runs.into_iter().for_each(|run| page.assert_failed(run, "no script"));
    assert!(page.workers.is_empty());
    let retry = page.start(5, false);
    page.finish();
    assert_eq!(page.end(retry), Some(&End::Done));
}

#[test]
fn an_answer_to_a_part_that_was_not_given_is_a_failure() {
    let mut page = Page::new(1);
    let run = page.start(9, false);
    page.step_all();
    page.post(page.ids()[0], Reply::Part { run, part: 5, result: vec![], memory: 0 });
    page.assert_failed(run, "it answered a part that it was not given");
}

#[test]
fn silence_is_borne_for_45_seconds_while_loading_and_12_after_each_answer() {
    for (steps, seconds) in [(0, 45), (1, 12), (3, 12)] {
        let mut page = Page::new(1);
        let run = page.start(9, false);
        for _ in 0..steps {
            page.wait(10);
            page.step_all();
        }
        page.wait(seconds);
        assert_eq!(page.end(run), None);
        page.wait(1);
        page.assert_failed(run, "it stopped answering");
    }
}

#[test]
fn an_idle_worker_is_kept_unless_it_is_bloated() {
    for (memory, kept) in [(64_000_000, 1), (64_000_001, 0)] {
        let mut page = Page::new(1);
        let run = page.start(9, false);
        page.workers.values_mut().for_each(|worker| worker.memory = memory);
        while page.step_all() {
            page.wait(1);
        }
        page.wait(100);
        assert_eq!((page.end(run), page.workers.len()), (Some(&End::Done), kept));
    }
}

#[test]
fn a_worker_stuck_in_a_cancelled_run_makes_way_for_the_next() {
    let mut page = Page::new(1);
    let stuck = page.start(9, false);
    page.step_all();
    page.cancel(stuck);
    let (next, before) = (page.start(1, false), page.ids());
    page.wait(2);
    assert_ne!(page.ids(), before);
    page.finish();
    assert_eq!(page.end(next), Some(&End::Done));
}

proptest! {
    #[test]
    fn after_any_events_each_run_ends_and_no_worker_keeps_its_tables(
        cores in 1..5_usize,
        events in prop::collection::vec((0..20, 0..60_usize), 0..200),
    ) {
        let mut page = Page::new(cores);
        for (event, pick) in events {
            let worker = page.workers.keys().cycle().nth(pick).copied();
            match (event, worker, page.runs.keys().cycle().nth(pick).copied()) {
                (0 | 1, ..) => _ = page.start(1 + pick as u64 / 3, event == 1),
                (2, _, Some(run)) => page.cancel(run),
                (3, Some(worker), _) => page.post(worker, Reply::Failed("it panicked".into())),
                (4, ..) => page.wait(pick as u32 / 4),
                (_, Some(worker), _) => _ = page.step(worker),
                _ => {}
            }
        }
        let live: Vec<_> = page.runs.keys().copied().filter(|&run| page.end(run).is_none()).collect();
        page.finish();
        prop_assert!(live.into_iter().all(|run| page.end(run) == Some(&End::Done)));
        prop_assert!(page.workers.values().all(|worker| worker.open.is_empty()));
    }
}
