//! Version 1 of a record's bytes. Saves and links are in this form already, so it must not change.

use super::{LONGEST_NOTES, Record};
use crate::base::history::History;
use crate::chapters::madrigal::essay::boxes::Tile;
use crate::puzzle::game::bytes::{Reader, write_count, write_number, write_text};
use crate::puzzle::game::{Entry, Move, Position, Square, Step};
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::{Cage, Clue, Puzzle};
use crate::{Cell, Digit, DigitSet};

// What the game starts from.
const GUIDED: u8 = 0;
const PUZZLE: u8 = 1;

// A clue or an entry is 0 for blank, a digit, or one of these.
const EMPTY: u8 = 10;
const FILLED: u8 = 11;

// A move starts with one of these. `SET + n` is followed by `n` cells, each with its square.
const RESTART: usize = 0;
const KEEP_BOX: usize = 1;
const LEARN: usize = 2;
const SET: usize = 3;

// A square's first byte: its entry, its frame, and which of the rarer parts follow.
const ENTRY: u8 = 0x0f;
const FRAMED: u8 = 0x10;
const HAS_MARKS: u8 = 0x20;
const HAS_SHADE: u8 = 0x40;
const HAS_COPY: u8 = 0x80;

pub fn write(record: &Record, bytes: &mut Vec<u8>) {
    let start = record.history.start();
    if start.is_guided() {
        bytes.push(GUIDED);
    } else {
        bytes.push(PUZZLE);
        write_puzzle(start.puzzle(), bytes);
    }
    write_number(bytes, record.seconds);
    write_text(bytes, &record.notes);
    write_count(bytes, record.history.cursor());
    record.history.moves().iter().for_each(|mv| write_move(mv, bytes));
}

pub fn read(mut reader: Reader) -> Option<Record> {
    let start = match reader.byte()? {
        GUIDED => Position::guided(),
        PUZZLE => Position::new(read_puzzle(&mut reader)?),
        _ => return None,
    };
    let seconds = reader.number()?;
    let notes = reader.text().filter(|notes| notes.chars().count() <= LONGEST_NOTES)?;
    let cursor = reader.count()?;
    let mut history = History::new(start);
    while !reader.0.is_empty() {
        history.play(read_move(&mut reader)?).then_some(())?;
    }
    history.seek(cursor);
    (history.cursor() == cursor).then_some(Record { history, seconds, notes })
}

fn write_cell(cell: Cell, bytes: &mut Vec<u8>) {
    bytes.push(cell.row << 4 | cell.column);
}

fn read_cell(reader: &mut Reader) -> Option<Cell> {
    reader.byte().map(|byte| Cell::new(byte >> 4, byte & 0x0f))
}

fn write_puzzle(puzzle: &Puzzle, bytes: &mut Vec<u8>) {
    write_text(bytes, &puzzle.title);
    write_text(bytes, &puzzle.author);
    bytes.extend([puzzle.size, puzzle.rules.bits()]);
    write_count(bytes, puzzle.clues.len());
    for (&cell, clue) in &puzzle.clues {
        write_cell(cell, bytes);
        bytes.push(match clue {
            Clue::Given(digit) => digit.get(),
            Clue::Empty => EMPTY,
            Clue::Filled => FILLED,
        });
    }
    write_count(bytes, puzzle.cages.len());
    for cage in &puzzle.cages {
        write_number(bytes, cage.sum.map_or(0, |sum| u32::from(sum) + 1));
        write_count(bytes, cage.cells.len());
        cage.cells.iter().for_each(|&cell| write_cell(cell, bytes));
    }
}

fn read_puzzle(reader: &mut Reader) -> Option<Puzzle> {
    let (title, author) = (reader.text()?, reader.text()?);
    let (size, rules) = (reader.byte()?, NeighbourRules::from_bits(reader.byte()?));
    let mut puzzle = Puzzle { title, author, rules, ..Puzzle::blank(size) };
    for _ in 0..reader.count()? {
        let cell = read_cell(reader)?;
        let clue = match reader.byte()? {
            EMPTY => Clue::Empty,
            FILLED => Clue::Filled,
            digit => Clue::Given(Digit::new(digit)?),
        };
        puzzle.clues.insert(cell, clue);
    }
    for _ in 0..reader.count()? {
        let sum = reader.number()?.checked_sub(1).map(u8::try_from).transpose().ok()?;
        let mut cage = Cage { cells: Default::default(), sum };
        for _ in 0..reader.count()? {
            cage.cells.insert(read_cell(reader)?);
        }
        puzzle.cages.push(cage);
    }
    puzzle.check().is_ok().then_some(puzzle)
}

fn write_move(mv: &Move, bytes: &mut Vec<u8>) {
    match mv {
        Move::Restart { seconds } => {
            write_count(bytes, RESTART);
            write_number(bytes, *seconds);
        }
        Move::KeepBox => write_count(bytes, KEEP_BOX),
        Move::Learn(step) => {
            write_count(bytes, LEARN);
            bytes.push(*step as u8);
        }
        Move::Set(changes) => {
            write_count(bytes, SET + changes.len());
            for (cell, square) in changes {
                write_cell(*cell, bytes);
                write_square(square, bytes);
            }
        }
    }
}

fn read_move(reader: &mut Reader) -> Option<Move> {
    Some(match reader.count()? {
        RESTART => Move::Restart { seconds: reader.number()? },
        KEEP_BOX => Move::KeepBox,
        LEARN => Move::Learn(*Step::ALL.get(usize::from(reader.byte()?))?),
        end => {
            let changes = (SET..end).map(|_| Some((read_cell(reader)?, read_square(reader)?)));
            Move::Set(changes.collect::<Option<_>>()?)
        }
    })
}

fn write_square(square: &Square, bytes: &mut Vec<u8>) {
    let marks = u32::from(square.centre_marks.bits()) | u32::from(square.corner_marks.bits()) << 9;
    let entry = match square.entry {
        Entry::Blank => 0,
        Entry::Digit(digit) => digit.get(),
        Entry::Empty => EMPTY,
    };
    let flag = |flag, is_set: bool| if is_set { flag } else { 0 };
    bytes.push(
        entry
            | flag(FRAMED, square.framed)
            | flag(HAS_MARKS, marks != 0)
            | flag(HAS_SHADE, square.shade != 0)
            | flag(HAS_COPY, square.copy.is_some()),
    );
    if marks != 0 {
        write_number(bytes, marks);
    }
    if square.shade != 0 {
        bytes.push(square.shade);
    }
    if let Some(copy) = square.copy {
        let decimal = copy.digits().iter().fold(0, |high, low| high * 10 + u32::from(low.get()));
        write_number(bytes, decimal);
    }
}

fn read_square(reader: &mut Reader) -> Option<Square> {
    let head = reader.byte()?;
    let has = |flag: u8| head & flag != 0;
    let entry = match head & ENTRY {
        0 => Entry::Blank,
        EMPTY => Entry::Empty,
        digit => Entry::Digit(Digit::new(digit)?),
    };
    let marks = if has(HAS_MARKS) { reader.number()? } else { 0 };
    let shade = if has(HAS_SHADE) { reader.byte()? } else { 0 };
    let copy: Option<Tile> =
        if has(HAS_COPY) { Some(reader.number()?.to_string().parse().ok()?) } else { None };
    Some(Square {
        entry,
        centre_marks: DigitSet::from_bits(marks as u16),
        corner_marks: DigitSet::from_bits((marks >> 9) as u16),
        shade,
        framed: has(FRAMED),
        copy,
    })
}
