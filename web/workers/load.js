// Ends each worker's script, after wasm-bindgen's glue. A wasm file that fails to load raises no
// error event on the page, so the failure is posted, as a `Reply` of crates/pool.
wasm_bindgen({ module_or_path: location.href.replace(/\.js$/, "_bg.wasm") }).catch((error) =>
  postMessage({ failed: `its code did not load (${error})` }),
);
