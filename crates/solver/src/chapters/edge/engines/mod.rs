//! The searches. None keeps a score that anyone trusts: the scorer judges what they report.

mod aligned;
mod backtrack;
mod beam;
mod guide;
mod index;
mod lists;
mod outlook;
mod plain;
mod repair;
mod shortlist;
#[cfg(test)]
mod tests;

pub use backtrack::{Backtracker, Progress, Schedule};
pub use beam::{Beam, Ranking};
pub use guide::{Guide, PartialBoard};
pub(super) use lists::Lists;
pub use plain::RowScan;
pub use repair::Repair;
