//! The steps of the argument that solves Madrigal.

/// One step, in the order of the essay. Saves hold these by number, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArgumentStep {
    FourCorner,
    Centre,
    RestOfBox,
    InnerLines,
    Thirds,
    CageInBox,
    SevenAboveFour,
    CompleteRows,
    HalfTurn,
}

impl ArgumentStep {
    pub const ALL: [Self; 9] = [
        Self::FourCorner,
        Self::Centre,
        Self::RestOfBox,
        Self::InnerLines,
        Self::Thirds,
        Self::CageInBox,
        Self::SevenAboveFour,
        Self::CompleteRows,
        Self::HalfTurn,
    ];

    /// What the step establishes.
    pub const fn finding(self) -> &'static str {
        match self {
            Self::FourCorner => "4 may touch only 7 and 9, so it takes a corner between them.",
            Self::Centre => "Only 2 can stand in the middle of a box.",
            Self::RestOfBox => "Round every box, one way or the other, run 4, 9, 3, 5, 8, 6, 1, 7.",
            Self::InnerLines => {
                "Rows 2 to 10 hold one centre each, and so do columns 2 to 10, and no others."
            }
            Self::Thirds => {
                "Any three rows running have a centre in each third: columns 2–4, 5–7 and 8–10. \
                 That leaves only two staircases."
            }
            Self::CageInBox => {
                "The cage needs two digits, so it lies inside a box. Only one staircase allows that."
            }
            Self::SevenAboveFour => "An edge and a corner make 11 only as 7 above 4.",
            Self::CompleteRows => {
                "Rows and columns 3 to 9 hold all nine digits, so boxes two rows apart are alike."
            }
            Self::HalfTurn => "Where boxes touch, only a half turn keeps the neighbour rules.",
        }
    }
}
