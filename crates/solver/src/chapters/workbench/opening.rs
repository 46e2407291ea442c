//! Reading what a player brings, classic or not, as jobs.

use super::{Packed, moves};
use crate::Grid;
use crate::base::job::{Job, Query};
use crate::formats::puzzle::any::{self, Opened};
use crate::formats::{Error, Record, decode};
use crate::puzzle::Puzzle;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

/// A puzzle that has been read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brought {
    /// A classic sudoku, perhaps with someone's progress.
    Record(Record),
    /// What a record cannot hold: a variant, or a classic sudoku with its source.
    Whole { puzzle: Packed, givens: Option<Grid> },
}

impl Brought {
    fn whole(puzzle: &Puzzle) -> Self {
        Self::Whole { puzzle: Packed::new(puzzle), givens: puzzle.as_classic() }
    }

    /// The givens, if it is a classic sudoku.
    pub fn givens(&self) -> Option<Grid> {
        match self {
            Self::Record(record) => Some(record.givens),
            Self::Whole { givens, .. } => *givens,
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Record(record) => Some(moves::puzzle_of(record)),
            Self::Whole { puzzle, .. } => puzzle.unpack(),
        }
    }
}

impl From<Opened> for Brought {
    fn from(Opened { puzzle, record, .. }: Opened) -> Self {
        let is_fuller = |record: &Record| {
            puzzle.source.is_empty() || !record.progress.is_empty() || !record.rules.is_empty()
        };
        record.filter(is_fuller).map_or_else(|| Self::whole(&puzzle), Self::Record)
    }
}

/// Why part of an input is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub error: Error,
    /// Its address at SudokuPad, if it is a short link to there.
    pub at_sudokupad: Option<String>,
}

type Reading = Result<Brought, Refusal>;

/// Every puzzle of a text, or the refusal that stands in its place. It is never empty.
fn read(text: &str) -> Vec<Reading> {
    let in_address = in_own_address(text);
    let text = in_address.as_deref().unwrap_or(text);
    if let Some(puzzle) = Packed::from_link(text.trim()) {
        return vec![Ok(Brought::whole(&puzzle))];
    }
    let refusal = |mut error: Error| Refusal { at_sudokupad: error.at_sudokupad.take(), error };
    any::read(text).into_iter().map(|read| read.map(Brought::from).map_err(refusal)).collect()
}

/// What follows `#puzzle=` in a lone address of this site. Bare givens are left to the reader,
/// which finds them in any link.
fn in_own_address(text: &str) -> Option<String> {
    let address = text.trim();
    if !address.starts_with("http") || address.contains(char::is_whitespace) {
        return None;
    }
    let (_, fragment) = address.split_once("/play/#").or_else(|| address.split_once("/embed/#"))?;
    let value = fragment.split('&').find_map(|pair| pair.strip_prefix("puzzle="))?;
    value.parse::<Grid>().is_err().then(|| percent_decode_str(value).decode_utf8_lossy().into())
}

/// Reads the one puzzle that follows `#puzzle=`.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenLinkJob {
    pub text: String,
}

impl Query for OpenLinkJob {
    const KIND: &'static str = "open-link";
    type Answer = Reading;

    fn answer(&self) -> Reading {
        let mut readings = read(&self.text).into_iter();
        let first = readings.next().expect("a text holds a puzzle or a refusal")?;
        let line = match readings.next().transpose()? {
            None => return Ok(first),
            Some(Brought::Record(second)) => second.line,
            Some(Brought::Whole { .. }) => {
                any::read(&self.text).into_iter().flatten().nth(1).map_or(1, |second| second.line)
            }
        };
        let cause = "a second puzzle starts here; one is needed";
        Err(Refusal { error: Error::new(line, 1, cause), at_sudokupad: None })
    }
}

/// The readings in one part. A page is free between two parts.
const BATCH: usize = 400;

/// Reads the puzzles of a file, and stops once there are more than `most`.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenFileJob {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub most: usize,
}

#[derive(Default)]
pub struct Readings {
    pub all: Vec<Reading>,
    is_whole: bool,
}

impl Job for OpenFileJob {
    const NAME: &'static str = "open-file";
    const SEQUENTIAL: bool = true;
    type Scratch = std::vec::IntoIter<Reading>;
    type Part = Vec<Reading>;
    type Output = Readings;

    fn parts(&self) -> u64 {
        (self.most / BATCH) as u64 + 1
    }

    fn prepare(&self) -> Self::Scratch {
        read(&decode(&self.bytes)).into_iter()
    }

    fn run(&self, readings: &mut Self::Scratch, _part: u64) -> Vec<Reading> {
        readings.take(BATCH).collect()
    }

    fn merge(&self, output: &mut Readings, batch: Vec<Reading>) {
        output.is_whole = batch.len() < BATCH;
        output.all.extend(batch);
    }

    fn is_settled(&self, output: &Readings) -> bool {
        output.is_whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::puzzle::json;
    use crate::formats::{read_all, read_one};
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    fn line(n: usize) -> String {
        format!("{}{}\n", ".".repeat(80 - usize::from(n == 500)), n % 10)
    }

    fn link(text: &str) -> Reading {
        OpenLinkJob { text: text.into() }.answer()
    }

    fn classic(reading: Reading) -> Result<Record, Error> {
        match reading.map_err(|refusal| refusal.error)? {
            Brought::Record(record) => Ok(record),
            whole => panic!("{whole:?} is a classic sudoku"),
        }
    }

    #[test]
    fn classic_puzzles_are_read_as_the_classic_reader_reads_them() {
        for lines in [1, 2, BATCH, 1_000] {
            let text = (1..=lines).map(line).collect::<String>();
            let all = OpenFileJob { bytes: text.clone().into(), most: 1_000 }.run_here().all;
            assert_eq!(all.into_iter().map(classic).collect::<Vec<_>>(), read_all(&text));
            assert_eq!(classic(link(&text)), read_one(&text));
        }
        for most in [10, BATCH] {
            let job = OpenFileJob { bytes: line(1).repeat(2_000).into(), most };
            assert!((most + 1..1_000).contains(&job.run_here().all.len()));
        }
    }

    #[test]
    fn a_puzzle_comes_whole_from_its_file_and_from_this_sites_addresses() {
        let sourced = Puzzle { source: "https://example.org/7".into(), ..Puzzle::blank(9) };
        for puzzle in [Puzzle::madrigal(), sourced] {
            let (file, packed) = (json::write(&puzzle), Packed::new(&puzzle));
            let texts = [
                format!("https://example.org/play/#puzzle={}", packed.in_link().unwrap()),
                format!(
                    "https://example.org/embed/#game=a&puzzle={}",
                    utf8_percent_encode(&file, NON_ALPHANUMERIC)
                ),
                file,
            ];
            for brought in texts.map(|text| link(&text).unwrap()) {
                assert_eq!(brought.givens(), puzzle.as_classic());
                assert_eq!(brought.puzzle().as_ref(), Some(&puzzle));
            }
        }
    }

    #[test]
    fn only_a_short_link_to_sudokupad_is_offered_there() {
        let offers = |text| -> Vec<_> {
            read(text).into_iter().map(|reading| reading.unwrap_err().at_sudokupad).collect()
        };
        let there = |id| Some(format!("https://sudokupad.app/{id}"));
        assert_eq!(offers("Try this:\nhttps://sudokupad.app/abc123defg."), [there("abc123defg")]);
        assert_eq!(
            offers("sudokupad.app/me/first\nor “https://sudokupad.app/second”"),
            [there("me/first"), there("second")]
        );
        assert_eq!(offers("https://example.org/sudokupad.app/abc123"), [there("abc123")]);
        assert_eq!(offers("https://tinyurl.com/abc123"), [None]);
        assert_eq!(offers("https://f-puzzles.com/?id=abc123"), [None]);
    }
}
