//! The state behind the hunt's figure: its estimate, its run and its save.

use crate::saved_hunts;
use leptos::prelude::*;
use madrigal_app::browser::now;
use madrigal_app::jobs::{Status, Task};
use madrigal_solver::Grid;
use madrigal_solver::job::Job;
use madrigal_solver::seventeen::hunt::{Hunt, Progress, Shard, Survey};
use madrigal_solver::words::{duration, sentence};

/// A tab stops once it holds this many puzzles.
const MOST_PUZZLES: usize = 5_000;

/// Seconds between saves.
const SAVE_EVERY: f64 = 1.0;

/// Core-seconds past which a hunt is no job for a tab.
const TOO_LONG: f64 = 3_600.0;

/// The hunt for the grid and the clues on show, from its estimate to its finds.
#[derive(Clone, Copy)]
pub struct HuntState {
    pub survey: Task<Survey>,
    pub hunt: Task<Hunt>,
    /// Where the present run started, or the next one will.
    start: RwSignal<Option<Progress>>,
    /// The start, and what has been done since.
    pub progress: Memo<Option<Progress>>,
    /// Run was pressed before the survey was in.
    pub is_waiting: RwSignal<bool>,
    notice: RwSignal<Option<String>>,
}

impl HuntState {
    pub fn new(target: Memo<(Grid, u8)>, notice: RwSignal<Option<String>>) -> Self {
        let survey = Task::following(move || Survey::new(target.get().0, target.get().1).ok());
        let (hunt, start) = (Task::<Hunt>::new(), RwSignal::new(None::<Progress>));
        let progress = Memo::new(move |_| {
            let start = start.get()?;
            Some(hunt.so_far(|finds| start.with(finds)).unwrap_or(start))
        });
        let this = Self { survey, hunt, start, progress, is_waiting: RwSignal::new(false), notice };
        Effect::new(move || {
            let (grid, clues) = target.get();
            hunt.reset();
            start.set(this.noting(saved_hunts::find(&grid, clues)).flatten());
        });
        Effect::new(move || {
            let (grid, clues) = target.get();
            let has_ended = survey.job() == Survey::new(grid, clues).ok() && !survey.is_running();
            if this.is_waiting.get() && has_ended {
                this.is_waiting.set(false);
                if survey.status() == Status::Done {
                    untrack(|| this.set_out());
                }
            }
        });
        Effect::new(move |saved_at: Option<f64>| this.save(saved_at.unwrap_or(0.0)));
        this
    }

    fn noting<T>(self, result: Result<T, String>) -> Option<T> {
        result.map_err(|problem| self.notice.set(Some(problem))).ok()
    }

    fn plan(self) -> Option<Result<Hunt, String>> {
        let estimate = self.survey.result(|estimate| *estimate)?;
        Some(self.survey.job()?.plan(estimate, Shard::WHOLE).map_err(sentence))
    }

    pub fn unfinished(self) -> Option<Progress> {
        self.progress.get().filter(|progress| progress.rest.parts() > 0)
    }

    fn is_full(self) -> bool {
        self.unfinished().is_some_and(|progress| progress.puzzles.len() >= MOST_PUZZLES)
    }

    /// Forgets all that was done and found for this grid and number of clues.
    pub fn start_over(self) {
        self.progress.get_untracked().iter().for_each(saved_hunts::forget);
        self.hunt.reset();
        self.start.set(None);
    }

    fn set_out(self) {
        let start = self.unfinished().or_else(|| self.plan()?.ok().map(Progress::new));
        if let Some(start) = start.filter(|_| !self.is_full()) {
            self.hunt.start(start.rest);
            self.start.set(Some(start));
        }
    }

    /// Saves if it is time to, and returns the time of the last save.
    fn save(self, saved_at: f64) -> f64 {
        let (status, progress) = (self.hunt.status(), self.progress.get());
        match (status, progress) {
            (Status::Running, _) if self.is_full() => self.hunt.cancel(),
            (Status::Running, _) if now() - saved_at < SAVE_EVERY => {}
            // A failed task forgets its output, so the last save is the furthest point.
            (Status::Failed(_), Some(Progress { rest, .. })) => {
                if let Ok(Some(saved)) = saved_hunts::find(&rest.grid, rest.clues)
                    && saved.rest != rest
                {
                    self.start.set(Some(saved));
                }
            }
            (Status::Running | Status::Cancelled | Status::Done, Some(progress)) => {
                self.noting(saved_hunts::save(&progress));
                return now();
            }
            _ => {}
        }
        saved_at
    }

    /// The seconds that the rest will take and that the whole would, at the pace of this run.
    pub fn pace(self) -> Option<(f64, f64)> {
        let parts = self.hunt.so_far(|finds| finds.parts).filter(|&parts| parts > 0)?;
        let (job, seconds) = (self.hunt.job()?, self.hunt.seconds());
        let share = job.after(parts).share_done() - job.share_done();
        Some((job.seconds_left(parts, seconds), seconds / share))
    }

    pub fn forecast(self) -> String {
        let seconds = self.survey.result(|estimate| estimate.core_seconds());
        match (self.plan(), seconds) {
            _ if self.is_full() => {
                "That is all the puzzles a tab keeps. The command below has no such limit.".into()
            }
            (Some(Err(refusal)), _) => refusal,
            (_, Some(seconds)) if seconds > TOO_LONG => {
                format!("Roughly {} on one core: too large to finish here.", duration(seconds))
            }
            (_, Some(seconds)) => {
                format!("A sample says roughly {} on one core.", duration(seconds))
            }
            (_, None) => "Sizing up the search.".into(),
        }
    }
}
