//! What serves one page of the site. Nothing outside this folder imports from it.

mod claim;
pub mod counting;
pub mod daily;
pub mod edge;
pub mod facts;
pub mod madrigal;
pub mod reasoning;
pub mod saves;
pub mod seventeen;
pub mod workbench;
