//! A buffer that starts on a cache line.

const LINE: usize = 64;

/// A wasm allocator promises only 8 bytes, and a vector store that straddles two lines is slow to
/// read back.
pub(super) struct Aligned {
    words: Vec<u64>,
    start: usize,
}

impl Aligned {
    /// `times` copies of `pattern`, end to end.
    pub(super) fn repeating(pattern: &[u64], times: usize) -> Self {
        let spare = LINE / size_of::<u64>();
        let mut words: Vec<u64> = Vec::with_capacity(pattern.len() * times + spare);
        let start = words.as_ptr().align_offset(LINE).min(spare);
        words.resize(start, 0);
        (0..times).for_each(|_| words.extend_from_slice(pattern));
        Self { words, start }
    }
}

impl std::ops::Deref for Aligned {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.words[self.start..]
    }
}

impl std::ops::DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.words[self.start..]
    }
}
