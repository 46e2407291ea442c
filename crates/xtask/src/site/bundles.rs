//! Compiles the pages' and the workers' binaries into wasm files and their scripts.

use super::pages::Page;
use super::{Files, Finish};
use crate::shell::{Run, read, say, stems};
use crate::tools::{BOTH_PACKAGES, WASM_TARGET, WasmTools, wasm_target_dir, with_simd};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// What Rust's wasm target assumes, and wasm-opt must be told.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-reference-types",
    "--enable-multivalue",
];

/// Like functions that stay whole and lie side by side compress better. `index.html` repeats these.
const FOR_SIZE: [&str; 4] = [
    "-Oz",
    "--one-caller-inline-max-function-size=5",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Page,
    Worker,
    SimdWorker,
}

/// Builds every binary whose name is `wanted`.
pub fn build(finish: Finish, wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let tools = WasmTools::find(finish)?;
    let pages = Page::all(finish)?;
    let workers = |simd_only: bool| -> Vec<String> {
        let pages = pages.iter().filter(|page| page.simd || !simd_only);
        pages.filter_map(|page| page.workers().into_iter().next()).collect()
    };
    let mut batches = vec![
        (Kind::Page, stems("crates/app/src/bin")?),
        (Kind::Worker, workers(false)),
        (Kind::SimdWorker, workers(true)),
    ];
    batches.retain_mut(|(_, binaries)| {
        binaries.retain(|name| wanted(name));
        !binaries.is_empty()
    });
    // Each spends long stretches on one core, compiling the solver.
    side_by_side(&batches, |(kind, binaries)| {
        Batch { tools: &tools, finish, kind: *kind }.build(binaries)
    })
}

/// The files that `make` gives for each item, on a thread for each.
fn side_by_side<T: Sync>(items: &[T], make: impl Fn(&T) -> Result<Files> + Sync) -> Result<Files> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| make(item))).collect();
        let mut files = Files::new();
        for thread in threads {
            files.extend(thread.join().expect("building does not panic")?);
        }
        Ok(files)
    })
}

/// Binaries that one run of cargo makes.
struct Batch<'a> {
    tools: &'a WasmTools,
    finish: Finish,
    kind: Kind,
}

impl Batch<'_> {
    fn build(&self, binaries: &[String]) -> Result<Files> {
        let compiled = self.compile(binaries)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let mut files = Files::new();
        for group in binaries.chunks(cores) {
            files.extend(side_by_side(group, |name| self.package(&compiled, name))?);
        }
        Ok(files)
    }

    /// Returns the folder that holds the compiled binaries.
    fn compile(&self, binaries: &[String]) -> Result<PathBuf> {
        let profile = match (self.finish, self.kind) {
            (Finish::Draft, _) => "draft",
            (Finish::Release, Kind::Page) => "page",
            (Finish::Release, _) => "release",
        };
        let mut cargo = self.tools.cargo("build");
        cargo.args(BOTH_PACKAGES).args(["--profile", profile]);
        cargo.args(binaries.iter().flat_map(|name| ["--bin", name]));
        let is_simd = self.kind == Kind::SimdWorker;
        if is_simd {
            with_simd(&mut cargo);
        }
        cargo.run()?;
        Ok(wasm_target_dir(is_simd).join(WASM_TARGET).join(profile))
    }

    fn package(&self, compiled: &Path, binary: &str) -> Result<Files> {
        let name = if self.kind == Kind::SimdWorker {
            format!("{binary}-simd")
        } else {
            binary.to_owned()
        };
        let (input, folder) = (compiled.join(format!("{binary}.wasm")), compiled.join("bundles"));
        let (script, wasm) = (format!("{name}.js"), format!("{name}_bg.wasm"));
        let stamp = folder.join(format!("{name}.done"));
        let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        if modified(&stamp) < modified(&input) {
            say(&format!("Packaging {name}"));
            self.bind(&input, &folder, &name)?;
            if self.finish == Finish::Release {
                self.optimise(&folder.join(&wasm))?;
            }
            fs::write(&stamp, "done")?;
        }
        let mut glue = read(folder.join(&script))?;
        if self.kind != Kind::Page {
            glue += &read("web/workers/load.js")?;
        }
        Ok([(script, glue.into_bytes()), (wasm.clone(), fs::read(folder.join(wasm))?)].into())
    }

    fn bind(&self, input: &Path, folder: &Path, name: &str) -> Result<()> {
        // A classic script, since some browsers with wasm have no module workers.
        let target = if self.kind == Kind::Page { "web" } else { "no-modules" };
        let mut bindgen = self.tools.command("wasm-bindgen");
        bindgen
            .args(["--no-typescript", "--target", target, "--out-name", name, "--out-dir"])
            .args([folder, input])
            .run()
    }

    fn optimise(&self, wasm: &Path) -> Result<()> {
        let mut optimiser = self.tools.command("wasm-opt");
        optimiser
            .args(if self.kind == Kind::Page { &FOR_SIZE[..] } else { &["-O3"] })
            .args(FEATURES);
        if self.kind == Kind::SimdWorker {
            optimiser.arg("--enable-simd");
        }
        optimiser.arg(wasm).arg("-o").arg(wasm).run()
    }
}
