//! `cargo xtask bench`: runs each benchmark of `crates/bench/src/bin/` and `tests/bench/`.

use crate::shell::{Run, command, say, stems};
use crate::site;
use crate::tools::{self, system::CHROMIUM, wasm_target_dir};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The benchmarks to run [default: all]
    names: Vec<String>,
    /// A folder of puzzle lists, in place of generated puzzles
    #[arg(long)]
    corpus: Option<PathBuf>,
    /// Leave out the benchmarks in Chromium
    #[arg(long, conflicts_with = "browser")]
    native: bool,
    /// Leave out the native benchmarks
    #[arg(long)]
    browser: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut native, mut browser) = (stems("crates/bench/src/bin")?, stems("tests/bench")?);
    for name in &options.names {
        ensure!(native.contains(name) || browser.contains(name), "there is no benchmark {name}");
    }
    let chosen = |name: &String| options.names.is_empty() || options.names.contains(name);
    native.retain(|name| chosen(name) && !options.browser);
    browser.retain(|name| chosen(name) && !options.native);
    let corpus = match &options.corpus {
        Some(folder) => {
            Some(("MADRIGAL_CORPUS", folder.canonicalize().context("cannot open the corpus")?))
        }
        None => None,
    };

    for name in &native {
        say(&format!("{name}, natively"));
        let mut cargo = command("cargo");
        cargo.args([
            "run",
            "--quiet",
            "--release",
            "--manifest-path",
            "crates/bench/Cargo.toml",
            "--bin",
            name,
        ]);
        cargo.envs(corpus.clone()).run()?;
    }
    if !browser.is_empty() {
        site::build()?;
    }
    for name in &browser {
        say(&format!("{name}, in Chromium"));
        let mut node = tools::node()?;
        node.arg(format!("tests/bench/{name}.js")).env("CARGO_TARGET_DIR", wasm_target_dir(false));
        node.envs([CHROMIUM.find()?]).envs(corpus.clone()).env_remove("CARGO").run()?;
    }
    Ok(())
}
