//! The one set of controls. Their styles are in `web/styles/controls.css`.

mod choice;
mod copy;
mod dialog;
mod field;
mod file;
mod grid_field;
pub mod icons;
mod readout;
mod stepper;

pub use choice::{Choice, Slider, Toggle};
pub use copy::CopyButton;
pub use dialog::Dialog;
pub use field::{Field, TextField};
pub use file::FileButton;
pub use icons::Icon;
pub use readout::Readout;
pub use stepper::Stepper;
