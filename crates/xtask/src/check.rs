//! `cargo xtask test`: the linters and the tests, in an order that keeps two cores busy.

use crate::report::Report;
use crate::shell::{Run, command, is_set};
use crate::site::{self, Finish};
use crate::tools::system::{self, CHROMEDRIVER, CHROMIUM, FIREFOX, PARALLEL, WEBKITDRIVER, XVFB};
use crate::tools::{self, ACTIONLINT, BOTH_PACKAGES, CARGO_DENY, WasmTools, with_simd};
use anyhow::Result;
use clap::ValueEnum;
use std::process::Command;
use std::thread;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Stage {
    /// rustfmt, clippy, Biome, tsc, actionlint and the licences
    Lint,
    /// The solver and the command
    Native,
    /// The app's own tests, in Chromium
    Wasm,
    /// The release build, in three browsers
    Browser,
    /// The whole corpus and the slow facts, which take minutes and run only when named
    Long,
}

impl Stage {
    fn system_programs(&self) -> &'static [&'static system::Program] {
        match self {
            Self::Lint | Self::Long => &[],
            Self::Native => &[&PARALLEL],
            Self::Wasm => &[&CHROMIUM, &CHROMEDRIVER],
            Self::Browser => &[&CHROMIUM, &FIREFOX, &WEBKITDRIVER, &XVFB],
        }
    }
}

const USUAL: [Stage; 4] = [Stage::Lint, Stage::Native, Stage::Wasm, Stage::Browser];

/// A step is as small as what one missing program rules out.
type Step = (Stage, &'static str, fn() -> Result<()>);

const NATIVE: &[Step] = &[
    (Stage::Lint, "Biome and tsc", lint_scripts),
    (Stage::Lint, "actionlint", || ACTIONLINT.command()?.run()),
    (Stage::Lint, "Licences", || {
        CARGO_DENY.command()?.args(["--workspace", "check", "licenses"]).run()
    }),
    (Stage::Lint, "rustfmt and clippy", lint_native),
    (Stage::Native, "Native tests", || cargo_test(&["--", "--skip", "gnu_parallel"]).run()),
    (Stage::Native, "The hunt under GNU parallel", || {
        cargo_test(&["--test", "hunt", "gnu_parallel"]).envs([PARALLEL.find()?]).run()
    }),
    (Stage::Long, "The slow proofs", long),
];
const WASM: &[Step] = &[
    (Stage::Lint, "Clippy for wasm", lint_wasm),
    (Stage::Browser, "The release build", site::build),
    (Stage::Wasm, "Wasm tests", wasm),
];
const IN_CHROMIUM: &[Step] = &[(Stage::Browser, "The site in Chromium", || {
    playwright("chromium")?.args(["--grep-invert", ENGINES]).envs([CHROMIUM.find()?]).run()
})];
const IN_FIREFOX: &[Step] = &[(Stage::Browser, "The site in Firefox", || {
    playwright("firefox")?.args([ENGINES, "--grep", "Firefox"]).envs(system::firefox()?).run()
})];
const IN_WEBKIT: &[Step] = &[(Stage::Browser, "The site in WebKit", || {
    let programs = [WEBKITDRIVER.find()?, XVFB.find()?];
    playwright("webkit")?.args([ENGINES, "--grep", "WebKit"]).envs(programs).run()
})];

/// The lists of one round run side by side, since a compiler spends long stretches on one core.
const ROUNDS: [&[&[Step]]; 3] = [&[NATIVE, WASM], &[IN_CHROMIUM], &[IN_FIREFOX, IN_WEBKIT]];

const ENGINES: &str = "engines.spec.js";
const DENY_WARNINGS: [&str; 4] = ["--all-targets", "--", "--deny", "warnings"];

pub fn run(chosen: &[Stage]) -> Result<()> {
    let chosen = if chosen.is_empty() { &USUAL } else { chosen };
    let programs: Vec<_> = chosen.iter().flat_map(Stage::system_programs).copied().collect();
    if !system::is_root() && !is_set("CI") {
        // The question comes first, while nothing else writes to the terminal.
        system::install(&programs);
    }
    let installing = thread::spawn(move || system::install(&programs));
    let report = Report::new(is_set("CI"));
    let run_list = |steps: &[Step]| {
        for (_, name, step) in steps.iter().filter(|(stage, ..)| chosen.contains(stage)) {
            report.run(name, step);
        }
    };
    for round in ROUNDS {
        thread::scope(|scope| {
            for steps in round {
                scope.spawn(|| run_list(steps));
            }
        });
    }
    _ = installing.join();
    report.finish()
}

fn lint_scripts() -> Result<()> {
    let biome = ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"];
    tools::node()?.args(biome).run()?;
    for project in ["web/tsconfig.json", "web/workers/tsconfig.json"] {
        tools::node()?.args(["node_modules/typescript/bin/tsc", "--project", project]).run()?;
    }
    Ok(())
}

fn lint_native() -> Result<()> {
    for manifest in ["Cargo.toml", "crates/bench/Cargo.toml"] {
        command("cargo").args(["fmt", "--all", "--check", "--manifest-path", manifest]).run()?;
        command("cargo").args(["clippy", "--manifest-path", manifest]).args(DENY_WARNINGS).run()?;
    }
    Ok(())
}

fn lint_wasm() -> Result<()> {
    let mut clippy = WasmTools::find(Finish::Draft)?.cargo("clippy");
    // In this profile it shares Leptos's macros with the release build.
    clippy.args(BOTH_PACKAGES).args(["--profile", "page"]).args(DENY_WARNINGS).run()
}

fn cargo_test(arguments: &[&str]) -> Command {
    let mut cargo = command("cargo");
    cargo.args(["test", "--locked"]).args(arguments);
    cargo
}

fn long() -> Result<()> {
    cargo_test(&["--release", "--package", "madrigal-solver", "--lib", "--", "--ignored"]).run()?;
    command("cargo").args(["run", "--release", "--bin", "madrigal", "--", "verify", "--long"]).run()
}

fn wasm() -> Result<()> {
    let chromium = [CHROMIUM.find()?, CHROMEDRIVER.find()?];
    let tools = WasmTools::find(Finish::Draft)?;
    // Each uses a profile and features whose dependencies the release build needs anyway.
    let test = |arguments: &[&str]| {
        let mut cargo = tools.cargo("test");
        cargo.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "wasm-bindgen-test-runner");
        // The native tests may be running beside it.
        cargo.env("WASM_BINDGEN_TEST_TIMEOUT", "120");
        cargo.env_remove("GECKODRIVER").envs(chromium.clone()).args(BOTH_PACKAGES).args(arguments);
        cargo
    };
    test(&["--profile", "page", "--lib"]).run()?;
    with_simd(&mut test(&["--release", "--test", "solver"])).run()
}

fn playwright(engine: &str) -> Result<Command> {
    // Without these tools, the site was not built.
    WasmTools::find(Finish::Release)?.trunk("build")?;
    let mut node = tools::node()?;
    node.args(["node_modules/@playwright/test/cli.js", "test"]);
    node.arg(format!("--output=test-results/{engine}"));
    Ok(node)
}
