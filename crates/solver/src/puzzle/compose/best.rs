//! Keeping the best of several tries.

/// The cheapest try so far, and the earliest of those that cost the same.
#[derive(Clone)]
pub struct Best<T> {
    leader: Option<(u32, T)>,
    tries: u64,
    has_enough: bool,
}

impl<T> Default for Best<T> {
    fn default() -> Self {
        Self { leader: None, tries: 0, has_enough: false }
    }
}

impl<T> Best<T> {
    /// Counts the next of the `wanted` tries, which has a cost unless it failed.
    pub fn add(&mut self, next: Option<(u32, T)>, wanted: u64) {
        if let Some(next) = next
            && self.leader.as_ref().is_none_or(|leader| next.0 < leader.0)
        {
            self.leader = Some(next);
        }
        self.tries += 1;
        self.has_enough = self.tries >= wanted;
    }

    /// The best of the wanted tries or, if all of them failed, the first success after them.
    pub fn chosen(&self) -> Option<&T> {
        self.leader.as_ref().filter(|_| self.has_enough).map(|leader| &leader.1)
    }
}
