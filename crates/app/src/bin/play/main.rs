//! `/play/`: any sudoku, to play, analyse and convert.

mod analysis;
mod dealing;
mod draft;
mod export;
mod exported;
mod intake;
mod list;
mod sheets;
mod source;
mod state;
mod typing;
mod variant_analysis;
mod variant_export;
mod workbench;

fn main() {
    madrigal_app::figures! { "workbench" => workbench::Workbench, "sheets" => sheets::Sheets }
}
