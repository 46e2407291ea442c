//! Holds each of the solver's folders to using only those before it.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["base", "classic", "puzzle", "formats", "chapters"];

/// Every path in some code, with `a::{b, c}` spelt out as `a::b` and `a::c`.
fn paths(code: TokenStream, prefix: &[String]) -> Vec<Vec<String>> {
    let (mut found, mut colons) = (Vec::<Vec<String>>::new(), 0);
    for token in code {
        let word = token.to_string();
        let start = if colons == 2 && word != "<" { found.pop() } else { None };
        colons = if word == ":" { colons + 1 } else { 0 };
        match token {
            TokenTree::Group(group) => {
                found.extend(paths(group.stream(), &start.unwrap_or_default()));
            }
            _ if matches!(token, TokenTree::Ident(_)) || word == "*" => {
                found.push([start.unwrap_or_else(|| prefix.to_vec()), vec![word]].concat());
            }
            _ => {}
        }
    }
    found
}

/// The layer behind each name at the crate's root: the layers, and what `lib.rs` takes from them.
fn layers_by_name(lib: &str) -> BTreeMap<String, usize> {
    // Any layer's tests may read the outside data.
    let mut layers = BTreeMap::from([("shared_data".to_owned(), 0)]);
    for path in paths(lib.parse().unwrap(), &[]) {
        let first = path.iter().find(|&name| name != "crate");
        if let Some(layer) = LAYERS.iter().position(|&layer| first.is_some_and(|f| f == layer)) {
            let known = layers.entry(path[path.len() - 1].clone()).or_default();
            *known = layer.max(*known);
        }
    }
    layers.remove("*");
    layers
}

/// The paths by which a module, `depth` below the root, leaves its layer and those before it.
fn violations(code: &str, layer: usize, depth: usize, lib: &str) -> Vec<String> {
    // A name of no one layer, such as a glob, may reach the last.
    let (layers, last) = (layers_by_name(lib), LAYERS.len() - 1);
    let is_violation = |path: &&Vec<String>| {
        let supers = path.iter().take_while(|&name| name == "super").count();
        match &path[..] {
            [root, name, ..] if root == "crate" => *layers.get(name).unwrap_or(&last) > layer,
            _ if supers < depth => false,
            _ => path.get(supers).and_then(|name| layers.get(name)).is_some_and(|&its| its > layer),
        }
    };
    let paths = paths(code.parse().unwrap(), &[]);
    paths.iter().filter(is_violation).map(|path| path.join("::")).collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(path.extension().filter(|&kind| kind == "rs").map(|_| path.into()))
        }
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(source.join("lib.rs")).unwrap();
    let mut found = Vec::new();
    for (layer, name) in LAYERS.into_iter().enumerate() {
        let files = rust_files(&source.join(name));
        assert!(!files.is_empty(), "{name} has no files");
        for file in files {
            let module = file.strip_prefix(&source).unwrap();
            let depth = module.iter().count() - usize::from(module.ends_with("mod.rs"));
            let paths = violations(&fs::read_to_string(&file).unwrap(), layer, depth, &lib);
            found.extend(paths.iter().map(|path| format!("{} uses {path}", module.display())));
        }
    }
    assert!(found.is_empty(), "the order is {LAYERS:?}, but\n{}", found.join("\n"));
}

#[test]
fn a_later_layer_is_seen_however_it_is_named() {
    let lib = "mod base; mod classic; mod chapters;
        pub use base::cell::Cell;
        pub use {chapters::madrigal::{essay, hints}, classic::grid::Grid};";
    let in_classic = |code| violations(code, 1, 2, lib);
    assert_eq!(in_classic("use crate::chapters::edge;"), ["crate::chapters::edge"]);
    assert_eq!(in_classic("use crate::{Cell, essay::{Tile}, Grid};"), ["crate::essay::Tile"]);
    assert_eq!(in_classic("fn f() { g(crate::hints::next::<u8>()) }"), ["crate::hints::next"]);
    assert_eq!(in_classic("use super::super::essay;"), ["super::super::essay"]);
    assert_eq!(in_classic("use crate::*;"), ["crate::*"]);
    assert!(in_classic("/// See [`crate::essay`].\npub(crate) use super::hints;").is_empty());
}
