//! How a box got to where it is, worked out from two games so that undo and replay move too.

use super::Coached;
use crate::Cell;
use crate::puzzle::tile::Reorientation;

/// What has just happened to one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Appeared,
    Filled,
    Slid {
        from: Cell,
    },
    Reoriented(Reorientation),
    /// A quarter turn anticlockwise, which undoes a turn.
    TurnedBack,
}

impl Coached {
    /// The centre of each box that differs from `before`, with how it came to.
    pub fn motions_since(&self, before: &Self) -> Vec<(Cell, Motion)> {
        if !self.is_placing_copies() || self.stage() != before.stage() {
            return Vec::new();
        }
        let mut left =
            before.drawn.centres().into_iter().filter(|&centre| !self.drawn.is_centre(centre));
        let mut motion = |centre| {
            if !before.drawn.is_centre(centre) {
                return Some(left.next().map_or(Motion::Appeared, |from| Motion::Slid { from }));
            }
            let now = self.copy_at(centre)?;
            Some(match before.copy_at(centre) {
                Some(was) if was == now => return None,
                Some(was) if was == now.turned() => Motion::TurnedBack,
                was => Reorientation::ALL
                    .into_iter()
                    .find(|way| was.is_some_and(|was| way.of(was) == now))
                    .map_or(Motion::Filled, Motion::Reoriented),
            })
        };
        self.drawn
            .centres()
            .into_iter()
            .filter_map(|centre| Some((centre, motion(centre)?)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chapters::madrigal::coached::BoxEdit;
    use crate::chapters::madrigal::coached::testing::{box_edited, placing};
    use crate::puzzle::game::testing::cell;

    #[test]
    fn each_edit_of_a_box_is_recognised_and_so_is_its_undoing() {
        let centre = cell("r5c5");
        let empty = placing("168725493");
        let framed = box_edited(&empty, "r5c5", BoxEdit::Put);
        let filled = box_edited(&framed, "r5c5", BoxEdit::Put);
        assert_eq!(framed.motions_since(&empty), [(centre, Motion::Appeared)]);
        assert_eq!(filled.motions_since(&framed), [(centre, Motion::Filled)]);
        for way in Reorientation::ALL {
            let next = box_edited(&filled, "r5c5", BoxEdit::Reorient(way));
            let done = Motion::Reoriented(way);
            let undone = if way == Reorientation::Turn { Motion::TurnedBack } else { done };
            assert_eq!(next.motions_since(&filled), [(centre, done)]);
            assert_eq!(filled.motions_since(&next), [(centre, undone)]);
        }
        let slid = box_edited(&filled, "r5c5", BoxEdit::Shift { down: 1, right: 0 });
        assert_eq!(slid.motions_since(&filled), [(cell("r6c5"), Motion::Slid { from: centre })]);
    }
}
