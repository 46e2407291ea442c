//! The jobs of `/play/`, and of an embed with `puzzle=`.

use madrigal_solver::generate::GenerateJob;
use madrigal_solver::techniques::HintJob;
use madrigal_solver::workbench::{
    Analyse, Judge, OpenFileJob, OpenLinkJob, Survey, Teach, WriteJob, WriteVariantJob,
};
use madrigal_worker::Worker;

fn main() {
    Worker::new()
        .with::<Analyse>()
        .with::<GenerateJob>()
        .with::<HintJob>()
        .with::<Judge>()
        .with::<OpenFileJob>()
        .with::<OpenLinkJob>()
        .with::<Survey>()
        .with::<Teach>()
        .with::<WriteJob>()
        .with::<WriteVariantJob>()
        .serve();
}
