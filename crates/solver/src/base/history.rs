//! Undo and redo, for every kind of game.

/// A position that moves turn into other positions.
pub trait Game: Clone {
    type Move: Clone;

    /// `None` if the move cannot be made. A move that breaks a rule is made, then shown.
    fn apply(&self, mv: &Self::Move) -> Option<Self>;
}

/// A position is kept after this many moves, so a long game costs little more than its moves.
const STRIDE: usize = 32;

/// A start, the moves made from it, and a place among them.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    /// The position after each multiple of `STRIDE` moves, the start first.
    kept: Vec<G>,
    moves: Vec<G::Move>,
    cursor: usize,
    now: G,
}

impl<G: Game> History<G> {
    pub fn new(start: G) -> Self {
        Self { kept: vec![start.clone()], moves: Vec::new(), cursor: 0, now: start }
    }

    pub fn start(&self) -> &G {
        &self.kept[0]
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    /// Every move, including those that were undone and can be redone.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// How many of the moves are in force.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Makes the move, which drops those that were undone. `false` if it cannot be made.
    pub fn play(&mut self, mv: G::Move) -> bool {
        let Some(next) = self.now.apply(&mv) else {
            return false;
        };
        self.moves.truncate(self.cursor);
        self.kept.truncate(self.cursor / STRIDE + 1);
        self.moves.push(mv);
        self.cursor += 1;
        if self.cursor.is_multiple_of(STRIDE) {
            self.kept.push(next.clone());
        }
        self.now = next;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    pub fn undo(&mut self) {
        self.seek(self.cursor.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.seek(self.cursor + 1);
    }

    /// Undoes or redoes until `cursor` moves are in force, or all of them.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
        self.now = self.after(self.cursor);
    }

    /// The position after the first `count` moves.
    pub fn after(&self, count: usize) -> G {
        let kept = count / STRIDE;
        self.moves[kept * STRIDE..count].iter().fold(self.kept[kept].clone(), |game, mv| {
            game.apply(mv).expect("a move that was made once can be made again")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    /// The moves so far, of which 0 is refused.
    impl Game for Vec<usize> {
        type Move = usize;

        fn apply(&self, &mv: &usize) -> Option<Self> {
            (mv != 0).then(|| [self, &[mv][..]].concat())
        }
    }

    #[test]
    fn undo_and_redo_agree_with_two_stacks() {
        let mut rng = Rng::new(1);
        let mut history = History::new(Vec::new());
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        for _ in 0..2000 {
            match rng.below(5) {
                0 | 1 => {
                    history.undo();
                    undone.extend(done.pop());
                }
                2 => {
                    history.redo();
                    done.extend(undone.pop());
                }
                _ => {
                    let mv = rng.below(100);
                    assert_eq!(history.play(mv), mv != 0);
                    if mv != 0 {
                        done.push(mv);
                        undone.clear();
                    }
                }
            }
            assert_eq!(history.now(), &done);
            assert_eq!(history.can_redo(), !undone.is_empty());
        }
        assert!(done.len() > 2 * STRIDE);
    }
}
