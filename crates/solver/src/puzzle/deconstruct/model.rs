//! A puzzle's rules as clauses.
//!
//! Every box covers exactly one *anchor*: a cell whose row and column, from 1, are both multiples
//! of 3. So each anchor owns a box, with nine positions around it. Up to size 11 there are just nine
//! anchors; from 12 there are sixteen, of which seven go without.
//!
//! The cells fix every other variable, so a solution of the puzzle is one solution of the clauses.

use super::Solution;
use super::sat::{Literal, Sat};
use crate::chapters::madrigal::essay::boxes::{SIDES, obeying};
use crate::puzzle::game::{BOXES, box_around};
use crate::puzzle::neighbours::NeighbourRules;
use crate::puzzle::{Cage, Clue, Puzzle};
use crate::{Cell, Digit, DigitSet};

/// A literal for each digit.
type Digits = [Literal; 9];

/// With fewer rules than this, a box has too many fillings for a list of them to teach anything.
const RULES_WORTH_LISTING: usize = 3;

pub struct Model {
    pub sat: Sat,
    size: u8,
    /// For each cell, that it holds each digit, and that it is empty.
    digits: Vec<Digits>,
    empty: Vec<Literal>,
}

impl Model {
    /// The puzzle must have passed [`Puzzle::check`].
    pub fn new(puzzle: &Puzzle) -> Self {
        let (mut sat, size) = (Sat::default(), puzzle.size);
        let empty = Cell::all(size).map(|_| sat.variable()).collect();
        let digits = Cell::all(size).map(|_| std::array::from_fn(|_| sat.variable())).collect();
        let mut model = Self { sat, size, digits, empty };
        for (&cell, &clue) in &puzzle.clues {
            model.sat.add_clause(&[model.says(cell, clue)]);
        }
        for cell in Cell::all(size) {
            let contents = [&model.digits_of(cell)[..], &[model.holds(cell, None)]].concat();
            model.sat.add_clause(&contents);
            model.at_most_one(&contents);
        }
        for line in 0..size {
            model.add_line((0..size).map(|column| Cell::new(line, column)).collect());
            model.add_line((0..size).map(|row| Cell::new(row, line)).collect());
        }
        model.add_boxes(puzzle.rules);
        model.add_neighbours(puzzle.rules);
        puzzle.cages.iter().for_each(|cage| model.add_cage(cage));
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
        content
            .map_or(self.empty[cell.index(self.size)], |digit| self.digits_of(cell)[digit.index()])
    }

    /// The solution that the clauses have just been satisfied by.
    pub fn solution(&self) -> Solution {
        let digit =
            |cell| Digit::all().find(|&digit| self.sat.holds(self.holds(cell, Some(digit))));
        Solution::new(Cell::all(self.size).map(digit).collect())
    }

    fn digits_of(&self, cell: Cell) -> Digits {
        self.digits[cell.index(self.size)]
    }

    /// Says that no digit repeats among the cells, and gives each digit's literals.
    fn distinct(&mut self, cells: &[Digits]) -> [Vec<Literal>; 9] {
        std::array::from_fn(|digit| {
            let places: Vec<Literal> = cells.iter().map(|digits| digits[digit]).collect();
            self.at_most_one(&places);
            places
        })
    }

    fn add_line(&mut self, cells: Vec<Cell>) {
        let places = self.distinct(&Vec::from_iter(cells.iter().map(|&cell| self.digits_of(cell))));
        // Every third cell is filled by a box of its own, and three boxes bring all nine digits.
        let gaps: Vec<Literal> =
            cells.iter().skip(2).step_by(3).map(|&cell| self.holds(cell, None)).collect();
        let triples = match gaps[..] {
            [a, b, c, d] => {
                self.sat.add_clause(&gaps);
                vec![vec![a, b, c], vec![a, b, d], vec![a, c, d], vec![b, c, d]]
            }
            _ => vec![gaps],
        };
        for triple in &triples {
            places.iter().for_each(|places| self.sat.add_clause(&[&triple[..], places].concat()));
        }
    }

    fn add_boxes(&mut self, rules: NeighbourRules) {
        let companions = companions(rules);
        let mut covers = vec![Vec::new(); self.empty.len()];
        let anchors = Cell::all(self.size).filter(|cell| cell.row % 3 == 2 && cell.column % 3 == 2);
        let used: Vec<Literal> =
            anchors.map(|anchor| self.add_box(anchor, &companions, &mut covers)).collect();
        let at_least = self.counter(&used);
        self.sat.add_clause(&[at_least[BOXES]]);
        self.sat.add_clause(&[!at_least[BOXES + 1]]);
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
        let places: [Digits; 9] =
            std::array::from_fn(|_| std::array::from_fn(|_| self.sat.variable()));
        for choices in self.distinct(&places) {
            self.define_any(!absent, &choices);
        }
        for digits in &places {
            self.at_most_one(digits);
            self.define_any(!absent, digits);
        }
        for &Companions { place, digit, other, allowed } in companions {
            self.require_one_of(&[!places[place][digit.index()]], places[other], allowed);
        }

        let (size, mut positions) = (self.size, Vec::new());
        for centre in box_around(anchor).into_iter().filter(|centre| centre.is_within(size - 1)) {
            let position = self.sat.variable();
            for (cell, own) in box_around(centre).into_iter().zip(places) {
                for (in_cell, in_box) in self.digits_of(cell).into_iter().zip(own) {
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

    fn add_neighbours(&mut self, rules: NeighbourRules) {
        if rules.is_empty() {
            return;
        }
        let size = self.size;
        for digit in Digit::all() {
            let friends = rules.friends(digit);
            for cell in Cell::all(size) {
                let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
                for other in steps.filter_map(|(down, right)| cell.offset(down, right, size)) {
                    let excuses = [!self.holds(cell, Some(digit)), self.holds(other, None)];
                    self.require_one_of(&excuses, self.digits_of(other), friends);
                }
            }
        }
    }

    fn add_cage(&mut self, cage: &Cage) {
        let cells: Vec<Digits> = cage.cells.iter().map(|&cell| self.digits_of(cell)).collect();
        let present = self.distinct(&cells).map(|places| {
            let present = self.sat.variable();
            self.define_any(present, &places);
            present
        });
        // Clauses are slow to find out that ten cells need ten digits, so the cells are counted.
        let filled: Vec<Literal> = cage.cells.iter().map(|&cell| !self.holds(cell, None)).collect();
        let at_least = self.counter(&filled);
        self.sat.add_clause(&[!at_least[10]]);
        let Some(sum) = cage.sum else { return };

        let sets = (0..512).map(DigitSet::from_bits).filter(|set| {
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

    /// Requires one of the `excuses`, or one of the `allowed` digits.
    fn require_one_of(&mut self, excuses: &[Literal], digits: Digits, allowed: DigitSet) {
        let allowed = allowed.iter().map(|digit| digits[digit.index()]);
        self.sat.add_clause(&Vec::from_iter(excuses.iter().copied().chain(allowed)));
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

/// What the neighbour rules say of a single box, beyond that its digits differ.
fn companions(rules: NeighbourRules) -> Vec<Companions> {
    let mut table = [[[DigitSet::ALL; 9]; 9]; 9];
    if rules.len() >= RULES_WORTH_LISTING {
        table = [[[DigitSet::EMPTY; 9]; 9]; 9];
        for digits in obeying(rules).into_iter().map(|tile| tile.digits()) {
            for (place, digit) in digits.into_iter().enumerate() {
                let seen = table[place][digit.index()].iter_mut();
                seen.zip(digits).for_each(|(allowed, other)| allowed.insert(other));
            }
        }
    } else {
        for digit in Digit::all() {
            for [a, b] in SIDES {
                table[a][digit.index()][b] = rules.friends(digit);
                table[b][digit.index()][a] = rules.friends(digit);
            }
        }
    }
    let pairs = (0..9).flat_map(|place| (0..9).map(move |other| (place, other)));
    (pairs.filter(|(place, other)| place != other))
        .flat_map(|(place, other)| Digit::all().map(move |digit| (place, digit, other)))
        .map(|(place, digit, other)| Companions {
            place,
            digit,
            other,
            allowed: table[place][digit.index()][other],
        })
        .filter(|companions| companions.allowed.len() < 8)
        .collect()
}
