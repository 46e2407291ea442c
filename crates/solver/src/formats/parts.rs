//! Reads a text as a sequence of parts, each a puzzle, an error in its place, or plainly no puzzle.
//!
//! A line goes to the first that takes it: a [`Document`], the forms that fit on one line, and
//! last the drawn [`Grids`], which also see the prose between them.

use super::document::{self, Document, Kind};
use super::drawn::{Credits, Grids};
use super::error::WHERE_VARIANTS_OPEN;
use super::lines::{LARGEST_TEXT, Line};
use super::list::List;
use super::record::is_cell;
use super::{Error, Reading, Record, json, links, one_line};
use crate::Grid;
use std::collections::VecDeque;
use std::mem::take;

/// No puzzle is folded onto more lines than this, with the empty ones between.
const MOST_FOLDS: usize = 2 * 81;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Line,
    Link,
    Drawn,
    Document,
}

#[derive(Default)]
pub(super) struct Parser {
    pub found: VecDeque<Reading>,
    pub any_taken: bool,
    pub is_closed: bool,
    /// Whether the last line was a plain one, and nothing is held back.
    in_plain_list: bool,
    document: Option<Document>,
    /// Whether the last line was a JSON object. One that is cut off after it is refused at once.
    in_json_lines: bool,
    /// Whether the last line was the text of Interactive Sudoku Solver, which is refused once.
    in_iss: bool,
    /// Lines of cells that may come to one puzzle.
    folded: Vec<Line>,
    list: List,
    grids: Grids,
    /// For a `[Puzzle]` section.
    credits: Credits,
    /// The last puzzle, which a post often shows again in another form.
    last: Option<(Form, Grid)>,
    /// What a link in a comment or to an unknown site gives, should the input hold nothing else.
    fallback: Vec<Reading>,
    #[cfg(test)]
    pub modules: std::collections::BTreeSet<&'static str>,
}

impl Parser {
    #[inline]
    pub fn take(&mut self, number: u64, bytes: Option<&[u8]>) {
        if self.in_plain_list
            && let Some(givens) = bytes.and_then(one_line::plain)
        {
            self.list.last_row = Some(number);
            self.last = Some((Form::Line, givens));
            self.found.push_back(Ok(Record::from(givens).on_line(number)));
        } else if !self.is_closed {
            self.take_slowly(number, bytes);
        }
    }

    fn take_slowly(&mut self, number: u64, bytes: Option<&[u8]>) {
        self.in_plain_list = false;
        let cause = match bytes {
            None => format!("the line is longer than {} MiB", LARGEST_TEXT >> 20),
            Some(bytes) if bytes.contains(&0) => {
                "this is not text; save a picture's digits or a workbook's cells as text".into()
            }
            Some(bytes) => return self.take_line(Line::new(number, bytes)),
        };
        if self.document.take().is_none() {
            self.end_fold();
            self.end_drawn(None, None);
            self.is_closed = self.last.is_none();
        } else {
            self.is_closed = true;
        }
        self.found.push_back(Err(Error::at(number, cause)));
    }

    pub fn finish(&mut self) {
        if !self.is_closed {
            self.end_document();
            self.end_fold();
            self.end_drawn(None, None);
        }
        (self.is_closed, self.in_plain_list) = (true, false);
        if self.found.is_empty() && !self.any_taken {
            self.found.extend(take(&mut self.fallback));
            if self.found.is_empty() {
                self.found.push_back(Err(Error::no_puzzle()));
            }
        }
    }

    fn take_line(&mut self, line: Line) {
        if self.document.as_mut().is_some_and(|document| !document.admits(&line)) {
            self.end_document();
        }
        if self.document.is_some() {
            return self.add_to_document(&line, 0);
        }
        if line.is_comment() {
            self.credits.notice(&line);
        }
        let follows_iss = std::mem::replace(&mut self.in_iss, one_line::opens_iss(&line.text));
        if self.in_iss {
            if !follows_iss {
                let cause = "this is the text of Interactive Sudoku Solver".to_owned();
                let error = Error::at(line.number, cause + WHERE_VARIANTS_OPEN);
                self.end_fold();
                self.add_all(Form::Document, line.number, vec![Err(error)]);
            }
            return;
        }
        let is_next_object = self.in_json_lines
            && line.text.starts_with("{\"")
            && !line.text.trim_end().ends_with([',', '[', '{']);
        self.in_json_lines = is_next_object || line.text.starts_with('{') && json::fills(&line);
        if self.in_json_lines {
            self.end_fold();
            self.used("json");
            self.add_all(Form::Document, line.number, json::read_line(&line).collect());
        } else if let Some((document, start)) = Document::opened_by(&line) {
            self.end_fold();
            self.document = Some(document);
            self.add_to_document(&line, start);
        } else {
            self.take_unless_folded(line);
        }
    }

    fn add_to_document(&mut self, line: &Line, start: usize) {
        let Some(document) = &mut self.document else { return };
        if document.text.len() + line.text.len() > LARGEST_TEXT {
            if document.text.trim_start().starts_with('[') && document.is_array() {
                let Some(document) = self.document.take() else { return };
                return document.lines().chain([line.clone()]).for_each(|it| self.take_text(it));
            }
            let most = LARGEST_TEXT >> 20;
            let cause = format!("a file in this format may have {most} MiB at most: split it");
            self.end_drawn(None, None);
            self.found.push_back(Err(Error::at(line.number, cause)));
            (self.document, self.is_closed) = (None, true);
        } else if let Some(rest) = document.add(&line.text[start..]) {
            self.end_document();
            if rest.contains(char::is_alphanumeric) {
                let indent = line.text.chars().count() - rest.chars().count();
                self.take_text(Line { number: line.number, text: " ".repeat(indent) + rest });
            }
        }
    }

    fn end_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        let Some(mut readings) = document.read() else {
            return document.lines().for_each(|line| self.take_text(line));
        };
        self.used(match document.kind {
            Kind::Json(_) => "json",
            Kind::Xml => "opensudoku",
            Kind::Sections(_) => "sections",
        });
        if let Kind::Sections(_) = document.kind {
            readings = readings.into_iter().map(|it| Ok(self.credits.give(it?))).collect();
            // Those among the sections are for the next puzzle.
            document.lines().for_each(|line| self.credits.notice(&line));
        }
        self.add_all(Form::Document, document.first_line, readings);
    }

    fn take_unless_folded(&mut self, line: Line) {
        let text = line.text.trim();
        let width = text.chars().count();
        let is_cells = width < 81 && text.chars().all(is_cell);
        let held: usize = self.folded.iter().map(|line| line.text.trim().chars().count()).sum();
        if !is_cells
            || held + width > 82
            || held == 81 && width == 0
            || self.folded.len() > MOST_FOLDS
        {
            self.end_fold();
        }
        // Nine to a line is a drawn grid, and in a list a short line is a damaged row.
        let may_start = (width == 1 || width >= 2 * 9) && !self.list.touches(&line);
        if is_cells && (may_start || !self.folded.is_empty()) {
            self.folded.push(line);
        } else {
            self.take_text(line);
        }
    }

    fn end_fold(&mut self) {
        let lines = take(&mut self.folded);
        match one_line::unfolded(&lines) {
            Some(record) => self.add_all(Form::Line, record.line, vec![Ok(record)]),
            None => lines.into_iter().for_each(|line| self.take_text(line)),
        }
        self.in_plain_list = false;
    }

    /// Takes a line that is no part of a document.
    fn take_text(&mut self, line: Line) {
        self.in_plain_list = false;
        let is_content = !line.is_blank() && !line.is_comment();
        let parts = if is_content { self.parts_of(&line) } else { Vec::new() };
        if let Some((_, _, first)) = parts.first() {
            self.end_drawn(Some(line.number), first.as_ref().ok());
            self.in_plain_list = self.list.is_plain() && parts.iter().all(|it| it.1 == Form::Line);
            self.list.last_row = Some(line.number);
            for (_, form, reading) in parts {
                self.used(if form == Form::Link { "links" } else { "list" });
                self.add(form, reading.map(|record| record.on_line(line.number)));
            }
            return;
        }
        if self.last.is_none() && self.fallback.first().is_none_or(Result::is_err) {
            let linked: Vec<Reading> = links::read(&line).into_iter().map(|it| it.1).collect();
            if !linked.is_empty() {
                self.fallback = linked;
            } else if self.fallback.is_empty() {
                self.fallback.extend(links::unknown(&line).map(Err));
            }
        }
        if is_content {
            self.credits = Credits::default();
            self.list.pass(&line, &mut self.found);
        } else if line.is_comment() && self.list.touches(&line) {
            self.list.last_row = Some(line.number);
        }
        let mut drawn = VecDeque::new();
        self.grids.take(line, &mut drawn);
        self.add_drawn(drawn);
    }

    /// What the line holds by itself, in order, each with its offset.
    fn parts_of(&mut self, line: &Line) -> Vec<(usize, Form, Reading)> {
        let mut parts = Vec::new();
        let mut rest = line.text.clone();
        for (span, reading) in links::read(line) {
            rest.replace_range(span.clone(), &" ".repeat(span.len()));
            parts.push((span.start, Form::Link, reading));
        }
        if parts.is_empty() {
            if let Some(reading) = one_line::library(line) {
                return vec![(0, Form::Line, reading)];
            }
            // The keys around a run may say that it is a solution, or that there are cages.
            let embedded = document::embedded(line);
            let is_in_object = |start: usize| {
                one_line::runs(&rest)
                    .next()
                    .is_none_or(|run| run.offset > start && rest.as_bytes()[start] == b'{')
            };
            if embedded.first().is_some_and(|(start, _)| is_in_object(*start)) {
                return embedded.into_iter().map(|(at, it)| (at, Form::Document, it)).collect();
            }
        }
        let (mut column, mut counted_to) = (1, 0);
        for run in self.list.puzzles(&rest) {
            let offset = line.text.floor_char_boundary(run.offset);
            column += line.text[counted_to..offset].chars().count();
            counted_to = offset;
            let error = |cause| Error::new(line.number, column, cause);
            if !(run.is_full && parts.first().is_some_and(|it| it.1 == Form::Link)) {
                parts.push((offset, Form::Line, run.record.map_err(error)));
            }
        }
        if parts.is_empty() {
            parts.extend(one_line::spaced(line).map(|reading| (0, Form::Line, reading)));
        }
        parts.sort_by_key(|part| part.0);
        parts
    }

    /// Ends what was drawn above line `next`, whose puzzle it may only have shown.
    fn end_drawn(&mut self, next: Option<u64>, puzzle: Option<&Record>) {
        let mut drawn = VecDeque::new();
        take(&mut self.grids).finish(&mut drawn);
        let is_shown = |it: &mut Reading| matches!((it, puzzle), (Ok(grid), Some(puzzle)) if grid.givens == puzzle.givens);
        let shown = drawn.pop_back_if(is_shown);
        self.add_drawn(drawn);
        if let Some(shown) = shown {
            self.list.yield_to(&shown, &mut self.found);
        }
        self.list.settle(next, &mut self.found);
    }

    fn add_drawn(&mut self, drawn: VecDeque<Reading>) {
        for reading in drawn {
            self.used("drawn");
            self.list.yield_to(&reading, &mut self.found);
            self.add(Form::Drawn, reading);
        }
    }

    fn add_all(&mut self, form: Form, first_line: u64, readings: Vec<Reading>) {
        self.end_drawn(Some(first_line), readings.first().and_then(|it| it.as_ref().ok()));
        readings.into_iter().for_each(|reading| self.add(form, reading));
    }

    fn add(&mut self, form: Form, reading: Reading) {
        if let Ok(record) = &reading {
            if self
                .last
                .is_some_and(|(before, givens)| before != form && shows(record, form, givens))
            {
                return;
            }
            self.last = Some((form, record.givens));
        }
        self.found.push_back(reading);
    }

    /// Tells the fuzzer which module has read a part.
    fn used(&mut self, _module: &'static str) {
        #[cfg(test)]
        self.modules.insert(_module);
    }
}

/// Whether the record is that puzzle again: as it was, or drawn with pencil marks or solved.
fn shows(record: &Record, form: Form, givens: Grid) -> bool {
    let digits = record.digits();
    let is_worked_on = !record.progress.is_empty() || !digits.values().contains(&0);
    let grew_from_it = givens.filled().len() >= 17 && digits.keeping(givens.filled()) == givens;
    record.givens == givens || form == Form::Drawn && is_worked_on && grew_from_it
}
