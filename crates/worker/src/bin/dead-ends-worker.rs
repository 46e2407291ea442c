//! The engines and experiments of the edge-matching lab.

use madrigal_solver::edge::EngineJob;
use madrigal_solver::edge::lab::Study;
use madrigal_worker::Worker;

fn main() {
    Worker::new().with::<EngineJob>().with::<Study>().serve();
}
