//! A hunt's place and its finds, in the form in which a tab or a checkpoint file keeps them.

use super::{Finds, Hunt};
use crate::{CellSet, Grid};
use serde::{Deserialize, Serialize};

/// Names the way in which a hunt is cut up. Work that was saved under another cannot be resumed,
/// so this must change whenever the shape of the tree above the windows does.
const METHOD: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub rest: Hunt,
    /// The cells of each proper puzzle, in the order in which they were found.
    pub puzzles: Vec<CellSet>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    method: u32,
    rest: Hunt,
    puzzles: Vec<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unresumable {
    #[error("this is not a saved hunt")]
    Unreadable,
    #[error("this hunt was saved by a release that divides the work differently")]
    OtherMethod,
}

impl Progress {
    pub fn new(hunt: Hunt) -> Self {
        Self { rest: hunt, puzzles: Vec::new() }
    }

    /// Where the hunt stands after those `finds` too.
    pub fn with(&self, finds: &Finds) -> Self {
        let puzzles = [&self.puzzles[..], &finds.puzzles].concat();
        Self { rest: self.rest.after(finds.parts), puzzles }
    }

    /// One line of JSON.
    pub fn write(&self) -> String {
        let puzzles = self.puzzles.iter().map(|&clues| self.rest.grid.keeping(clues)).collect();
        serde_json::to_string(&Saved { method: METHOD, rest: self.rest, puzzles })
            .expect("numbers and text can always be written")
    }

    pub fn read(text: &str) -> Result<Self, Unresumable> {
        let Saved { method, rest, puzzles } =
            serde_json::from_str(text).map_err(|_| Unresumable::Unreadable)?;
        if method != METHOD {
            return Err(Unresumable::OtherMethod);
        }
        let belongs = |puzzle: &Grid| {
            let clues = puzzle.filled();
            clues.len() == usize::from(rest.clues) && rest.grid.keeping(clues) == *puzzle
        };
        if !rest.is_sound() || !puzzles.iter().all(belongs) {
            return Err(Unresumable::Unreadable);
        }
        Ok(Self { rest, puzzles: puzzles.iter().map(Grid::filled).collect() })
    }
}
