//! What the workbench opens, what it says about a puzzle, and the moves that it makes on the board.

mod analysis;
mod files;
pub mod moves;
mod opening;
mod survey;
mod teach;
mod variant;

pub use analysis::{Analyse, Analysis, COUNT_LIMIT, Completions, Difficulty};
pub use files::{ReadJob, VariantFormat, WriteJob, WriteVariantJob};
pub use opening::{Brought, OpenFileJob, OpenLinkJob, Readings, Refusal};
pub use survey::{Question, Survey, SurveyAnswer};
pub use teach::{Fate, Glosses, Picture, Press, Teach};
pub use variant::{Judge, Packed};
