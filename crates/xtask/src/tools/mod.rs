//! Finds the programs that a task needs, and installs into `.tools/` those that are missing or too
//! old.

pub mod system;
#[cfg(all(test, unix))]
mod tests;
mod wasm;

pub use wasm::{BOTH_PACKAGES, WASM_TARGET, WasmTools, wasm_target_dir, with_simd};

use crate::shell::{Run, command, read, root, say};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

/// A program that could not be had, and how to get it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Missing(pub String);

/// A program, with the conda-forge package or else the crate that provides it.
pub struct Tool {
    program: &'static str,
    oldest: &'static str,
    conda: &'static str,
    cargo: Option<&'static str>,
}

const NODE: Tool = Tool { program: "node", oldest: "20.1", conda: "nodejs=20", cargo: None };
pub const ACTIONLINT: Tool =
    Tool { program: "actionlint", oldest: "1.7", conda: "actionlint", cargo: None };
pub const CARGO_DENY: Tool =
    Tool { program: "cargo-deny", oldest: "0.18", conda: "cargo-deny", cargo: Some("cargo-deny") };
const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    oldest: "0.35",
    conda: "geckodriver",
    cargo: Some("geckodriver"),
};
const TRUNK: Tool = Tool {
    program: "trunk",
    oldest: "0.21.14",
    conda: "trunk=0.21.14",
    cargo: Some("trunk@0.21.14"),
};
const WASM_OPT: Tool =
    Tool { program: "wasm-opt", oldest: "116", conda: "binaryen=121", cargo: Some("wasm-opt") };

impl Tool {
    pub fn command(&self) -> Result<Command> {
        let mut command = command(TOOLBOX.find(self)?);
        command.env("PATH", &TOOLBOX.path);
        Ok(command)
    }
}

/// The first number that a program's `--version` prints, part by part.
fn version_of(program: &Path) -> Option<Vec<u32>> {
    version_in(&command(program).arg("--version").printed()?)
}

fn version_in(text: &str) -> Option<Vec<u32>> {
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    numbers.find_map(|number| number.split('.').map(|part| part.parse().ok()).collect())
}

/// Where programs are looked for, and where they are installed.
struct Toolbox {
    folder: PathBuf,
    /// What was installed here comes first, since it is here only if the user's own would not do.
    path: OsString,
    /// Tasks run side by side, and must not install into one folder at once.
    conda_turn: Mutex<()>,
}

static TOOLBOX: LazyLock<Toolbox> = LazyLock::new(|| {
    Toolbox::new(root().join(".tools"), std::env::var_os("PATH").unwrap_or_default())
});

impl Toolbox {
    fn new(folder: PathBuf, user_path: OsString) -> Self {
        let ours = [folder.join("cargo/bin"), folder.join("conda/bin")];
        let path = std::env::join_paths(ours.into_iter().chain(std::env::split_paths(&user_path)));
        Self { folder, path: path.unwrap_or(user_path), conda_turn: Mutex::default() }
    }

    fn locate(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(&self.path), root()).ok()
    }

    fn find(&self, tool: &Tool) -> Result<PathBuf> {
        let Tool { program, oldest, .. } = tool;
        let usable = || self.locate(program).filter(|path| version_of(path) >= version_in(oldest));
        let advice = || {
            Missing(format!("install {program} {oldest} or later, or micromamba, which fetches it"))
        };
        if let Some(found) = usable() {
            return Ok(found);
        }
        if let Some(old) = self.locate(program) {
            say(&format!("{} is older than version {oldest}", old.display()));
        }
        let installed = self.conda_install(&[tool.conda]).or_else(|error| match tool.cargo {
            Some(package) => self.cargo_install(package, &["--locked"]),
            None => Err(error),
        });
        installed.with_context(advice)?;
        usable().with_context(advice)
    }

    fn conda_install(&self, packages: &[&str]) -> Result<()> {
        let client = ["micromamba", "mamba", "conda"].iter().find_map(|name| self.locate(name));
        let mut conda = command(client.context("there is no conda client")?);
        let _turn = self.conda_turn.lock();
        say(&format!("Installing {} from conda-forge into .tools/", packages.join(", ")));
        let prefix = self.folder.join("conda");
        conda.arg(if prefix.join("conda-meta").is_dir() { "install" } else { "create" });
        // Miniconda's default channel would stop at its terms of service.
        conda.args(["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]);
        conda.arg("--prefix").arg(prefix).args(packages).run()
    }

    fn cargo_install(&self, package: &str, options: &[&str]) -> Result<()> {
        say(&format!("Compiling {package} into .tools/, which takes a few minutes"));
        let mut cargo = command("cargo");
        cargo.args(["install", package]).args(options);
        cargo.arg("--root").arg(self.folder.join("cargo")).run()
    }
}

/// Node, once the packages of package-lock.json are installed.
pub fn node() -> Result<Command> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let node = NODE.command()?;
    let (lock, stamp) = (read("package-lock.json")?, root().join("node_modules/.installed"));
    if !read(&stamp).is_ok_and(|installed| installed == lock) {
        say("Installing the test packages into node_modules/");
        let npm = TOOLBOX.locate("npm").context(Missing("install npm".to_owned()))?;
        command(npm).args(["ci", "--no-audit", "--no-fund"]).env("PATH", &TOOLBOX.path).run()?;
        std::fs::write(stamp, lock)?;
    }
    Ok(node)
}
