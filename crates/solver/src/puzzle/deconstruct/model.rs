//! A puzzle's rules as clauses.
//!
//! Every box covers exactly one *anchor*: a cell whose row and column, from 1, are multiples of the
//! box's height and width. So each anchor owns a box, with a position for each of its cells. With
//! 3×3 boxes, a board up to size 11 has just nine anchors; from 12 it has sixteen, of which seven
//! go without.
//!
//! The cells fix every other variable, so a solution of the puzzle is one solution of the clauses.

use super::Solution;
use super::sat::{Literal, Sat};
use crate::puzzle::rules::Constraint;
use crate::puzzle::{BoxShape, Clue, Geometry, Puzzle};
use crate::{Cell, Digit, DigitSet};

/// A literal for each of the puzzle's digits.
type Digits = Vec<Literal>;

pub struct Model {
    pub sat: Sat,
    geometry: Geometry,
    /// For each cell, that it holds each digit, and that it is empty.
    digits: Vec<Digits>,
    empty: Vec<Literal>,
}

impl Model {
    /// The puzzle must have passed [`Puzzle::check`].
    pub fn new(puzzle: &Puzzle) -> Self {
        let (geometry, size) = (puzzle.geometry, puzzle.geometry.size);
        let mut model =
            Self { sat: Sat::default(), geometry, digits: Vec::new(), empty: Vec::new() };
        model.empty = Cell::all(size).map(|_| model.sat.variable()).collect();
        model.digits = Cell::all(size).map(|_| model.new_digits()).collect();
        for (&cell, &clue) in &puzzle.clues {
            model.sat.add_clause(&[model.says(cell, clue)]);
        }
        for cell in Cell::all(size) {
            let contents = [&model.digits_of(cell)[..], &[model.holds(cell, None)]].concat();
            model.sat.add_clause(&contents);
            model.at_most_one(&contents);
        }
        for line in 0..size {
            let BoxShape { height, width } = geometry.shape;
            model.add_line((0..size).map(|column| Cell::new(line, column)).collect(), width);
            model.add_line((0..size).map(|row| Cell::new(row, line)).collect(), height);
        }
        let constraints = puzzle.rules.iter().flat_map(|rule| rule.kind().constraints(geometry));
        let mut constraints = Vec::from_iter(constraints);
        model.add_boxes(&companions(&constraints, geometry.shape));
        // The order of the clauses steers the search, and so which solutions are printed first.
        constraints.sort_by_key(|it| !matches!(it, Constraint::Touching(_)));
        for constraint in constraints {
            match constraint {
                Constraint::Distinct { cells, sum } => model.add_distinct(&cells, sum),
                Constraint::Touching(friends) => model.add_touching(friends),
                // The boxes' companions have said it.
                Constraint::EveryBox(_) => {}
            }
        }
        model
    }

    /// The literal that says what the clue does.
    pub fn says(&self, cell: Cell, clue: Clue) -> Literal {
        match clue {
            Clue::Given(digit) => self.holds(cell, Some(digit)),
            Clue::Empty => self.holds(cell, None),
            Clue::Filled => !self.holds(cell, None),
        }
    }

    /// The literal that says that `cell` holds a digit, or nothing.
    fn holds(&self, cell: Cell, content: Option<Digit>) -> Literal {
        content.map_or(self.empty[cell.index(self.geometry.size)], |digit| {
            self.digits[cell.index(self.geometry.size)][digit.index()]
        })
    }

    /// The solution that the clauses have just been satisfied by.
    pub fn solution(&self) -> Solution {
        let digit = |cell| {
            self.geometry
                .shape
                .digits()
                .iter()
                .find(|&digit| self.sat.holds(self.holds(cell, Some(digit))))
        };
        Solution::new(Cell::all(self.geometry.size).map(digit).collect())
    }

    fn digits_of(&self, cell: Cell) -> Digits {
        self.digits[cell.index(self.geometry.size)].clone()
    }

    fn new_digits(&mut self) -> Digits {
        (0..self.geometry.shape.area()).map(|_| self.sat.variable()).collect()
    }

    /// Says that no digit repeats among the cells, and gives each digit's literals.
    fn distinct(&mut self, cells: &[Digits]) -> Vec<Vec<Literal>> {
        let places_of = |digit| {
            let places: Vec<Literal> = cells.iter().map(|digits: &Digits| digits[digit]).collect();
            self.at_most_one(&places);
            places
        };
        (0..cells[0].len()).map(places_of).collect()
    }

    /// `reach` is how many cells of the line one box covers.
    fn add_line(&mut self, cells: Vec<Cell>, reach: u8) {
        let places = self.distinct(&Vec::from_iter(cells.iter().map(|&cell| self.digits_of(cell))));
        // Cells that far apart are filled by different boxes, and enough boxes bring every digit.
        let spaced = cells.iter().skip(usize::from(reach) - 1).step_by(reach.into());
        let gaps: Vec<Literal> = spaced.map(|&cell| self.holds(cell, None)).collect();
        let mut enough = vec![gaps.clone()];
        if gaps.len() > self.geometry.shape.area() / usize::from(reach) {
            self.sat.add_clause(&gaps);
            let without = |one: usize| [&gaps[..one], &gaps[one + 1..]].concat();
            enough = (0..gaps.len()).rev().map(without).collect();
        }
        for gaps in &enough {
            places.iter().for_each(|places| self.sat.add_clause(&[&gaps[..], places].concat()));
        }
    }

    fn add_boxes(&mut self, companions: &[Companions]) {
        let Geometry { shape: BoxShape { height, width }, boxes, .. } = self.geometry;
        let mut covers = vec![Vec::new(); self.empty.len()];
        let is_anchor = |at: &Cell| at.row % height == height - 1 && at.column % width == width - 1;
        let anchors = self.geometry.cells().filter(is_anchor);
        let used: Vec<Literal> =
            anchors.map(|anchor| self.add_box(anchor, companions, &mut covers)).collect();
        let at_least = self.counter(&used);
        self.sat.add_clause(&[at_least[boxes]]);
        self.sat.add_clause(&[!at_least[boxes + 1]]);
        for (covers, empty) in covers.iter().zip(self.empty.clone()) {
            self.at_most_one(covers);
            self.define_any(!empty, covers);
        }
    }

    /// Gives an anchor its box, lists that it may cover each cell near by, and gives the literal
    /// that says that the box is there at all.
    fn add_box(
        &mut self,
        anchor: Cell,
        companions: &[Companions],
        covers: &mut [Vec<Literal>],
    ) -> Literal {
        let absent = self.holds(anchor, None);
        // The box has digits of its own, so that what is learnt of them holds wherever it lies.
        let places = Vec::from_iter((0..self.geometry.shape.area()).map(|_| self.new_digits()));
        for choices in self.distinct(&places) {
            self.define_any(!absent, &choices);
        }
        for digits in &places {
            self.at_most_one(digits);
            self.define_any(!absent, digits);
        }
        for &Companions { place, digit, other, allowed } in companions {
            self.require_one_of(&[!places[place][digit.index()]], &places[other], allowed);
        }

        let (size, mut positions) = (self.geometry.size, Vec::new());
        for centre in self.geometry.centres_near(anchor) {
            let position = self.sat.variable();
            for (cell, own) in self.geometry.shape.around(centre).zip(&places) {
                for (in_cell, &in_box) in self.digits_of(cell).into_iter().zip(own) {
                    self.sat.add_clause(&[!position, !in_cell, in_box]);
                    self.sat.add_clause(&[!position, in_cell, !in_box]);
                }
                positions.push((cell, position));
            }
        }
        positions.sort_by_key(|&(cell, _)| cell);
        for over_cell in positions.chunk_by(|a, b| a.0 == b.0) {
            let (cell, cover) = (over_cell[0].0, self.sat.variable());
            let choices: Vec<Literal> = over_cell.iter().map(|&(_, position)| position).collect();
            self.define_any(cover, &choices);
            if cell == anchor {
                self.at_most_one(&choices);
            }
            covers[cell.index(size)].push(cover);
        }
        !absent
    }

    fn add_touching(&mut self, friends: [DigitSet; 9]) {
        let size = self.geometry.size;
        for (digit, friends) in self.geometry.shape.digits().iter().zip(friends) {
            for cell in Cell::all(size) {
                let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
                for other in steps.filter_map(|(down, right)| cell.offset(down, right, size)) {
                    let unless = [!self.holds(cell, Some(digit)), self.holds(other, None)];
                    self.require_one_of(&unless, &self.digits_of(other), friends);
                }
            }
        }
    }

    fn add_distinct(&mut self, group: &[Cell], sum: Option<u8>) {
        let cells: Vec<Digits> = group.iter().map(|&cell| self.digits_of(cell)).collect();
        let mut present = Vec::new();
        for places in self.distinct(&cells) {
            let any = self.sat.variable();
            self.define_any(any, &places);
            present.push(any);
        }
        // Clauses are slow to find out that ten cells need ten digits, so the cells are counted.
        let filled: Vec<Literal> = group.iter().map(|&cell| !self.holds(cell, None)).collect();
        let at_least = self.counter(&filled);
        self.sat.add_clause(&[!at_least[present.len() + 1]]);
        let Some(sum) = sum else { return };

        let sets = (0..1 << present.len()).map(DigitSet::from_bits).filter(|set| {
            set.len() <= cells.len() && set.iter().map(Digit::get).sum::<u8>() == sum
        });
        let sets: Vec<(DigitSet, Literal)> = sets.map(|set| (set, self.sat.variable())).collect();
        let chosen = |keep: &dyn Fn(DigitSet) -> bool| -> Vec<Literal> {
            sets.iter().filter(|(set, _)| keep(*set)).map(|&(_, literal)| literal).collect()
        };
        for (digit, present) in Digit::all().zip(present) {
            self.define_any(present, &chosen(&|set| set.contains(digit)));
            self.define_any(!present, &chosen(&|set| !set.contains(digit)));
        }
        for (count, &at_least) in at_least.iter().enumerate().take(cells.len() + 1).skip(1) {
            self.define_any(at_least, &chosen(&|set| set.len() >= count));
            self.define_any(!at_least, &chosen(&|set| set.len() < count));
        }
    }

    fn at_most_one(&mut self, literals: &[Literal]) {
        for (index, &first) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&second| self.sat.add_clause(&[!first, !second]));
        }
    }

    /// Makes `any` true exactly when one of the `literals` is.
    fn define_any(&mut self, any: Literal, literals: &[Literal]) {
        self.sat.add_clause(&[&[!any], literals].concat());
        literals.iter().for_each(|&literal| self.sat.add_clause(&[!literal, any]));
    }

    /// Requires that a cell with these `digits` holds an `allowed` one, unless a literal of
    /// `unless` is true.
    fn require_one_of(&mut self, unless: &[Literal], digits: &[Literal], allowed: DigitSet) {
        let allowed = allowed.iter().filter_map(|digit| digits.get(digit.index()));
        self.sat.add_clause(&Vec::from_iter(unless.iter().chain(allowed).copied()));
    }

    /// For each count up to ten, a literal that says that at least so many `literals` are true.
    fn counter(&mut self, literals: &[Literal]) -> [Literal; 11] {
        let always = self.sat.variable();
        self.sat.add_clause(&[always]);
        let mut at_least = std::array::from_fn(|count| if count == 0 { always } else { !always });
        for (index, &literal) in literals.iter().enumerate() {
            for count in (1..=10.min(index + 1)).rev() {
                let (already, nearly, now) =
                    (at_least[count], at_least[count - 1], self.sat.variable());
                self.sat.add_clause(&[!already, now]);
                self.sat.add_clause(&[!nearly, !literal, now]);
                self.sat.add_clause(&[!now, already, literal]);
                self.sat.add_clause(&[!now, nearly]);
                at_least[count] = now;
            }
        }
        at_least
    }
}

/// In any box with `digit` at `place`, the `other` place holds one of the `allowed` digits.
struct Companions {
    place: usize,
    digit: Digit,
    other: usize,
    allowed: DigitSet,
}

/// What the constraints say of a single box, beyond that its digits differ.
fn companions(constraints: &[Constraint], shape: BoxShape) -> Vec<Companions> {
    let places = 0..shape.area();
    let pairs = places.clone().flat_map(|place| places.clone().map(move |other| (place, other)));
    let mut table = [[[DigitSet::ALL; 9]; 9]; 9];
    for constraint in constraints {
        match constraint {
            Constraint::Distinct { .. } => {}
            Constraint::Touching(friends) => {
                for (place, other) in pairs.clone() {
                    let [a, b] = [place, other].map(|place| Cell::at(place, shape.width));
                    if a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1 {
                        (0..9).for_each(|digit| table[place][digit][other] &= friends[digit]);
                    }
                }
            }
            Constraint::EveryBox(tiles) => {
                table = [[[DigitSet::EMPTY; 9]; 9]; 9];
                for digits in tiles.iter().map(|tile| tile.digits()) {
                    for (place, other) in pairs.clone() {
                        table[place][digits[place].index()][other].insert(digits[other]);
                    }
                }
            }
        }
    }
    (pairs.filter(|(place, other)| place != other))
        .flat_map(|(place, other)| shape.digits().iter().map(move |digit| (place, digit, other)))
        .map(|(place, digit, other)| Companions {
            place,
            digit,
            other,
            allowed: table[place][digit.index()][other],
        })
        .filter(|companions| companions.allowed.len() < 8)
        .collect()
}
