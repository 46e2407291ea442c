//! A random finished grid, for which clues are then chosen.

use super::Family;
use crate::base::rng::Rng;
use crate::puzzle::Geometry;
use crate::puzzle::game::Filling;
use crate::puzzle::rules::Values;
use crate::{Cell, Digit};

pub(super) struct Answer {
    pub geometry: Geometry,
    /// In reading order, with 0 for an empty cell.
    values: Vec<u8>,
}

impl Answer {
    pub fn random(geometry: Geometry, family: Option<Family>, rng: &mut Rng) -> Option<Self> {
        let mut centres: Vec<Cell> = (geometry.cells())
            .filter(|&cell| geometry.is_fixed_centre(cell) && geometry.is_inner(cell))
            .take(geometry.boxes)
            .collect();
        (0..500).find_map(|round| {
            jostle(geometry, &mut centres, if round == 0 { 400 } else { 40 }, rng);
            let suits = !is_lattice(&centres) && family.is_none_or(|it| it.has_layout(&centres));
            let answer = suits.then(|| Filler::fill(geometry, &centres, rng))??;
            let Some(family) = family else { return Some(answer) };
            answer.relabelled_into(family, rng)
        })
    }

    /// Swaps digits for a while, which is far quicker than filling the grid again.
    fn relabelled_into(mut self, family: Family, rng: &mut Rng) -> Option<Self> {
        for _ in 0..60 {
            if family.has_digits(&self.values) {
                return Some(self);
            }
            let [a, b] = [(); 2].map(|()| 1 + rng.below(self.geometry.shape.area()) as u8);
            for value in self.values.iter_mut().filter(|value| [a, b].contains(value)) {
                *value = a + b - *value;
            }
        }
        None
    }

    pub fn value(&self, cell: Cell) -> u8 {
        self.values[cell.index(self.geometry.size)]
    }

    pub fn filling(&self) -> Filling {
        self.values.iter().map(|&value| Digit::new(value)).collect()
    }
}

/// Nudges boxes at random, so many times each.
fn jostle(geometry: Geometry, centres: &mut [Cell], times: usize, rng: &mut Rng) {
    for _ in 0..times * centres.len() {
        let moved = rng.below(centres.len());
        let (down, right) = (rng.below(3) as i8 - 1, rng.below(3) as i8 - 1);
        let is_free = |to: &Cell| {
            let is_clear = |at| at == moved || !geometry.shape.overlap(centres[at], *to);
            geometry.is_inner(*to) && (0..centres.len()).all(is_clear)
        };
        if let Some(to) = centres[moved].offset(down, right, geometry.size).filter(is_free) {
            centres[moved] = to;
        }
    }
}

/// Whether the boxes stand in straight rows and columns, as in a classic sudoku.
fn is_lattice(centres: &[Cell]) -> bool {
    let lines = |line: fn(&Cell) -> u8| {
        centres.iter().fold(0u16, |seen, centre| seen | 1 << line(centre)).count_ones() as usize
    };
    lines(|centre| centre.row) * lines(|centre| centre.column) == centres.len()
}

/// A short search for digits, since some layouts have none.
struct Filler {
    answer: Answer,
    /// Each cell that is still to be filled, with the indices in `used` of its row, column and box.
    open: Vec<(Cell, [usize; 3])>,
    used: Vec<Values>,
    patience: u32,
}

impl Filler {
    fn fill(geometry: Geometry, centres: &[Cell], rng: &mut Rng) -> Option<Answer> {
        let size = usize::from(geometry.size);
        let mut open = Vec::new();
        for (at, &centre) in centres.iter().enumerate() {
            open.extend(geometry.shape.around(centre).map(|cell| {
                (cell, [usize::from(cell.row), size + usize::from(cell.column), 2 * size + at])
            }));
        }
        let answer = Answer { geometry, values: vec![0; size * size] };
        let used = vec![0; 2 * size + centres.len()];
        let mut filler = Self { answer, open, used, patience: 400 };
        filler.finish(rng).then_some(filler.answer)
    }

    fn taken(&self, at: usize) -> Values {
        self.open[at].1.iter().fold(0, |taken, &unit| taken | self.used[unit])
    }

    fn finish(&mut self, rng: &mut Rng) -> bool {
        let Some(at) = (0..self.open.len()).max_by_key(|&at| self.taken(at).count_ones()) else {
            return true;
        };
        let (taken, geometry) = (self.taken(at), self.answer.geometry);
        let mut digits: Vec<u8> = (1..=geometry.top()).filter(|it| taken >> it & 1 == 0).collect();
        rng.shuffle(&mut digits);
        let (cell, units) = self.open.swap_remove(at);
        for digit in digits {
            if self.patience == 0 {
                break;
            }
            self.patience -= 1;
            self.answer.values[cell.index(geometry.size)] = digit;
            units.iter().for_each(|&unit| self.used[unit] ^= 1 << digit);
            if self.finish(rng) {
                return true;
            }
            units.iter().for_each(|&unit| self.used[unit] ^= 1 << digit);
        }
        self.open.push((cell, units));
        false
    }
}
