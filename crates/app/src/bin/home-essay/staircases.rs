//! The argument that leaves the centres a staircase and its mirror image.

use crate::drawing::{Frames, Narration, NumberedGrid, TRIO, inks};
use leptos::prelude::*;
use madrigal_app::draw::{Hue, Ink, Tone, middle};
use madrigal_solver::essay::staircases::{self, Idea, Step, third};
use madrigal_solver::words::joined;
use madrigal_solver::{Cell, Digit};

#[component]
pub fn Staircases() -> impl IntoView {
    let step = RwSignal::new(0);
    let steps = staircases::steps();
    let lines = steps
        .iter()
        .map(|step| words(step.idea))
        .map(|(heading, reason)| (heading.into(), reason.into()))
        .collect();
    let now = Memo::new(move |_| steps[step.get()].clone());
    let centres =
        Signal::derive(move || now.get().centres.into_iter().map(on_grid).collect::<Vec<_>>());
    let cells = Signal::derive(move || now.with(|now| inks(|cell| ink(now, cell))));
    let label = Signal::derive(move || {
        format!("The grid in thirds, with centres at {}.", joined(centres.get(), ", "))
    });
    let stairs = move || {
        let centres = centres.get();
        let flights =
            centres.chunk_by(|a, b| a.row + 1 == b.row && a.column.abs_diff(b.column) == 3);
        let tread = |pair: &[Cell]| {
            let ((x, y), (to_x, to_y)) = (middle(pair[0]), middle(pair[1]));
            format!("M{x} {}V{to_y}H{}", y + 14, to_x - 12 * (to_x - x).signum())
        };
        flights
            .filter(|_| centres.len() == 9)
            .flat_map(|flight| flight.windows(2))
            .map(tread)
            .collect::<String>()
    };
    view! {
        <div class="panes level">
            <NumberedGrid cells label>
                <Frames centres />
                <path class="stairs" d=stairs />
            </NumberedGrid>
            <Narration step lines />
        </div>
    }
}

const fn on_grid(inner: Cell) -> Cell {
    Cell::new(inner.row + 1, inner.column + 1)
}

fn ink(step: &Step, cell: Cell) -> Ink {
    let Some(inner) = cell.offset(-1, -1, 9) else {
        return Ink::default();
    };
    let hue = TRIO[usize::from(third(inner.column))];
    let ring = if step.idea == Idea::FourInTheMiddle { Hue::Red } else { hue };
    Ink {
        wash: Some(hue),
        ring: step.open.contains(&inner).then_some(ring),
        ..Ink::new(step.centres.contains(&inner).then_some(Digit::of(2)), Tone::Given)
    }
}

const fn words(idea: Idea) -> (&'static str, &'static str) {
    match idea {
        Idea::Thirds => (
            "Three rows, three thirds",
            "Cut the inner columns into thirds. Centres in three rows running must be three or more columns apart, so there is one in each third, as in this example.",
        ),
        Idea::ThirdsRepeat => (
            "The thirds repeat",
            "These two centres leave the same third to the row above them and to the row below. So rows that are three apart always use the same third.",
        ),
        Idea::FourInTheMiddle => (
            "Column 4 is hard to live with",
            "Its centre pushes those within two rows of it into columns 7 and 10. Here that is four rows, and each column holds only one centre.",
        ),
        Idea::FourAtOneEnd => (
            "So it goes first or last",
            "Only at an end does a row have just two others near it. Say that it goes first. The next two rows use up columns 7 and 10.",
        ),
        Idea::EightAtTheOther => (
            "Column 8 takes the other end",
            "It is column 4 seen in a mirror, and pushes its neighbours into columns 2 and 5. It too needs an end, and one is left.",
        ),
        Idea::MiddleRows => (
            "The middle takes what is left",
            "Six rows have used six columns. The three rows between them have columns 3, 6 and 9.",
        ),
        Idea::Order => (
            "A staircase",
            "The first row is in the left third, and the last in the right. Thirds repeat, so they run left, middle, right all the way: down one, right three.",
        ),
        Idea::Mirror => (
            "Or its mirror image",
            "We chose once, to put column 4 first. Put it last, and the stairs run the other way. There is no third arrangement.",
        ),
    }
}
