//! Set-up's decisions, among fake programs in a temporary folder.

use super::system::{PARALLEL, apt_script, starts_snap};
use super::*;
use tempfile::TempDir;

/// A machine whose whole `PATH` is one folder.
struct Machine {
    home: TempDir,
    toolbox: Toolbox,
}

impl Machine {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let toolbox = Toolbox::new(home.path().join(".tools"), home.path().join("bin").into());
        Self { home, toolbox }
    }

    /// A shell writes it: a file that this process held open could be busy in another test's fork.
    fn add(&self, path: &str, script: &str) -> PathBuf {
        let path = self.home.path().join(path);
        let write = r#"mkdir -p "${0%/*}" && printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#;
        command("sh").args(["-c", write]).arg(&path).arg(script).run().unwrap();
        path
    }

    /// A conda client that notes its arguments, and installs `program`.
    fn add_conda(&self, program: &str, version: &str) {
        self.add(&format!("stock/{program}"), &format!("echo '{version}'"));
        let install = "mkdir -p .tools/conda/bin && cp stock/* .tools/conda/bin";
        self.add("bin/conda", &format!(r#"cd "${{0%/*}}/.." && echo "$@" >asked && {install}"#));
    }

    fn conda_was_asked(&self) -> Option<String> {
        read(self.home.path().join("asked")).ok()
    }
}

#[test]
fn versions_are_read_as_each_tool_prints_them_and_compare_as_numbers() {
    assert_eq!(version_in("wasm-opt version 108 (version_108)"), Some(vec![108]));
    assert_eq!(version_in("v20.20.2"), Some(vec![20, 20, 2]));
    assert_eq!(version_in("trunk 0.22.0-beta.1"), Some(vec![0, 22, 0]));
    assert_eq!(version_in("1.7.7\nbuilt with go1.23.4"), Some(vec![1, 7, 7]));
    assert_eq!(version_in("No such option."), None);
    assert!(version_in("trunk 0.21.9") < version_in("0.21.14"));
    assert!(version_in("v20.1.0") >= version_in("20.1"));
}

#[test]
fn the_users_tool_serves_if_it_is_new_enough() {
    let machine = Machine::new();
    let own = machine.add("bin/wasm-opt", "echo wasm-opt version 116");
    machine.add_conda("wasm-opt", "wasm-opt version 121");
    assert_eq!(machine.toolbox.find(&WASM_OPT).unwrap(), own);
    assert_eq!(machine.conda_was_asked(), None);
}

#[test]
fn an_old_or_broken_tool_gives_way_to_one_from_conda_forge_alone() {
    for (tool, old, new) in [
        (WASM_OPT, "echo wasm-opt version 108", "wasm-opt version 121"),
        (NODE, "echo v18.19.0", "v20.20.2"),
        (TRUNK, "echo trunk 0.21.9", "trunk 0.21.14"),
        (ACTIONLINT, "exit 1", "1.7.7"),
    ] {
        let machine = Machine::new();
        machine.add(&format!("bin/{}", tool.program), old);
        machine.add_conda(tool.program, new);
        let found = machine.toolbox.find(&tool).unwrap();
        assert!(found.starts_with(&machine.toolbox.folder), "{found:?}");
        // Trunk looks for wasm-opt by itself, on this path.
        assert_eq!(machine.toolbox.locate(tool.program), Some(found));
        let asked = machine.conda_was_asked().unwrap();
        assert!(asked.contains("--override-channels --channel conda-forge"), "{asked}");
    }
}

#[test]
fn with_no_conda_client_an_old_tool_is_missing() {
    let machine = Machine::new();
    machine.add("bin/node", "echo v18.19.0");
    let error = machine.toolbox.find(&NODE).unwrap_err();
    assert!(error.is::<Missing>());
    assert!(error.to_string().starts_with("install node 20.1 or later"), "{error}");
}

#[test]
fn another_program_called_parallel_is_not_taken_for_gnus() {
    let machine = Machine::new();
    machine.add("bin/parallel", "echo parallel from moreutils");
    let other = PARALLEL.on_path(&machine.toolbox);
    let gnu = machine.add("bin/parallel", "echo GNU parallel 20221122");
    assert_eq!((other, PARALLEL.on_path(&machine.toolbox)), (None, Some(gnu)));
}

#[test]
fn both_wrappers_of_a_snap_are_known() {
    let machine = Machine::new();
    let link = machine.home.path().join("firefox");
    std::os::unix::fs::symlink(machine.add("bin/snap", ""), &link).unwrap();
    assert!(starts_snap(&link));
    assert!(starts_snap(&machine.add("bin/firefox", r#"exec /snap/bin/firefox "$@""#)));
    assert!(!starts_snap(&machine.add("bin/firefox-esr", "exec /usr/lib/firefox-esr/firefox")));
}

#[test]
fn sudo_runs_only_the_line_that_the_user_saw_and_agreed_to() {
    assert_eq!(apt_script(&["xvfb"], false, false, |_| false), None);
    let mut shown = String::new();
    let script = apt_script(&["xvfb", "parallel"], false, false, |line| {
        shown = line.to_owned();
        true
    });
    assert!(shown.starts_with("sudo ") && shown.ends_with("install --yes xvfb parallel"));
    assert_eq!(script, Some(shown));
}

#[test]
fn root_and_ci_are_not_asked() {
    let script = |is_root, is_ci| apt_script(&["xvfb"], is_root, is_ci, |_| panic!("asked"));
    assert!(!script(true, false).unwrap().contains("sudo"));
    assert!(script(false, true).unwrap().starts_with("sudo "));
}

#[test]
fn the_wasm_bindgen_to_install_is_the_one_in_the_lock_file() {
    let lock: toml::Table = toml::from_str(&read("Cargo.lock").unwrap()).unwrap();
    let mut packages = lock["package"].as_array().unwrap().iter();
    let locked = packages.find(|package| package["name"].as_str() == Some("wasm-bindgen")).unwrap();
    assert_eq!(locked["version"].as_str().unwrap(), wasm::wasm_bindgen_version().unwrap());
}
