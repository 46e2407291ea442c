//! Reading and writing as jobs, which keeps the formats out of every page's bundle.

use crate::base::job::{Job, Query};
use crate::formats::{Error, Format, Reader, Record, read_one};
use serde::{Deserialize, Serialize};

/// Reads the one puzzle in a text.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReadJob {
    pub text: String,
}

impl Query for ReadJob {
    const KIND: &'static str = "read";
    type Answer = Result<Record, Error>;

    fn answer(&self) -> Self::Answer {
        read_one(&self.text)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WriteJob {
    pub record: Record,
    pub format: Format,
}

impl Query for WriteJob {
    const KIND: &'static str = "write";
    type Answer = String;

    fn answer(&self) -> String {
        self.format.write(&self.record)
    }
}

/// The bytes of a file in one part. A page is free between two parts' records.
const SLICE: usize = 32 << 10;

/// Reads the records of a file, and stops once there are more than `most`.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReadFileJob {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub most: usize,
}

impl Job for ReadFileJob {
    const NAME: &'static str = "read-file";
    const SEQUENTIAL: bool = true;
    type Scratch = Reader;
    type Part = Vec<Result<Record, Error>>;
    type Output = Self::Part;

    /// The last one ends the input.
    fn parts(&self) -> u64 {
        self.bytes.len().div_ceil(SLICE) as u64 + 1
    }

    fn prepare(&self) -> Reader {
        Reader::new()
    }

    fn run(&self, reader: &mut Reader, part: u64) -> Self::Part {
        match self.bytes.chunks(SLICE).nth(part as usize) {
            _ if reader.is_closed() => {}
            Some(slice) => reader.push(slice),
            None => reader.finish(),
        }
        std::iter::from_fn(|| reader.pop()).collect()
    }

    fn merge(&self, output: &mut Self::Output, records: Self::Part) {
        output.extend(records);
    }

    fn is_settled(&self, output: &Self::Output) -> bool {
        output.len() > self.most
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_all;

    #[test]
    fn a_file_read_in_parts_gives_the_records_of_one_reading() {
        let line = |n: usize| format!("{}{}\n", ".".repeat(80 - usize::from(n == 500)), n % 10);
        for lines in [0, 1, 1_000] {
            let bytes = (1..=lines).map(line).collect::<String>().into_bytes();
            let job = ReadFileJob { bytes: bytes.clone(), most: 1_000 };
            assert_eq!(job.run_here(), read_all(&bytes));
        }
        let bytes = line(1).repeat(5_000).into_bytes();
        assert!((11..1_000).contains(&ReadFileJob { bytes, most: 10 }.run_here().len()));
    }
}
