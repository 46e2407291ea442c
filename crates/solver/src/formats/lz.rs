//! lz-string's Base64 form, in which f-puzzles and SudokuPad pack a puzzle into a link.
//!
//! The `lz-str` crate packs. Unpacking is ours, because a few kilobytes can stand for gigabytes and
//! that crate cannot be told to stop.

use crate::base::words::grouped;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::ops::Range;

/// The most characters that a link may unpack to.
pub(crate) const LARGEST_UNPACKED: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnpackError {
    #[error("the link is damaged or cut short")]
    Damaged,
    #[error("the link unpacks to more than {} characters", grouped(.0))]
    TooLarge(usize),
}

/// The payload for `text`, ready to stand in a link.
pub(crate) fn pack(text: &str) -> String {
    let packed = lz_str::compress_to_base64(text);
    utf8_percent_encode(&packed, NON_ALPHANUMERIC).to_string()
}

/// The text of a payload that is no longer percent-encoded. Whatever follows its end is ignored.
pub(crate) fn unpack(payload: &str, limit: usize) -> Result<String, UnpackError> {
    const END: usize = 2;
    let sextets = payload.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut number = |width: u32| {
        let add_bit = |number, place| Some(number | usize::from(bits.next()?) << place);
        (0..width).try_fold(0, add_bit).ok_or(UnpackError::Damaged)
    };

    // Codes 0 and 1 bring in a new character of 8 or 16 bits, and 2 ends the text. Each later code
    // names a phrase, which is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut text: Vec<u16> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let (start, code) = (text.len(), number(phrases.len().ilog2() + 1)?);
        match (code, phrases.get(code), &previous) {
            (END, ..) => return Ok(String::from_utf16_lossy(&text)),
            (..END, ..) => {
                text.push(number(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            (_, Some(phrase), _) => text.extend_from_within(phrase.clone()),
            (_, None, Some(previous)) if code == phrases.len() => {
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
            _ => return Err(UnpackError::Damaged),
        }
        if text.len() > limit {
            return Err(UnpackError::TooLarge(limit));
        }
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
}

fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        // A query parser turns `+` into a space, and lz-string's form for addresses has `-` for `/`.
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn unpacking_undoes_the_crates_packing(text in "([ab]{0,40}|.{0,9}){0,9}") {
            prop_assert_eq!(unpack(&lz_str::compress_to_base64(&text), 1000), Ok(text));
        }
    }
}
