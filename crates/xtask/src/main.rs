//! `cargo xtask`: sets up, builds, serves, tests and measures the site.

mod bench;
mod check;
mod dist;
mod report;
mod shell;
mod site;
mod tools;

use anyhow::Result;
use clap::Parser;
use site::Finish;
use std::path::PathBuf;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Each task first installs what it lacks, into .tools/")]
enum Task {
    /// Build the site, serve it, and rebuild it when a file changes
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Serve the release build, which is small and works offline, but slow to make
        #[arg(long)]
        release: bool,
    },
    /// Leave the complete static site in dist/
    Build,
    /// Quickly rebuild some pages into dist/, unoptimised but for the searches
    Draft {
        /// Folders of web/pages/ [default: all]
        pages: Vec<String>,
    },
    /// Run the linters and every test
    Test {
        /// [default: all but long]
        stages: Vec<check::Stage>,
    },
    /// Measure the searches, natively and in Chromium
    Bench(bench::Options),
    /// Pack the site into an archive that any static host can serve
    Dist,
    /// Trunk's hook: complete the site in its staging folder
    #[command(hide = true)]
    Assemble {
        #[arg(env = "TRUNK_STAGING_DIR")]
        staging: PathBuf,
        #[arg(env = "TRUNK_PROFILE")]
        profile: String,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Serve { port, release } => site::serve(port, finish(release)),
        Task::Build => site::build(),
        Task::Draft { pages } => site::draft(&pages),
        Task::Test { stages } => check::run(&stages),
        Task::Bench(options) => bench::run(&options),
        Task::Dist => dist::pack(),
        Task::Assemble { staging, profile } => {
            site::complete_staged(&staging, finish(profile == "release"))
        }
    }
}

fn finish(release: bool) -> Finish {
    if release { Finish::Release } else { Finish::Draft }
}
