//! The pieces that a record's bytes are made of: numbers and text.

/// Appends a number in seven-bit groups, the lowest first, with the top bit set on all but the last.
pub fn write_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub fn write_count(bytes: &mut Vec<u8>, count: usize) {
    write_number(bytes, count as u32);
}

/// Appends the length of the text in bytes, then its UTF-8.
pub fn write_text(bytes: &mut Vec<u8>, text: &str) {
    write_count(bytes, text.len());
    bytes.extend_from_slice(text.as_bytes());
}

/// The bytes not yet read. Every read gives `None` if they run out or make no sense.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn number(&mut self) -> Option<u32> {
        let mut number = 0_u64;
        for shift in (0..32).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    pub fn count(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    pub fn text(&mut self) -> Option<String> {
        let length = self.count()?;
        Some(str::from_utf8(self.0.split_off(..length)?).ok()?.to_owned())
    }
}
