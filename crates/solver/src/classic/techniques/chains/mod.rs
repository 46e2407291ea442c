//! Techniques that follow links from candidate to candidate, one to a file.
//!
//! Two candidates are *strongly* linked if one must be right, and *weakly* if one must be wrong.

pub(super) mod alternating;
pub(super) mod colouring;
pub(super) mod forcing;
pub(super) mod grouped_links;
pub(super) mod kite;
mod link_graph;
pub(super) mod nishio;
mod refutation;
pub(super) mod skyscraper;
mod strong_links;
mod trial;
pub(super) mod turbot_fish;
