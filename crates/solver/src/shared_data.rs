//! Other people's test data, which is not ours to publish. `docs/testing.md` lists it.

use std::io::Write;
use std::path::{Path, PathBuf};

/// Names the folder of the data. Without it, a folder `shared` beside the project is tried.
const VARIABLE: &str = "MADRIGAL_TEST_DATA";

/// The path of `name` in that folder, or `None` after saying that the test is skipped.
pub(crate) fn path(name: &str) -> Option<PathBuf> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let folder = std::env::var_os(VARIABLE).map_or(beside, PathBuf::from);
    if !folder.is_dir() {
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        let notice = format!("skipped: {test} needs {name}; set {VARIABLE} (docs/testing.md)\n");
        // Written past the harness, which hides what a passing test prints.
        _ = std::io::stderr().write_all(notice.as_bytes());
        return None;
    }
    Some(folder.join(name))
}

/// The text of that file. It is never empty, so a test cannot pass by looping over nothing.
pub(crate) fn text(name: &str) -> Option<String> {
    let text = std::fs::read_to_string(path(name)?).expect(name);
    assert!(!text.trim().is_empty(), "{name} is empty");
    Some(text)
}
