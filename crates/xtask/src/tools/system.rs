//! The browsers and other programs that the tests drive, which the system's packages provide.

use super::{GECKODRIVER, Missing, TOOLBOX, Toolbox};
use crate::shell::{Run, command, is_set, say};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// A variable that tells the tests where a program is, with its value.
pub type Setting = (&'static str, PathBuf);

pub struct Program {
    /// Names its path, for the tests, and for a user who has it elsewhere.
    variable: &'static str,
    names: &'static [&'static str],
    /// Debian's package, then Ubuntu's where that differs.
    packages: &'static [&'static str],
    /// What its `--version` must say, where another program has the same name.
    banner: Option<&'static str>,
}

const fn program(
    variable: &'static str,
    names: &'static [&'static str],
    packages: &'static [&'static str],
) -> Program {
    Program { variable, names, packages, banner: None }
}

const MAC_CHROME: &str = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const MAC_FIREFOX: &str = "/Applications/Firefox.app/Contents/MacOS/firefox";

pub const CHROMIUM: Program = program(
    "CHROMIUM",
    &["chromium", "chromium-browser", "google-chrome", MAC_CHROME],
    &["chromium", "chromium-browser"],
);
pub const CHROMEDRIVER: Program =
    program("CHROMEDRIVER", &["chromedriver"], &["chromium-driver", "chromium-chromedriver"]);
pub const FIREFOX: Program =
    program("FIREFOX", &["firefox-esr", "firefox", MAC_FIREFOX], &["firefox-esr", "firefox"]);
pub const WEBKITDRIVER: Program =
    program("WEBKITDRIVER", &["WebKitWebDriver"], &["webkit2gtk-driver", "webkitgtk-webdriver"]);
pub const XVFB: Program = program("XVFB", &["Xvfb"], &["xvfb"]);
pub const PARALLEL: Program = Program {
    banner: Some("GNU parallel"),
    ..program("GNU_PARALLEL", &["parallel"], &["parallel"])
};

impl Program {
    pub fn find(&self) -> Result<Setting> {
        install(&[self]);
        let (variable, name, package) = (self.variable, self.names[0], self.packages[0]);
        let advice = format!(
            "install {name} (Debian's package is {package}), or set {variable} to its path"
        );
        Ok((variable, self.locate().context(Missing(advice))?))
    }

    fn locate(&self) -> Option<PathBuf> {
        std::env::var_os(self.variable).map(PathBuf::from).or_else(|| self.on_path(&TOOLBOX))
    }

    pub(super) fn on_path(&self, toolbox: &Toolbox) -> Option<PathBuf> {
        let is_genuine = |path: &PathBuf| {
            let version = || command(path).arg("--version").printed().unwrap_or_default();
            self.banner.is_none_or(|banner| version().starts_with(banner))
        };
        self.names.iter().filter_map(|name| toolbox.locate(name)).find(is_genuine)
    }

    fn package(&self) -> &'static str {
        let is_known = |package: &&str| {
            let record = command("apt-cache").args(["show", package]).printed();
            record.is_some_and(|record| record.starts_with("Package:"))
        };
        self.packages.iter().copied().find(is_known).unwrap_or(self.packages[0])
    }
}

pub fn firefox() -> Result<[Setting; 2]> {
    let (variable, found) = FIREFOX.find()?;
    // Geckodriver refuses a snap's wrapper, and only the snap's own driver can start its binary.
    let (firefox, driver) = if starts_snap(&found) {
        ("/snap/firefox/current/usr/lib/firefox/firefox".into(), "/snap/bin/geckodriver".into())
    } else {
        (found, TOOLBOX.find(&GECKODRIVER)?)
    };
    Ok([(variable, firefox), ("GECKODRIVER", driver)])
}

/// Whether it is a link to `snap`, or a script that runs one.
pub(super) fn starts_snap(program: &Path) -> bool {
    program.canonicalize().is_ok_and(|target| target.ends_with("snap"))
        || std::fs::read_to_string(program).is_ok_and(|script| script.contains("/snap/bin/"))
}

/// Installs those that are missing, if apt-get is there and may be run. Each is offered once, and
/// a failure is left for whoever needs the program to report.
pub fn install(programs: &[&Program]) {
    static OFFERED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut offered = OFFERED.lock().unwrap_or_else(PoisonError::into_inner);
    let mut missing = programs.to_vec();
    missing.retain(|it| offered.insert(it.variable) && it.locate().is_none());
    if missing.is_empty() || TOOLBOX.locate("apt-get").is_none() {
        return;
    }
    let packages: Vec<_> = missing.iter().map(|program| program.package()).collect();
    if let Some(script) = apt_script(&packages, is_root(), is_set("CI"), ask) {
        say(&format!("Running {script}"));
        _ = command("sh").args(["-c", &script]).run().inspect_err(|error| say(&error.to_string()));
    }
}

/// The line that installs the packages, unless it needs the user's leave and does not get it.
pub(super) fn apt_script(
    packages: &[&str],
    is_root: bool,
    is_ci: bool,
    ask: impl FnOnce(&str) -> bool,
) -> Option<String> {
    let sudo = if is_root { "" } else { "sudo " };
    let apt = format!("{sudo}env DEBIAN_FRONTEND=noninteractive apt-get --quiet");
    let script = format!("{apt} update && {apt} install --yes {}", packages.join(" "));
    (is_root || is_ci || ask(&script)).then_some(script)
}

fn ask(script: &str) -> bool {
    say(&format!("Some tests need system packages, which this installs:\n\n    {script}\n"));
    stdin().is_terminal() && {
        eprint!("Run it now? [y/N] ");
        let answer = stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
    }
}

pub fn is_root() -> bool {
    command("id").arg("-u").printed().as_deref() == Some("0")
}
