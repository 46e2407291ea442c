//! The jobs of `/daily/`, and of an embed with `daily=`.

use madrigal_solver::daily::Deal;
use madrigal_solver::workbench::{Judge, Teach};
use madrigal_worker::Worker;

fn main() {
    Worker::new().with::<Deal>().with::<Judge>().with::<Teach>().serve();
}
