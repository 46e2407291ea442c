//! A complete house has a known sum, so its cages tell what its other cells add up to.

use super::fillings::Fillings;
use super::readings::Cage;
use crate::puzzle::ladder::Level;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::cells_in_words;
use crate::puzzle::ladder::region::Region;
use crate::puzzle::ladder::state::{Change, State};
use crate::puzzle::ladder::technique::{Sites, Technique, Telling};
use crate::puzzle::ladder::values::single;

pub const TECHNIQUE: Technique =
    Technique { name: "Leftover sum", level: Level::Medium, sites: Sites::Houses, find, tell };

/// More cells than this seldom tell anything.
const MOST_LEFT: usize = 3;

#[derive(Default)]
struct Leftover {
    caged: Region,
    cells: Region,
    whole: u32,
    sum: u32,
}

fn leftover(board: &Board, state: &State, house: usize) -> Option<Leftover> {
    let house = &board.houses[house];
    house.slot().is_none_or(|slot| state.is_drawn(slot)).then_some(())?;
    let all = house.complete(board, state)?;
    let written = |cells: Region| -> u32 {
        let values = (cells & state.written).iter().filter_map(|cell| single(state.values[cell]));
        values.sum::<usize>() as u32
    };
    let whole = (1..=u32::from(board.geometry.top())).sum::<u32>();
    let (mut caged, mut cells) = (Region::NONE, all - state.written);
    let mut sum = whole.checked_sub(written(all))?;
    for clue in &board.clues {
        let open = clue.range - state.written;
        if let Some(total) = clue.reading.total()
            && !open.is_empty()
            && (open - cells).is_empty()
        {
            sum = sum.checked_sub(total.checked_sub(written(clue.range))?)?;
            (caged, cells) = (caged | clue.range, cells - open);
        }
    }
    let is_telling = !caged.is_empty() && (1..=MOST_LEFT).contains(&cells.len());
    is_telling.then_some(Leftover { caged, cells, whole, sum })
}

fn find(board: &Board, state: &State, house: usize) -> Vec<Change> {
    leftover(board, state, house).map_or(Vec::new(), |Leftover { cells, sum, .. }| {
        Fillings::new(board, state, &Vec::from_iter(cells.iter()), &Cage(sum)).changes()
    })
}

fn tell(board: &Board, state: &State, site: usize, _: &[Change]) -> Telling {
    let Leftover { caged, cells, whole, sum } = leftover(board, state, site).unwrap_or_default();
    let house = &board.houses[site];
    Telling {
        nudge: format!("What does {} add up to?", house.name(board)),
        pattern: house.why_complete(board, &format!(", which makes {whole}")),
        reason: format!(
            "Its cages and written digits account for {}, which leaves {sum} for {}.",
            whole - sum,
            cells_in_words(board, cells, "and"),
        ),
        area: house.complete(board, state).unwrap_or_default(),
        causes: caged,
        shown: cells,
        ..Telling::default()
    }
}
