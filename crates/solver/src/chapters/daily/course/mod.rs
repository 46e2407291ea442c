//! The course: small puzzles that each teach one idea, from a first 5×5 to a first 11×11.

use crate::formats::puzzle::json;
use crate::puzzle::Puzzle;

pub struct Lesson {
    /// Its name in a save, which never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub idea: &'static str,
    /// How to use one part of the board, which the status line says until the first move.
    pub tip: &'static str,
    pub size: u8,
}

pub const LESSONS: [Lesson; 8] = [
    Lesson {
        id: "empty-cells",
        title: "Find the boxes",
        idea: "This is sudoku with hidden boxes: no digit repeats in a box, row or column. No box \
               covers a hatched cell, and that leaves each of the four just one place.",
        tip: "Four 2×2 boxes of 1–4 are hidden here, and the other cells stay empty. Select a \
              cell to write in it. If it helps, draw a box: drag across its cells and press Box.",
        size: 5,
    },
    Lesson {
        id: "reach",
        title: "Digits mark boxes",
        idea: "Every digit lies in a box, so a digit at the edge shows where a box must reach. \
               And two equal digits can never share a box.",
        tip: "A row or column need not hold every digit. When you know that a cell lies in no \
              box, you can select it and press Empty, as a reminder.",
        size: 5,
    },
    Lesson {
        id: "full-lines",
        title: "Full lines",
        idea: "Wherever the boxes lie, they cover the four cells where rows 2 and 4 meet columns \
               2 and 4. So each of those lines crosses two boxes, and holds all of 1 to 4.",
        tip: "Try to draw a box that misses all four of those cells: there is no room. To remind \
              yourself that a cell must hold some digit, select it and press Shade.",
        size: 5,
    },
    Lesson {
        id: "cages",
        title: "Cages",
        idea: "The digits in a dashed cage differ, and add up to its total. An empty cell adds 0, \
               so a small total shows that some cells lie outside the boxes.",
        tip: "If you are stuck, press Hint. The first press only says where to look. Later \
              presses draw the reason on the grid, and the last one makes the move.",
        size: 5,
    },
    Lesson {
        id: "thermometers",
        title: "Thermometers",
        idea: "Digits rise along a thermometer from its bulb. An empty cell counts as 0, so only \
               the bulb can be empty: the rest of it lies in boxes.",
        tip: "To note the digits that a cell might hold, press Pencil and then those digits. \
              Press the Pencil key twice more to go back to full-size digits.",
        size: 5,
    },
    Lesson {
        id: "dots",
        title: "Larger boxes, and dots",
        idea: "Now there are six boxes, 2 high and 3 wide, with 1 to 6. A white dot joins two \
               digits that differ by 1. It never touches an empty cell, so both lie in boxes.",
        tip: "Wherever they lie, the boxes cover the six cells where rows 2, 4 and 6 meet \
              columns 3 and 6. To draw a box, drag from corner to corner and press Box.",
        size: 7,
    },
    Lesson {
        id: "try-a-place",
        title: "Try a place",
        idea: "When you are stuck, suppose that a box lay in one place. If one of its six digits \
               would have nowhere to go, the box lies elsewhere.",
        tip: "You can draw a box just to try it, and take it away with Undo. To select several \
              cells by tapping them, press Multi first.",
        size: 7,
    },
    Lesson {
        id: "full-size",
        title: "The full size",
        idea: "Now there are nine 3×3 boxes, with 1 to 9. Each covers one cell where rows 3, 6 \
               and 9 meet columns 3, 6 and 9. Seven are filled in, and the cages give away the \
               other two.",
        tip: "The cell that a box is sure to cover need not be its centre. To draw a box, drag \
              from corner to corner and press Box.",
        size: 11,
    },
];

/// Apart from [`LESSONS`], so that a page that names the lessons does not carry their puzzles.
const PUZZLES: [&str; LESSONS.len()] = [
    include_str!("empty-cells.json"),
    include_str!("reach.json"),
    include_str!("full-lines.json"),
    include_str!("cages.json"),
    include_str!("thermometers.json"),
    include_str!("dots.json"),
    include_str!("try-a-place.json"),
    include_str!("full-size.json"),
];

pub fn puzzle(index: usize) -> Option<Puzzle> {
    json::read(PUZZLES.get(index)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::deconstruct::Search;
    use crate::puzzle::ladder::Level;
    use crate::puzzle::ladder::tests::hints_to_the_end;

    #[test]
    fn hints_finish_each_lesson_and_use_its_idea_early() {
        let ideas = [
            "which are empty",
            "Only the bottom left box can reach r5c1",
            "crosses two boxes",
            "The cage",
            "The thermometer",
            "A dot never touches",
            "none of its cells could be",
            "It always covers r3c6",
        ];
        for (index, (lesson, idea)) in LESSONS.iter().zip(ideas).enumerate() {
            let puzzle = puzzle(index).unwrap();
            assert_eq!(puzzle.title, format!("Lesson {}: {}", index + 1, lesson.title));
            assert_eq!(puzzle.geometry.size, lesson.size);
            let solutions: Vec<_> = Search::new(&puzzle).unwrap().take(2).collect();
            assert_eq!(solutions.len(), 1, "{}", lesson.id);
            let hints = hints_to_the_end(&puzzle, &solutions[0].filling());
            let early = hints[..8].concat();
            let teaches = early
                .iter()
                .any(|it| [&it.nudge, &it.pattern, &it.reason].iter().any(|it| it.contains(idea)));
            assert!(teaches, "{}", lesson.id);
            assert!(hints.iter().all(|steps| steps.len() <= 3), "{}", lesson.id);
            let level = if lesson.id == "try-a-place" { Level::Medium } else { Level::Easy };
            assert_eq!(hints.iter().flatten().map(|step| step.level).max(), Some(level));
        }
    }
}
