//! A heavy search, cut into numbered parts that any worker or thread can run.

use serde::{Serialize, de::DeserializeOwned};
use std::collections::VecDeque;

/// A search whose parts are fixed by its inputs, take about 20 ms each and merge in order.
/// Its output is therefore the same for any number of workers.
pub trait Job: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Tells a worker which job a message holds.
    const NAME: &'static str;

    /// Whether the parts must run in order on one `Scratch`: for a search that cannot be split,
    /// whose parts are its steps.
    const SEQUENTIAL: bool = false;

    /// Whether a part may take seconds. A page then runs it in a worker apart from the others, so
    /// that no quick job waits behind it.
    const SLOW: bool = false;

    /// Tables and buffers, made once by each worker. Unless the job is sequential, what one part
    /// leaves here may not change the result of another.
    type Scratch;
    type Part: Serialize + DeserializeOwned + Send + 'static;
    type Output: Default + Send + Sync + 'static;

    /// How many parts there are. A page calls this, so it must be cheap.
    fn parts(&self) -> u64;

    fn prepare(&self) -> Self::Scratch;

    fn run(&self, scratch: &mut Self::Scratch, part: u64) -> Self::Part;

    /// Adds the next part's result. A page calls this too.
    fn merge(&self, output: &mut Self::Output, part: Self::Part);

    /// Whether the parts still to come can be left out.
    fn is_settled(&self, _output: &Self::Output) -> bool {
        false
    }

    /// The share of the work that is done, for a job whose parts are far from equal.
    fn progress(&self, _output: &Self::Output, merged: u64) -> f64 {
        merged as f64 / self.parts().max(1) as f64
    }

    /// Runs the whole job on this thread.
    fn run_here(&self) -> Self::Output {
        let (mut scratch, mut output) = (self.prepare(), Self::Output::default());
        for part in 0..self.parts() {
            self.merge(&mut output, self.run(&mut scratch, part));
            if self.is_settled(&output) {
                break;
            }
        }
        output
    }
}

/// A job of one short part. Its output is its answer, once there is one.
pub trait Query: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Tells a worker which job a message holds.
    const KIND: &'static str;

    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn answer(&self) -> Self::Answer;
}

impl<Q: Query> Job for Q {
    const NAME: &'static str = Q::KIND;
    type Scratch = ();
    type Part = Q::Answer;
    type Output = Option<Q::Answer>;

    fn parts(&self) -> u64 {
        1
    }

    fn prepare(&self) {}

    fn run(&self, (): &mut (), _: u64) -> Q::Answer {
        self.answer()
    }

    fn merge(&self, output: &mut Option<Q::Answer>, answer: Q::Answer) {
        *output = Some(answer);
    }
}

/// Merges a job's parts in order, however they arrive.
pub struct Merger<J: Job> {
    job: J,
    /// The parts from the next to be merged on, each once it has arrived.
    early: VecDeque<Option<J::Part>>,
    merged: u64,
    finished: bool,
}

impl<J: Job> Merger<J> {
    pub fn new(job: J) -> Self {
        let finished = job.parts() == 0;
        Self { job, early: VecDeque::new(), merged: 0, finished }
    }

    pub fn accept(&mut self, output: &mut J::Output, index: u64, part: J::Part) {
        let Some(ahead) = index.checked_sub(self.merged).map(|ahead| ahead as usize) else {
            return;
        };
        while self.early.len() <= ahead {
            self.early.push_back(None);
        }
        self.early[ahead] = Some(part);
        while !self.finished
            && let Some(next) = self.early.front_mut().and_then(Option::take)
        {
            self.early.pop_front();
            self.job.merge(output, next);
            self.merged += 1;
            self.finished = self.merged == self.job.parts() || self.job.is_settled(output);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn progress(&self, output: &J::Output) -> f64 {
        if self.finished { 1.0 } else { self.job.progress(output, self.merged) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    /// Lists its part numbers, and is content with seven.
    #[derive(Clone, Serialize, serde::Deserialize)]
    struct Roll(u64);

    impl Job for Roll {
        const NAME: &'static str = "roll";
        type Scratch = ();
        type Part = u64;
        type Output = Vec<u64>;

        fn parts(&self) -> u64 {
            self.0
        }

        fn prepare(&self) {}

        fn run(&self, (): &mut (), part: u64) -> u64 {
            part
        }

        fn merge(&self, output: &mut Vec<u64>, part: u64) {
            output.push(part);
        }

        fn is_settled(&self, output: &Vec<u64>) -> bool {
            output.len() == 7
        }
    }

    #[test]
    fn any_order_of_arrival_gives_the_output_of_one_thread() {
        for parts in 0..12 {
            let mut order: Vec<u64> = (0..parts).collect();
            Rng::new(parts).shuffle(&mut order);
            let (mut merger, mut output) = (Merger::new(Roll(parts)), Vec::new());
            order.into_iter().for_each(|part| merger.accept(&mut output, part, part));
            assert!(merger.is_finished());
            assert_eq!(output, Roll(parts).run_here());
            assert_eq!(output, (0..parts.min(7)).collect::<Vec<_>>());
        }
    }
}
