//! From a stream to numbered lines of plain characters.

use super::Error;
pub(super) use super::decoding::Transcoder;
use super::decoding::decode;

/// The most bytes in one line, and in a file of a format that must be read whole.
pub(super) const LARGEST_TEXT: usize = 8 << 20;

/// One line of an input, without its ending.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// From 1.
    pub number: u64,
    pub text: String,
}

impl Line {
    /// Decodes a line, and replaces the look-alikes that keyboards and editors put in.
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        // Most lines have nothing to decode or replace, and a file may hold millions.
        if bytes.is_ascii() && !bytes.contains(&0x1a) {
            return Self { number, text: bytes.iter().copied().map(char::from).collect() };
        }
        let decoded = decode(bytes);
        let mut text = String::with_capacity(decoded.len());
        for symbol in decoded.chars() {
            match symbol {
                '\u{ff01}'..='\u{ff5e}' => text.push((symbol as u32 - 0xfee0) as u8 as char),
                '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => text.push(' '),
                '…' => text.push_str("..."),
                '・' => text.push('·'),
                '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => {}
                _ => text.push(symbol),
            }
        }
        Self { number, text }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    /// An error at `part`, which must be a slice of this line's text.
    pub fn error_at(&self, part: &str, cause: impl Into<String>) -> Error {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let column = self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1;
        Error::new(self.number, column, cause)
    }
}

/// Cuts a stream at LF, CRLF or CR.
#[derive(Default)]
pub(super) struct Splitter {
    /// How many lines have ended.
    ended: u64,
    /// The start of a line whose end is still to come.
    held: Vec<u8>,
    after_return: bool,
    /// Whether the rest of this line is being passed over.
    overlong: bool,
}

impl Splitter {
    /// Shows `take` each line that ends in `bytes`, with its number. A line past the limit is shown
    /// as `None`, as soon as it gets there.
    pub fn push(&mut self, mut bytes: &[u8], mut take: impl FnMut(u64, Option<&[u8]>)) {
        while let Some(&first) = bytes.first() {
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                bytes = &bytes[1..];
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let piece = &bytes[..end.unwrap_or(bytes.len())];
            if !self.overlong && self.held.len() + piece.len() > LARGEST_TEXT {
                (self.overlong, self.held) = (true, Vec::new());
                take(self.ended + 1, None);
            }
            if !self.overlong && (end.is_none() || !self.held.is_empty()) {
                self.held.extend_from_slice(piece);
            }
            let Some(end) = end else { return };
            self.ended += 1;
            if !std::mem::take(&mut self.overlong) {
                take(self.ended, Some(if self.held.is_empty() { piece } else { &self.held }));
            }
            self.held.clear();
            self.after_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    /// Ends a last line that has no ending of its own.
    pub fn finish(&mut self, take: impl FnMut(u64, Option<&[u8]>)) {
        if !self.held.is_empty() {
            self.push(b"\n", take);
        }
    }
}
