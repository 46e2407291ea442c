//! What to do when the save in storage is not the one that this tab last saw.

/// Why a save or a link cannot be read. It completes a sentence that starts “The link” or “The save”.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("has been cut short or changed")]
    Damaged,
    #[error("was made by a newer version of this site")]
    Newer,
    #[error("is too long to be a game")]
    TooLong,
    #[error("holds a puzzle or a move that cannot be played")]
    Unplayable,
    #[error("is a game of another puzzle")]
    AnotherPuzzle,
}

/// A person's work, kept as text: a game, or a setter's draft.
pub trait Save: Sized {
    fn encode(&self) -> String;

    fn decode(text: &str) -> Result<Self, SaveError>;

    /// Whether it may stand under the name that `other` is saved by.
    fn belongs_with(&self, other: &Self) -> bool;

    /// Whether taking it in place of `other` would lose none of the steps in force there.
    fn carries_on_from(&self, other: &Self) -> bool;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reconciled<T> {
    /// Take on what is stored. Nothing of ours is lost.
    Adopt(T),
    /// Take on what is stored, once ours is kept as a copy: they have gone different ways.
    KeepCopy(T),
    /// A newer version of the site wrote it. Leave it alone, and save nothing over it.
    Newer,
    /// Keep its text aside, and go on with ours.
    Damaged(SaveError),
}

/// Decides between our work and the `stored` text. Work that `is_only_a_start`, as on opening a
/// page, is never worth a copy.
pub fn reconcile<T: Save>(ours: &T, is_only_a_start: bool, stored: &str) -> Reconciled<T> {
    match T::decode(stored) {
        Err(SaveError::Newer) => Reconciled::Newer,
        Err(error) => Reconciled::Damaged(error),
        Ok(theirs) if !theirs.belongs_with(ours) => Reconciled::Damaged(SaveError::AnotherPuzzle),
        Ok(theirs) if is_only_a_start || theirs.carries_on_from(ours) => Reconciled::Adopt(theirs),
        Ok(theirs) => Reconciled::KeepCopy(theirs),
    }
}
