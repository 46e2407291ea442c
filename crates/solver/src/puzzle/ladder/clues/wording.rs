//! What a clue is called in a hint, and what it asks.

use super::Clue;
use crate::base::words::listed;
use crate::puzzle::ladder::board::Board;
use crate::puzzle::ladder::phrases::{capital, cells_in_words};
use crate::puzzle::ladder::region::Region;
use crate::puzzle::rules::{EmptyCells, Rule};

impl Clue {
    fn rule<'a>(&self, board: &Board<'a>) -> &'a Rule {
        &board.puzzle.rules[self.rule]
    }

    /// `Cage`.
    pub(super) fn title(&self, board: &Board) -> String {
        capital(self.rule(board).kind().name().into())
    }

    /// `the cage at r1c1`.
    pub(super) fn name(&self, board: &Board) -> String {
        let (rule, pair) = (self.rule(board), || cells_in_words(board, self.range, "and"));
        let name = rule.kind().name();
        match rule {
            Rule::Neighbours(_) => format!("the neighbours {}", pair()),
            Rule::Difference(_) | Rule::Ratio(_) | Rule::Xv(_) => {
                format!("the {name} between {}", pair())
            }
            _ => format!("the {name} at {}", board.cell(self.cells[0])),
        }
    }

    /// A sentence.
    pub(super) fn demand(&self, board: &Board) -> String {
        let (name, top) = (self.name(board), board.geometry.top());
        capital(match self.rule(board) {
            Rule::Cage(_) | Rule::Sum(_) => match self.reading.total() {
                Some(total) => format!("{name} adds up to {total}."),
                None => format!("{name} adds up to its total."),
            },
            Rule::Neighbours(_) => format!("{name} must keep the neighbour rules."),
            Rule::Digits(it) => {
                format!("{name} allows only {}.", listed(it.digits.iter(), "or"))
            }
            Rule::Arrow(_) => format!("{name} adds up to the number in its circle."),
            Rule::Thermo(it) if it.is_inequality => format!("{name} points at the smaller digit."),
            Rule::Thermo(_) => format!("{name} rises from its bulb."),
            Rule::Difference(it) => format!("{name} joins two digits that differ by {}.", it.value),
            Rule::Ratio(it) if it.value == 2 => format!("{name} joins a digit and its double."),
            Rule::Ratio(it) => format!("{name} joins a digit and {} times that digit.", it.value),
            Rule::Xv(it) => format!("{name} joins two digits that add up to {}.", it.sum),
            Rule::Whisper(it) => {
                format!("neighbours on {name} differ by at least {}.", it.difference)
            }
            Rule::Renban(_) => format!("{name} holds {} numbers in a run.", self.cells.len()),
            Rule::RegionSum(_) => format!("{name} has the same sum in each box that it visits."),
            Rule::Palindrome(_) => {
                format!("the palindrome makes {} equal.", cells_in_words(board, self.range, "and"))
            }
            Rule::Between(_) => format!("the digits on {name} lie between those at its ends."),
            Rule::Quadruple(it) => format!("{name} asks for {}.", listed(&it.digits, "and")),
            Rule::Sandwich(it) => {
                format!("for {name}, the digits between 1 and {top} add up to {}.", it.sum)
            }
            Rule::XSum(it) => {
                format!("for {name}, the first digit says how many cells add up to {}.", it.sum)
            }
            Rule::Distinct(_) | Rule::Knight | Rule::King => format!("{name} repeats no digit."),
        })
    }

    /// Why those of its cells cannot be empty.
    pub(super) fn on_filling(&self, board: &Board, cells: Region) -> String {
        let (rule, names) = (self.rule(board), cells_in_words(board, cells, "or"));
        let (name, is_zero) =
            (rule.kind().name(), board.puzzle.rules.empty_cells == EmptyCells::Zero);
        match (rule, self.reading.total()) {
            (Rule::Difference(_) | Rule::Ratio(_), _) => {
                "A dot never touches an empty cell.".into()
            }
            (Rule::Xv(_), _) => "An X or a V never touches an empty cell.".into(),
            (Rule::Thermo(it), _)
                if is_zero && !it.is_inequality && !cells.contains(self.cells[0]) =>
            {
                "On a thermometer, only the bulb can be empty.".into()
            }
            _ if self.circle().map(Region::only) == Some(cells) => {
                "The arrow’s total is more than 0.".into()
            }
            (_, Some(total)) => format!("Without {names}, the {name} could not make {total}."),
            _ => format!("The {name} could not be filled with {names} empty."),
        }
    }

    /// Why some of its digits must differ.
    pub(super) fn on_repeats(&self, board: &Board) -> &'static str {
        match self.rule(board) {
            _ if self.cells.len() == 2 => "The two digits cannot be equal.",
            Rule::Cage(_) => "Try the ways to fill the cage, with no digit twice.",
            _ => "Try the ways to fill the clue, with no digit twice in a row, column or box.",
        }
    }

    /// What an empty cell is to it, unless that goes without saying.
    pub(super) fn on_empties(&self, board: &Board) -> Option<&'static str> {
        let skips = board.puzzle.rules.empty_cells == EmptyCells::Skip;
        match self.rule(board) {
            Rule::Thermo(_) | Rule::Whisper(_) if skips => Some("Empty cells are skipped."),
            Rule::RegionSum(_) => Some("An empty cell cuts it."),
            Rule::Cage(_)
            | Rule::Sum(_)
            | Rule::Arrow(_)
            | Rule::Thermo(_)
            | Rule::Whisper(_)
            | Rule::Renban(_)
            | Rule::Between(_)
            | Rule::Sandwich(_)
            | Rule::XSum(_) => Some("An empty cell counts as 0."),
            _ => None,
        }
    }
}
