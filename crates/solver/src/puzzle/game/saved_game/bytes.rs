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
    write_sized(bytes, text.as_bytes());
}

/// Appends the length of `body`, then `body`.
pub fn write_sized(bytes: &mut Vec<u8>, body: &[u8]) {
    write_count(bytes, body.len());
    bytes.extend_from_slice(body);
}

/// The bytes not yet read. Every read gives `None` if they run out or make no sense.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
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

    /// The bytes that follow their own length.
    pub fn sized(&mut self) -> Option<Reader<'a>> {
        let length = self.count()?;
        self.0.split_off(..length).map(Reader)
    }

    pub fn text(&mut self) -> Option<String> {
        self.sized()?.rest_as_text()
    }

    pub fn rest_as_text(&mut self) -> Option<String> {
        Some(str::from_utf8(std::mem::take(&mut self.0)).ok()?.to_owned())
    }
}
