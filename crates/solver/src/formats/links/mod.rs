//! Links that carry a puzzle: SudokuPad, f-puzzles, SudokuWiki and Sudoku Exchange.

mod coded;
mod packed;
mod shortened;

use super::lines::Line;
use super::{Reading, Record};
use crate::base::words::grouped;
use percent_encoding::percent_decode_str;

/// The most characters in a link.
const LONGEST_LINK: usize = 100_000;

type Decoder = fn(&str) -> Result<Record, String>;

/// Each site's host, and how to find the puzzle's part in what follows it.
type Site = (&'static str, fn(&str) -> Option<(&str, Decoder)>);
const SITES: [Site; 5] = [
    ("sudokupad.app/", sudokupad_id),
    ("app.crackingthecryptic.com/", sudokupad_id),
    ("f-puzzles.com/", |rest| {
        let short = || Some((parameter(rest, "id")?, on_another_server as Decoder));
        parameter(rest, "load").map(|payload| (payload, packed::read as Decoder)).or_else(short)
    }),
    ("sudokuwiki.org/", |rest| Some((parameter(rest, "bd")?, coded::sudokuwiki))),
    ("sudokuexchange.com/", |rest| Some((parameter(rest, "s")?, coded::exchange))),
];

pub(super) fn has_link(line: &Line) -> bool {
    find(&line.text).is_some()
}

/// The puzzle of the line's first link, if it has one.
pub(super) fn read(line: &Line) -> Option<Reading> {
    let (payload, decoder) = find(&line.text)?;
    let record = if address(payload).len() > LONGEST_LINK {
        Err(format!("the link is longer than {} characters", grouped(LONGEST_LINK)))
    } else {
        let payload = &payload[..payload.floor_char_boundary(LONGEST_LINK)];
        decoder(&percent_decode_str(payload).decode_utf8_lossy())
    };
    Some(
        record
            .map(|record| record.on_line(line.number))
            .map_err(|cause| line.error_at(payload, cause)),
    )
}

/// The text from where a puzzle's part starts to the end of the line. Only its decoder can tell
/// where it ends, since a payload may have come to hold spaces.
fn find(text: &str) -> Option<(&str, Decoder)> {
    SITES.iter().find_map(|(host, locate)| {
        // A sentence may name a site before it links to it, but not often.
        text.match_indices(host).take(4).find_map(|(start, _)| locate(&text[start + host.len()..]))
    })
}

/// The text up to where an address would end.
fn address(text: &str) -> &str {
    text.split(|symbol: char| symbol.is_whitespace() || "<>\"')]".contains(symbol))
        .next()
        .unwrap_or("")
}

/// What follows `name=` in the query.
fn parameter<'a>(rest: &'a str, name: &str) -> Option<&'a str> {
    let mut starts = address(rest).match_indices(['?', '&', ';']);
    starts.find_map(|(start, _)| rest[start + 1..].strip_prefix(name)?.strip_prefix('='))
}

fn sudokupad_id(rest: &str) -> Option<(&str, Decoder)> {
    let id = parameter(rest, "puzzleid").or(rest.strip_prefix("sudoku/")).unwrap_or(rest);
    id.starts_with(|first: char| first.is_ascii_alphanumeric()).then_some((id, sudokupad))
}

fn sudokupad(id: &str) -> Result<Record, String> {
    /// A short id may start with a prefix by chance, and is never as long as this.
    const SHORTEST_PAYLOAD: usize = 14;
    let kinds: [(&str, Decoder); 6] = [
        ("fpuzzles", packed::read),
        ("fpuz", packed::read),
        ("scl", packed::read),
        ("ctc", packed::read),
        ("scf", coded::short_classic),
        ("classic", coded::bare_classic),
    ];
    let mut kinds =
        kinds.iter().filter_map(|(prefix, decoder)| Some((id.strip_prefix(prefix)?, decoder)));
    match kinds.next() {
        Some((payload, decoder))
            if payload.starts_with("N4") || address(payload).len() >= SHORTEST_PAYLOAD =>
        {
            decoder(payload)
        }
        _ => Err(short_link("SudokuPad's server")),
    }
}

fn on_another_server(_: &str) -> Result<Record, String> {
    Err(short_link("another server"))
}

fn short_link(place: &str) -> String {
    format!("this is a short link, whose puzzle is on {place}: give the long link or the digits")
}
