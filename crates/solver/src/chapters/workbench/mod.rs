//! What the workbench says about a classic puzzle, and the moves that it makes on the board.

mod analysis;
mod files;
pub mod moves;
mod survey;

pub use analysis::{Analyse, Analysis, COUNT_LIMIT, Completions, Difficulty};
pub use files::{ReadFileJob, ReadJob, WriteJob};
pub use survey::{Question, Survey, SurveyAnswer};
