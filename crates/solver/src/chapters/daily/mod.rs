//! The course, and three new puzzles for each date.

mod address;
pub mod course;
mod date;
mod deal;
mod edition;
mod month;
mod outcome;
mod progress;

pub use address::{Wanted, level_title, minutes};
pub use date::{Date, DateError, WEEKDAYS};
pub use deal::{Deal, Dealing, Dealt, Pick};
pub use edition::{size, theme};
pub use month::Month;
pub use outcome::Outcome;
pub(crate) use progress::result_pick;
pub use progress::{GAMES, Progress, RESULTS, Standing, Streak};
