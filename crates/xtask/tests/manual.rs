//! Holds the manual's links to its pages, and its Rust to the compiler: each block must be an
//! excerpt of a source file.
//!
//! An example that is no part of the product is written out here, or in `app/tests/manual.rs` if
//! it needs a browser.

use std::fs;
use std::path::Path;

/// The name and the text of each file at or under `path` with that extension.
fn files(path: &Path, extension: &str) -> Vec<(String, String)> {
    if path.is_dir() && !path.ends_with("target") {
        path.read_dir()
            .unwrap()
            .flat_map(|entry| files(&entry.unwrap().path(), extension))
            .collect()
    } else if path.extension().is_some_and(|its| its == extension) {
        vec![(path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())]
    } else {
        Vec::new()
    }
}

/// Code without its layout and its lines of comment.
fn bare(code: &str) -> String {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(str::split_whitespace).collect()
}

#[test]
fn every_block_of_rust_in_the_manual_is_compiled_code() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let sources = files(&root.join("crates"), "rs");
    let sources: Vec<String> = sources.iter().map(|(_, code)| bare(code)).collect();
    let (mut blocks, mut strays) = (0, Vec::new());
    for (page, text) in ["README.md", "docs"].iter().flat_map(|name| files(&root.join(name), "md"))
    {
        for rest in text.split("```rust").skip(1) {
            let block = rest.split_once('\n').unwrap().1.split_once("```").unwrap().0;
            let code = bare(block);
            blocks += 1;
            if !sources.iter().any(|source| source.contains(&code)) {
                strays.push(format!("{page}:\n{block}"));
            }
        }
    }
    assert!(strays.is_empty(), "no source file holds this code\n\n{}", strays.join("\n"));
    assert!(blocks > 0, "the manual has no Rust");
}

/// What follows `#` in a link to each heading, as GitHub makes it.
fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&it| it.is_alphanumeric() || "-_".contains(it)).collect()
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_in_the_manual_leads_somewhere_and_the_readme_to_every_page() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let mut faults = Vec::new();
    for (folder, start) in [("", "README.md"), ("docs", "docs")] {
        for (page, text) in files(&root.join(start), "md") {
            if folder == "docs" && !readme.contains(&format!("](docs/{page})")) {
                faults.push(format!("the README has no link to {page}"));
            }
            let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
            for link in links.filter(|link| !link.starts_with("http")) {
                let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
                let path = root.join(folder).join(if file.is_empty() { &page } else { file });
                let has = |text: String| anchors(&text).iter().any(|it| it == anchor);
                if !path.exists() || !anchor.is_empty() && !fs::read_to_string(path).is_ok_and(has)
                {
                    faults.push(format!("{page} links to {link}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_example_of_formats_runs() -> Result<(), Box<dyn std::error::Error>> {
    use madrigal_solver::formats::{Format, read_one};

    let text = "...8.1..........435............7.8........1...2..3....6......75..34........2..6..";
    let record = read_one(text)?; // `read_all` is for a file, and `Reader` for a stream.
    let drawn = Format::Grid.write(&record);
    assert_eq!(read_one(&drawn)?.givens, record.givens);
    Ok(())
}
