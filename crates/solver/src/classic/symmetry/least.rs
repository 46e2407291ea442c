//! Builds images of a grid row by row, and drops each at the first row that exceeds the least.

use super::moves::{Order, Symmetry, may_follow};
use crate::Grid;
use std::array;

/// A grid's rows, or its columns.
pub(super) struct Lines {
    transposed: bool,
    pub values: [[u8; 9]; 9],
}

impl Lines {
    pub fn both_ways(grid: &Grid) -> [Self; 2] {
        [false, true].map(|transposed| {
            let (down, across) = if transposed { (1, 9) } else { (9, 1) };
            let line = |row| array::from_fn(|column| grid.values()[row * down + column * across]);
            Self { transposed, values: array::from_fn(line) }
        })
    }
}

/// The top rows of an image. Digits are labelled in the order in which they appear, since no
/// other labelling can be less.
#[derive(Clone, Copy)]
struct Image<'a> {
    lines: &'a Lines,
    columns: Order,
    rows: Order,
    height: usize,
    /// By digit; 0 until it appears, and always for a blank.
    labels: [u8; 10],
    labelled: u8,
}

/// The least image so far.
pub(super) struct Least {
    /// Each row as a number of nine decimal digits.
    rows: [u32; 9],
    /// The moves that lead to it, if they are wanted.
    ties: Option<Vec<Symmetry>>,
}

impl Default for Least {
    fn default() -> Self {
        Self { rows: [u32::MAX; 9], ties: None }
    }
}

impl Least {
    /// For solutions only: a puzzle may leave a digit without a label.
    pub fn keeping_ties() -> Self {
        Self { ties: Some(Vec::new()), ..Self::default() }
    }

    /// Tries every image that has those columns and starts with the rows `top`.
    pub fn try_images(&mut self, lines: &Lines, columns: Order, top: &[u8]) {
        let empty = Image { lines, columns, rows: [0; 9], height: 0, labels: [0; 10], labelled: 0 };
        if let Some(image) = top.iter().try_fold(empty, |image, &row| self.extend(image, row)) {
            self.finish(image);
        }
    }

    fn finish(&mut self, image: Image) {
        if image.height == 9 {
            if let Some(ties) = &mut self.ties {
                let Image { rows, columns, .. } = image;
                let labels = array::from_fn(|digit| image.labels[digit + 1] - 1);
                ties.push(Symmetry { transposed: image.lines.transposed, rows, columns, labels });
            }
            return;
        }
        for row in (0..9).filter(|&row| may_follow(&image.rows[..image.height], row, 3)) {
            if let Some(taller) = self.extend(image, row) {
                self.finish(taller);
            }
        }
    }

    /// The image with one more row, unless that puts it above the least.
    #[inline]
    fn extend<'a>(&mut self, mut image: Image<'a>, row: u8) -> Option<Image<'a>> {
        let mut number = 0;
        for column in image.columns {
            let digit = usize::from(image.lines.values[usize::from(row)][usize::from(column)]);
            if digit != 0 && image.labels[digit] == 0 {
                image.labelled += 1;
                image.labels[digit] = image.labelled;
            }
            number = 10 * number + u32::from(image.labels[digit]);
        }
        if number > self.rows[image.height] {
            return None;
        }
        if number < self.rows[image.height] {
            self.rows[image.height..].fill(u32::MAX);
            self.rows[image.height] = number;
            self.ties.iter_mut().for_each(Vec::clear);
        }
        image.rows[image.height] = row;
        image.height += 1;
        Some(image)
    }

    pub fn form(&self) -> Grid {
        let mut values = [0; 81];
        for (row, mut number) in values.chunks_mut(9).zip(self.rows) {
            for value in row.iter_mut().rev() {
                *value = (number % 10) as u8;
                number /= 10;
            }
        }
        Grid::from_values(values).expect("decimal digits are at most 9")
    }

    pub fn into_ties(self) -> Vec<Symmetry> {
        self.ties.unwrap_or_default()
    }
}
