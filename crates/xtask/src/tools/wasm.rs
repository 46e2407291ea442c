//! A Rust that can build for wasm, with the wasm-bindgen that matches the crate.

use super::{Missing, TOOLBOX, TRUNK, WASM_OPT, version_in, version_of};
use crate::shell::{Run, command, is_set, root, say};
use crate::site::Finish;
use anyhow::{Context, Result};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Naming both keeps their dependencies' features alike from run to run, so each compiles once.
pub const BOTH_PACKAGES: [&str; 4] = ["--package", "madrigal-app", "--package", "madrigal-worker"];

/// For where rustup cannot add the target.
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// Apart from the native builds, since two compilers in one folder rebuild each other's work.
pub fn wasm_target_dir(is_simd: bool) -> PathBuf {
    let mut folder = root().join("target/wasm");
    if is_set("TRUNK_STAGING_DIR") {
        // Trunk's hook goes on from what Trunk has compiled, however Trunk was started.
        folder = root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    }
    if is_simd { folder.join("simd") } else { folder }
}

/// Makes a run of cargo build for wasm with SIMD.
pub fn with_simd(cargo: &mut Command) -> &mut Command {
    cargo
        .env("CARGO_TARGET_DIR", wasm_target_dir(true))
        .env("RUSTFLAGS", "-C target-feature=+simd128")
}

pub struct WasmTools {
    finish: Finish,
}

impl WasmTools {
    pub fn find(finish: Finish) -> Result<Self> {
        rust()?;
        wasm_bindgen()?;
        if finish == Finish::Release {
            TOOLBOX.find(&WASM_OPT)?;
        }
        Ok(Self { finish })
    }

    /// A program that sees these tools, as do those that it starts.
    pub fn command(&self, program: &str) -> Command {
        let mut command = command(TOOLBOX.locate(program).unwrap_or_else(|| program.into()));
        command.env("PATH", &TOOLBOX.path).env_remove("CARGO");
        command.env("CARGO_TARGET_DIR", wasm_target_dir(false));
        command
    }

    pub fn cargo(&self, verb: &str) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args([verb, "--target", WASM_TARGET]);
        cargo
    }

    pub fn trunk(&self, verb: &str) -> Result<Command> {
        TOOLBOX.find(&TRUNK)?;
        let mut trunk = self.command("trunk");
        trunk.args([verb, "--skip-version-check"]);
        if self.finish == Finish::Release {
            trunk.arg("--release");
        }
        // Trunk reads this as a flag of its own, and refuses every value but true and false.
        trunk.env("NO_COLOR", "true");
        if !is_set("NO_COLOR") {
            trunk.env_remove("NO_COLOR");
        }
        // Spares the hook from compiling this program again, with the Rust that builds for wasm.
        trunk.env("XTASK", std::path::absolute(std::env::args_os().next().unwrap_or_default())?);
        Ok(trunk)
    }
}

fn rust() -> Result<()> {
    let rustc = TOOLBOX.locate("rustc").unwrap_or_default();
    let library =
        command(rustc).args(["--print", "target-libdir", "--target", WASM_TARGET]).printed();
    if library.is_some_and(|library| Path::new(&library).is_dir()) {
        return Ok(());
    }
    say("Adding Rust's wasm target");
    if command("rustup").args(["target", "add", WASM_TARGET]).printed().is_some() {
        return Ok(());
    }
    let advice = format!("install Rust's target {WASM_TARGET}, or micromamba, which fetches it");
    TOOLBOX.conda_install(&CONDA_RUST).context(Missing(advice))
}

fn wasm_bindgen() -> Result<()> {
    let version = wasm_bindgen_version()?;
    let matches = |program: &str| {
        TOOLBOX.locate(program).and_then(|path| version_of(&path)) == version_in(&version)
    };
    if matches("wasm-bindgen") && matches("wasm-bindgen-test-runner") {
        return Ok(());
    }
    // Unoptimised, and without the TLS that only a remote WebDriver needs, it compiles far sooner.
    let options = ["--debug", "--config", "profile.dev.debug=false", "--no-default-features"];
    let package = format!("wasm-bindgen-cli@{version}");
    TOOLBOX.cargo_install(&package, &options).context(Missing(format!("install {package}")))
}

/// The one version of the crate that the workspace allows.
pub(super) fn wasm_bindgen_version() -> Result<String> {
    let json = command("cargo").args(["metadata", "--no-deps", "--format-version", "1"]).printed();
    let metadata: Value = serde_json::from_str(&json.context("`cargo metadata` failed")?)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let version = packages
        .filter_map(|package| package["dependencies"].as_array())
        .flatten()
        .find(|dependency| dependency["name"] == "wasm-bindgen")
        .and_then(|dependency| dependency["req"].as_str()?.strip_prefix('='));
    Ok(version.context("Cargo.toml must pin wasm-bindgen with `=`")?.to_owned())
}
