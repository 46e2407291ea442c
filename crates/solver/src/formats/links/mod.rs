//! Links that carry a puzzle, and the codes that some programs give in place of one.

mod coded;
mod codes;
mod packed;
mod shortened;
mod sites;

use super::lines::Line;
use super::record::is_cell;
use super::{Error, Reading, Record};
use crate::base::words::grouped;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;
use std::ops::Range;

/// The most characters in a link, and the most links on a line.
const LONGEST_LINK: usize = 100_000;
const MOST_LINKS: usize = 1000;

/// Takes a payload as it stands in the line, with the text that follows it.
type Decoder = fn(&str) -> Result<Record, String>;

#[derive(Clone, Copy)]
enum Content {
    Puzzle(Decoder),
    /// The packed object of f-puzzles or SudokuPad.
    Packed,
    /// SudokuPad's `scf`.
    ShortClassic,
    /// The link only points to a puzzle, and this says where to.
    Elsewhere(&'static str),
}

struct Link<'a> {
    /// Where it stands in the line.
    span: Range<usize>,
    /// From where the puzzle's part starts up to the next link. Only its decoder can tell where it
    /// ends, since a payload may have come to hold spaces.
    payload: &'a str,
    content: Content,
}

impl Link<'_> {
    fn bounded(&self) -> Result<&str, String> {
        if address(self.payload).len() > LONGEST_LINK {
            return Err(format!("the link is longer than {} characters", grouped(LONGEST_LINK)));
        }
        Ok(&self.payload[..self.payload.floor_char_boundary(LONGEST_LINK)])
    }

    /// Its address, if it is a short link to SudokuPad. A span starts at the site's own host,
    /// whatever else the line holds.
    fn at_sudokupad(&self, line: &str) -> Option<String> {
        matches!(self.content, Content::Elsewhere(sites::SUDOKUPAD_SERVER)).then_some(())?;
        self.bounded().ok()?;
        let ends = |it: char| !it.is_ascii_alphanumeric() && !"-_./?=&%~+#".contains(it);
        let written = line[self.span.clone()].split(ends).next()?;
        Some(format!("https://{}", written.trim_end_matches('.')))
    }
}

/// What a link of f-puzzles or SudokuPad holds, be it classic or not.
pub(super) enum Held {
    Object(serde_json::Value),
    /// With the names of the rules that are added to it.
    Classic(Record, Vec<&'static str>),
}

/// What the only link of a line holds, if it is one of f-puzzles or SudokuPad.
pub(super) fn held(line: &str) -> Option<Result<Held, String>> {
    let links = find(line);
    let [link] = links.as_slice() else { return None };
    Some(match link.content {
        Content::Packed => link.bounded().and_then(packed::object).map(Held::Object),
        Content::ShortClassic => (link.bounded().and_then(coded::with_extras))
            .map(|(record, rules)| Held::Classic(record, rules)),
        Content::Elsewhere(place @ (sites::SUDOKUPAD_SERVER | sites::FPUZZLES_SERVER)) => {
            Err(short_link(place))
        }
        _ => return None,
    })
}

pub(super) fn has_link(line: &Line) -> bool {
    !find(&line.text).is_empty()
}

/// The puzzle of each link on the line, with the place where the link stands.
pub(super) fn read(line: &Line) -> Vec<(Range<usize>, Reading)> {
    let (mut column, mut counted_to) = (1, 0);
    let reading = |(index, link): (usize, Link)| {
        let start = offset(&line.text, link.payload);
        column += line.text[counted_to..start].chars().count();
        counted_to = start;
        let record = match link.content {
            _ if index >= MOST_LINKS => Err(format!(
                "the line has more than {} links: put each on its own line",
                grouped(MOST_LINKS)
            )),
            Content::Elsewhere(place) => link.bounded().and(Err(short_link(place))),
            Content::Puzzle(decoder) => link.bounded().and_then(decoder),
            Content::Packed => link.bounded().and_then(packed::read),
            Content::ShortClassic => link.bounded().and_then(coded::short_classic),
        };
        let at_sudokupad = link.at_sudokupad(&line.text);
        let error = |cause| Error { at_sudokupad, ..Error::new(line.number, column, cause) };
        (link.span, record.map(|record| record.on_line(line.number)).map_err(error))
    };
    find(&line.text).into_iter().take(MOST_LINKS + 1).enumerate().map(reading).collect()
}

/// What to say of a link to any other site, should the input hold no puzzle. Beside a puzzle, such
/// a link is only its source or a signature.
pub(super) fn unknown(line: &Line) -> Option<Error> {
    const SHORTENERS: [&str; 6] =
        ["tinyurl.com/", "bit.ly/", "is.gd/", "goo.gl/", "//t.co/", "tiny.cc/"];
    if !line.text.contains('/') {
        return None;
    }
    let start = |marks: &[&str]| marks.iter().find_map(|mark| line.text.find(mark));
    if let Some(start) = start(&SHORTENERS) {
        return Some(line.error_at(&line.text[start..], short_link("another server")));
    }
    let cause = "no puzzle found in this link, and what is on a server is not fetched: \
        open the link and copy the digits";
    Some(line.error_at(&line.text[start(&["https://", "http://", "www."])?..], cause))
}

/// The links of a text, in order.
fn find(text: &str) -> Vec<Link<'_>> {
    let (mut links, mut from, mut has_cells) = (Vec::new(), 0, false);
    // A link may be there twice, as an address and as its label.
    let enough = 2 * MOST_LINKS + 2;
    let mut sites = sites::find(text).take(enough);
    loop {
        let next = sites.next();
        let gap = from..next.as_ref().map_or(text.len(), |link| link.span.start);
        has_cells |= (next.is_some() || from > 0) && spells_a_grid(&text[gap.clone()]);
        links.extend(codes::find(text, gap).take(enough.saturating_sub(links.len())));
        let Some(link) = next else { break };
        from = link.span.end;
        links.push(link);
    }
    if links.len() >= enough {
        return links;
    }
    // Beside the digits themselves, a short link only says where they came from.
    links.retain(|link| !(has_cells && matches!(link.content, Content::Elsewhere(_))));
    links.dedup_by(|later, earlier| {
        let [first, second] =
            [&*earlier, &*later].map(|link| text[link.span.clone()].trim_end_matches(['.', '…']));
        let is_label = text[earlier.span.end..later.span.start].contains([']', '>'])
            && (first.starts_with(second) || second.starts_with(first));
        if is_label && second.len() > first.len() {
            (earlier.payload, earlier.content) = (later.payload, later.content);
        }
        if is_label {
            earlier.span.end = later.span.end;
        }
        is_label
    });
    links
}

fn spells_a_grid(text: &str) -> bool {
    let mut runs = text.split(|symbol| !is_cell(symbol));
    runs.any(|run| run.len() >= 81 && run.contains(|symbol: char| symbol.is_ascii_digit()))
}

/// Where a part of the text starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The text up to where an address would end.
fn address(text: &str) -> &str {
    let ends = |symbol: char| symbol.is_whitespace() || "<>\"')[]|`”’»".contains(symbol);
    text.split(ends).next().unwrap_or_default()
}

fn decoded(payload: &str) -> Cow<'_, str> {
    percent_decode_str(payload).decode_utf8_lossy()
}

fn short_link(place: &str) -> String {
    format!("this is a short link, whose puzzle is on {place}: give the long link or the digits")
}

fn unread(format: &str) -> Result<Record, String> {
    Err(format!("this is {format}, which is not supported: open it there and copy the 81 digits"))
}
