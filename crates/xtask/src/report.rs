//! What became of each step of `cargo xtask test`.

use crate::shell::say;
use crate::tools::Missing;
use anyhow::{Error, Result};
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

#[derive(Default)]
pub struct Report {
    /// Whether a missing program is a failure, as it is in CI.
    requires_all: bool,
    lines: Mutex<Vec<String>>,
    failure: OnceLock<Error>,
}

impl Report {
    pub fn new(requires_all: bool) -> Self {
        Self { requires_all, ..Self::default() }
    }

    /// Runs a step, unless one has failed.
    pub fn run(&self, name: &str, step: impl FnOnce() -> Result<()>) {
        if self.failure.get().is_some() {
            return;
        }
        say(&format!("{name}: starting"));
        let start = Instant::now();
        let line = match step() {
            Ok(()) => format!("Passed: {name}, in {} s", start.elapsed().as_secs()),
            Err(error) if error.is::<Missing>() && !self.requires_all => {
                format!("Skipped: {name}. To run it, {error}")
            }
            Err(error) => {
                _ = self.failure.set(error);
                format!("Failed: {name}")
            }
        };
        say(&line);
        self.lines.lock().expect("no step runs under the lock").push(line);
    }

    /// A line for each step, with the skipped ones last.
    fn summary(&self) -> String {
        let mut lines = self.lines.lock().expect("no step runs under the lock");
        lines.sort_by_key(|line| line.starts_with("Skipped"));
        lines.join("\n    ")
    }

    pub fn finish(self) -> Result<()> {
        say(&format!("In all:\n    {}", self.summary()));
        self.failure.into_inner().map_or(Ok(()), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::{Context, anyhow};

    fn lacks_a_program() -> Result<()> {
        Err(anyhow!("there is no conda client")).context(Missing("install it".to_owned()))
    }

    #[test]
    fn a_step_that_lacks_a_program_is_named_at_the_end_and_stops_nothing() {
        let report = Report::new(false);
        report.run("one", lacks_a_program);
        report.run("two", || Ok(()));
        let summary = report.summary();
        assert!(summary.starts_with("Passed: two"), "{summary}");
        assert!(summary.ends_with("Skipped: one. To run it, install it"), "{summary}");
        assert!(report.finish().is_ok());
    }

    #[test]
    fn ci_requires_every_program() {
        let report = Report::new(true);
        report.run("one", lacks_a_program);
        assert_eq!(report.finish().unwrap_err().to_string(), "install it");
    }

    #[test]
    fn any_other_error_fails_the_run_and_ends_it() {
        let report = Report::new(false);
        report.run("one", || Err(anyhow!("a test failed")));
        report.run("two", || Ok(()));
        assert_eq!(report.summary(), "Failed: one");
        assert!(report.finish().is_err());
    }
}
