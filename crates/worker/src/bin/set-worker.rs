//! Reviews and grades a setter's puzzle, and reads one from another program.

use madrigal_solver::deconstruct::{FirstPuzzle, Grading, Review};
use madrigal_solver::techniques::HintJob;
use madrigal_solver::workbench::{Judge, Survey, Teach};
use madrigal_worker::Worker;

fn main() {
    Worker::new()
        .with::<FirstPuzzle>()
        .with::<Review>()
        .with::<Grading>()
        .with::<HintJob>()
        .with::<Judge>()
        .with::<Survey>()
        .with::<Teach>()
        .serve();
}
