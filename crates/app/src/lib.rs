//! What the pages share. Each page is a binary in `bin/`, and links only what it uses.

pub mod board;
pub mod browser;
pub mod classic;
pub mod daily;
pub mod draw;
pub mod embed;
pub mod evidence;
pub mod figure;
pub mod jobs;
pub mod madrigal;
pub mod remount;
pub mod widgets;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
