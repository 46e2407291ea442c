//! Solving any puzzle as a person does: where the boxes can lie, what the cells can hold, and what
//! each clue allows. `docs/ladder.md` lists the techniques, and says how to add one.
//!
//! A [`Board`](board::Board) is the puzzle as the techniques read it, and a
//! [`State`](state::State) is what is known so far. A technique finds changes at one site, and
//! words them only when asked, so the composer can run the ladder thousands of times.

mod board;
mod boxes;
mod chain;
mod climb;
mod clues;
mod digits;
mod grade;
mod hint;
mod house;
mod level;
mod phrases;
mod region;
mod run;
mod search;
mod state;
mod step;
mod supposition;
mod technique;
#[cfg(test)]
pub(crate) mod tests;
mod values;

pub use climb::{Climb, Taken, climb};
pub use grade::{Grade, grade};
pub use hint::{Hint, hint};
pub use level::{Level, LevelError};
pub use search::SEARCH;
pub use step::{Evidence, Outcome, Step};
