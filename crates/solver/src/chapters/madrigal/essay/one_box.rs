//! The deduction that fills one box by hand.
//!
//! The order of the ideas is scripted, and so is the choice among the box's eight symmetries.
//! Every conclusion is worked out from the digits written so far.

use super::boxes::{CENTRE, neighbours};
use super::friends;
use crate::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// 4 has too few friends for any place but a corner.
    FourNeedsACorner,
    /// Its friends stand on either side.
    FriendsOfFour,
    /// The centre touches both of them.
    CentreTouchesBoth,
    /// With 5 in the centre, 2 has no place.
    FiveFails,
    /// So 2 is there, and its friends take the edges.
    FriendsOfTwo,
    /// 3 has one corner left, which settles the edges.
    PlaceForThree,
    /// The last corners follow.
    LastCorners,
}

/// The box once an idea has been used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub idea: Idea,
    pub digits: [Option<Digit>; 9],
    /// What the idea says may go in the places that it is about.
    pub notes: [DigitSet; 9],
}

pub fn steps() -> Vec<Step> {
    let [two, three, four, five] = [2, 3, 4, 5].map(Digit::of);
    let mut sketch = Sketch([None; 9]);
    let mut steps = vec![sketch.showing_places(Idea::FourNeedsACorner, four)];

    let corner = sketch.places_for(four).last().expect("4 fits in a corner");
    sketch.0[corner] = Some(four);
    for (place, friend) in neighbours(corner).zip(friends::of(four).iter()) {
        sketch.0[place] = Some(friend);
    }
    steps.push(sketch.showing_choices(Idea::FriendsOfFour, []));
    steps.push(sketch.showing_choices(Idea::CentreTouchesBoth, [CENTRE]));

    steps.push(sketch.with(CENTRE, five).showing_places(Idea::FiveFails, two));
    let possible =
        |&digit: &Digit| digit == two || sketch.with(CENTRE, digit).places_for(two).count() > 0;
    sketch.0[CENTRE] =
        sketch.choices(CENTRE).iter().filter(possible).collect::<DigitSet>().single();
    steps.push(sketch.showing_choices(Idea::FriendsOfTwo, neighbours(CENTRE)));

    let corner = sketch.places_for(three).next().expect("3 fits in a corner");
    sketch.0[corner] = Some(three);
    sketch.fill_forced(neighbours(corner));
    sketch.fill_forced(neighbours(CENTRE));
    steps.push(sketch.showing_choices(Idea::PlaceForThree, []));

    sketch.fill_forced((0..9).rev());
    steps.push(sketch.showing_choices(Idea::LastCorners, []));
    steps
}

/// A box that is partly filled.
#[derive(Clone, Copy)]
struct Sketch([Option<Digit>; 9]);

impl Sketch {
    fn with(mut self, place: usize, digit: Digit) -> Self {
        self.0[place] = Some(digit);
        self
    }

    /// The unused digits that are friends with all that a blank place touches.
    fn choices(self, place: usize) -> DigitSet {
        if self.0[place].is_some() {
            return DigitSet::EMPTY;
        }
        let touched = neighbours(place).filter_map(|other| self.0[other]).collect();
        friends::shared(touched) - self.0.into_iter().flatten().collect()
    }

    /// The places where `digit` can go and have a friend on every side.
    fn places_for(self, digit: Digit) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&place| {
            self.choices(place).contains(digit) && self.with(place, digit).can_surround(place)
        })
    }

    fn can_surround(self, place: usize) -> bool {
        neighbours(place).find(|&other| self.0[other].is_none()).is_none_or(|blank| {
            self.choices(blank).iter().any(|digit| self.with(blank, digit).can_surround(place))
        })
    }

    fn fill_forced(&mut self, places: impl Iterator<Item = usize>) {
        for place in places {
            self.0[place] = self.0[place].or(self.choices(place).single());
        }
    }

    fn showing_choices(self, idea: Idea, places: impl IntoIterator<Item = usize>) -> Step {
        let mut notes = [DigitSet::EMPTY; 9];
        places.into_iter().for_each(|place| notes[place] = self.choices(place));
        Step { idea, digits: self.0, notes }
    }

    fn showing_places(self, idea: Idea, digit: Digit) -> Step {
        let mut notes = [DigitSet::EMPTY; 9];
        self.places_for(digit).for_each(|place| notes[place].insert(digit));
        Step { idea, digits: self.0, notes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::words::joined;

    /// Each place as its digit, its notes in brackets, or a dot.
    fn written(step: &Step) -> String {
        let place = |(digit, notes): (Option<Digit>, DigitSet)| match digit {
            Some(digit) => digit.to_string(),
            None if notes.is_empty() => ".".to_owned(),
            None => format!("[{notes}]"),
        };
        joined(step.digits.into_iter().zip(step.notes).map(place), "")
    }

    #[test]
    fn each_step_concludes_what_the_essay_says() {
        assert_eq!(
            steps().iter().map(written).collect::<Vec<_>>(),
            [
                "[4].[4]...[4].[4]",
                ".....7.94",
                "....[25]7.94",
                "....57.94",
                ".[56].[56]27.94",
                ".6.527394",
                "861527394"
            ]
        );
    }
}
