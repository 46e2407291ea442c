//! The words that the techniques share.

use super::board::{Board, NO_BOX};
use super::region::Region;
use super::state::{Change, State};
use super::values::{EMPTY, Values, members, single};
use crate::base::words::{counted, joined, listed};
use crate::puzzle::rules::Rule;

/// Past this many, cells are counted and not named: the drawing shows them.
const MOST_NAMED: usize = 4;

pub fn box_name(board: &Board, slot: usize) -> String {
    if board.has_spare_slots() {
        return format!("the box over {}", board.cell(board.slots[slot].anchor));
    }
    let shape = board.geometry.shape;
    let word = |at: usize, of: u8, [first, last]: [&'static str; 2]| match at {
        0 => first,
        _ if at + 1 == usize::from(of) => last,
        _ => "middle",
    };
    let across = usize::from(shape.height);
    let row = word(slot / across, shape.width, ["top", "bottom"]);
    match word(slot % across, shape.height, ["left", "right"]) {
        column if column == row => "the centre box".into(),
        column => format!("the {row} {column} box"),
    }
}

/// `from r1c1 to r2c2`.
pub fn span(board: &Board, cells: Region) -> String {
    let name = |cell: Option<usize>| board.cell(cell.unwrap_or_default());
    format!("from {} to {}", name(cells.iter().next()), name(cells.iter().last()))
}

/// The start of a sentence on where a box can lie, before a step takes some places away.
pub fn places_left(board: &Board, state: &State, slot: usize) -> String {
    let (name, places) = (capital(box_name(board, slot)), state.places[slot]);
    let count = counted((places & !NO_BOX).count_ones(), "place", "places");
    if places & NO_BOX != 0 {
        format!("{name}, if there is one, has {count}")
    } else if state.is_drawn(slot) {
        format!("{name} lies {}", span(board, state.sure[slot]))
    } else if is_untouched(board, state, slot) {
        format!("{name} starts with {count}")
    } else {
        format!("{name} has {count} left")
    }
}

fn is_untouched(board: &Board, state: &State, slot: usize) -> bool {
    (state.places[slot] & !NO_BOX).count_ones() as usize == board.slots[slot].places.len()
}

/// `If it lay from r1c1 to r2c2`, of some places of a box.
pub fn if_it_lay(board: &Board, slot: usize, places: u16) -> String {
    let spans = board.slots[slot].among(places).map(|(_, place)| span(board, place.cells));
    match places.count_ones() {
        ..=2 => format!("If it lay {}", listed(spans, "or")),
        count => format!("In {count} of those places"),
    }
}

pub fn capital(mut text: String) -> String {
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

pub fn cells_in_words(board: &Board, cells: Region, conjunction: &str) -> String {
    match cells.len() {
        count if count > MOST_NAMED => format!("the {count} marked cells"),
        _ => listed(board.cells(cells), conjunction),
    }
}

/// `1, 2 or empty`.
pub fn values_in_words(values: Values, conjunction: &str) -> String {
    let digits = members(values & !EMPTY).map(|digit| digit.to_string());
    listed(digits.chain((values & EMPTY != 0).then(|| "empty".into())), conjunction)
}

/// `a 3`, `an 8`.
pub fn a_digit(digit: usize) -> String {
    format!("{} {digit}", if digit == 8 { "an" } else { "a" })
}

/// Why a digit that is in one of `spots` leaves their common peers.
pub fn whichever(board: &Board, digit: usize, spots: Region) -> String {
    let has = |is_so: fn(&Rule) -> bool| board.puzzle.rules.iter().any(is_so);
    let houses = if has(|rule| matches!(rule, Rule::Distinct(_) | Rule::Knight | Rule::King)) {
        "row, column, box or clue"
    } else if has(|rule| matches!(rule, Rule::Cage(_))) {
        "row, column, box or cage"
    } else {
        "row, column or box"
    };
    let them = if spots.len() == 2 { "both" } else { "all of them" };
    format!("No cell that shares a {houses} with {them} can also be {digit}.")
}

/// The word for one, or the word for several.
pub fn agreeing<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// Clauses such as `r1c1 and r1c2 are 1 or 2`, from what each cell had and what it keeps.
pub fn narrowings(
    board: &Board,
    cells: impl Iterator<Item = (usize, Values, Values)>,
) -> Vec<String> {
    let mut groups: Vec<([String; 2], Region)> = Vec::new();
    for (cell, had, kept) in cells {
        let words = predicate(had, kept);
        match groups.iter_mut().find(|(same, _)| *same == words) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((words, Region::only(cell))),
        }
    }
    let clause = |([one, several], cells): &([String; 2], Region)| {
        format!("{} {}", cells_in_words(board, *cells, "and"), agreeing(cells.len(), one, several))
    };
    groups.iter().map(clause).collect()
}

/// Whether a narrowing is worded by what the cell can still be, and not by what it has lost.
pub fn lists_what_is_kept(had: Values, kept: Values) -> bool {
    let lost = had & !kept;
    kept.count_ones() <= if lost == EMPTY { 1 } else { lost.count_ones().max(3) }
}

/// For one cell, and for several.
fn predicate(had: Values, kept: Values) -> [String; 2] {
    match had & !kept {
        _ if lists_what_is_kept(had, kept) => {
            ["is", "are"].map(|verb| format!("{verb} {}", values_in_words(kept, "or")))
        }
        EMPTY => ["holds a digit".into(), "hold digits".into()],
        lost => [(); 2].map(|()| format!("cannot be {}", values_in_words(lost, "or"))),
    }
}

/// Clauses that may hold commas of their own, as one.
pub fn in_turn(clauses: &[String]) -> String {
    match clauses {
        [first, second] => format!("{first}, and {second}"),
        _ if clauses.iter().any(|it| it.contains(" and ") || it.contains(" or ")) => {
            joined(clauses, "; ")
        }
        _ => listed(clauses, "and"),
    }
}

/// What the changes come to, in a sentence or two. `after` has had them made.
pub fn conclusion(
    board: &Board,
    before: &State,
    after: &State,
    changes: &[Change],
    is_impossible: bool,
) -> String {
    let failure = changes.iter().find(|change| change.is_failure());
    match failure {
        Some(&Change::Cell(cell, _)) => {
            return format!(
                "That leaves nothing for {}, which is a contradiction.",
                board.cell(cell)
            );
        }
        Some(&Change::Slot(slot, _)) => {
            let name = box_name(board, slot);
            return format!("That leaves {name} nowhere to lie, which is a contradiction.");
        }
        Some(Change::Impossible) => return "That is a contradiction.".into(),
        None => {}
    }
    let (mut cells, mut slots) = (Vec::new(), Vec::new());
    for &change in changes {
        match change {
            Change::Cell(cell, kept) => cells.push((cell, before.values[cell], kept)),
            Change::Slot(slot, _) => slots.push(slot),
            Change::Impossible => {}
        }
    }
    // What is settled comes first, and is all that is said if the rest would be long.
    cells.sort_by_key(|&(_, _, kept)| single(kept).is_none());
    let mut clauses = narrowings(board, cells.into_iter());
    if clauses.len() > MOST_NAMED {
        clauses.truncate(2);
        clauses.push("more candidates go, as drawn".into());
    }
    let mut sentences =
        Vec::from_iter((!clauses.is_empty()).then(|| format!("So {}.", in_turn(&clauses))));
    match slots[..] {
        _ if is_impossible => {
            sentences.push("That repeats a digit, which is a contradiction.".into())
        }
        [] => {}
        [slot] => sentences.push(place_conclusion(board, before, after, slot, clauses.is_empty())),
        _ => sentences.push(format!("That narrows the choice at {} anchors.", slots.len())),
    }
    joined(sentences, " ")
}

fn place_conclusion(
    board: &Board,
    before: &State,
    after: &State,
    slot: usize,
    is_alone: bool,
) -> String {
    let (name, places) = (box_name(board, slot), after.places[slot]);
    if places == NO_BOX {
        return format!("So no box covers {}.", board.cell(board.slots[slot].anchor));
    }
    if after.is_drawn(slot) {
        let so = if is_alone { "So" } else { "And" };
        return format!("{so} {name} lies {}.", span(board, after.sure[slot]));
    }
    let count = (places & !NO_BOX).count_ones();
    let owed = before.territory[slot].filter(|cell| before.is_filled(cell));
    let gained = after.sure[slot] - owed - before.written;
    let covering = match count {
        _ if gained.is_empty() || gained.len() > MOST_NAMED => String::new(),
        2 => format!(", and both cover {}", cells_in_words(board, gained, "and")),
        _ => format!(", and all cover {}", cells_in_words(board, gained, "and")),
    };
    let whom = if is_alone { "it".into() } else { name };
    // An earlier hint may have left it fewer, which the board could not note.
    let that = if is_untouched(board, before, slot) { "That alone" } else { "That" };
    format!("{that} leaves {whom} {}{covering}.", counted(count, "place", "places"))
}
