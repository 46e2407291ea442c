//! Run, Cancel, progress, elapsed time and failure: one widget for every job.

use super::pool;
use super::task::{Status, Task, TaskStatus};
use crate::figure::show_state;
use crate::widgets::{Icon, icons};
use leptos::prelude::*;
use madrigal_solver::job::Job;
use madrigal_solver::words::duration;

/// A figure's job, with its button. `on_run` starts the task, unless an input is bad.
#[component]
pub fn JobControls(
    #[prop(into)] task: TaskStatus,
    #[prop(into)] on_run: Callback<()>,
    /// Starts with "Run".
    #[prop(into, default = "Run".into())]
    label: Signal<String>,
) -> impl IntoView {
    pool::warm_up();
    show_state(move || match task.status.get() {
        Status::Idle | Status::Cancelled => "idle",
        Status::Running => "running",
        Status::Done => "done",
        Status::Failed(_) => "failed",
    });
    let run = NodeRef::<leptos::html::Button>::new();
    // Cancel is about to vanish, and would take the focus with it.
    let on_cancel = move || drop(run.get_untracked().map(|button| button.focus()));
    let has_failed = move || matches!(task.status.get(), Status::Failed(_));
    view! {
        <div class="job">
            <button type="button" class="primary" node_ref=run on:click=move |_| on_run.run(())>
                <Icon path=icons::PLAY />
                {move || if has_failed() { "Run again".to_owned() } else { label.get() }}
            </button>
            {meter(task, on_cancel.into())}
        </div>
    }
}

/// A job that starts by itself: its progress, Cancel and failure, with no Run button.
#[component]
pub fn JobProgress(
    #[prop(into)] task: TaskStatus,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    let is_stopped = move || matches!(task.status.get(), Status::Failed(_) | Status::Cancelled);
    view! {
        <div class="job">
            <Show when=is_stopped>
                <button type="button" on:click=move |_| on_retry.run(())>"Run again"</button>
            </Show>
            {meter(task, (|| ()).into())}
        </div>
    }
}

/// Why a quick job that starts by itself has failed, with a way to try again. Otherwise nothing.
pub fn failure<J: Job>(task: Task<J>) -> AnyView {
    fn shown(task: TaskStatus, retry: Callback<()>) -> AnyView {
        let notice = move || match task.status.get() {
            Status::Failed(reason) => Some(view! {
                <div class="row">
                    <p class="problem" role="alert">{reason}</p>
                    <button type="button" on:click=move |_| retry.run(())>"Run again"</button>
                </div>
            }),
            _ => None,
        };
        notice.into_any()
    }
    shown(task.into(), Callback::new(move |()| task.rerun()))
}

fn meter(task: TaskStatus, on_cancel: Callback<()>) -> AnyView {
    let percent = move || (task.progress.get() * 100.0) as u32;
    let summary = move || {
        let time = duration(task.seconds.get());
        match task.status.get() {
            Status::Idle => "Not run yet".to_owned(),
            Status::Running => format!("{}% · {time}", percent()),
            Status::Cancelled => format!("Cancelled at {}%", percent()),
            Status::Done => format!("Done in {time}"),
            Status::Failed(_) => "Failed".to_owned(),
        }
    };
    let is_running = move || task.status.get() == Status::Running;
    let cancel = move |_| {
        task.cancel();
        on_cancel.run(());
    };
    let failure = move || match task.status.get() {
        Status::Failed(reason) => Some(view! { <p class="problem" role="alert">{reason}</p> }),
        _ => None,
    };
    view! {
        <div class="job-progress">
            <progress aria-label="Progress" max="1000" value=move || (task.progress.get() * 1000.0) as u32 />
            // A screen reader hears the end of a run, and not every frame of it.
            <span aria-live=move || if is_running() { "off" } else { "polite" }>{summary}</span>
        </div>
        <Show when=is_running>
            <button type="button" on:click=cancel>"Cancel"</button>
        </Show>
        {failure}
    }
    .into_any()
}
