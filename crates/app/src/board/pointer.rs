//! Turns the events of a mouse, pen or finger into taps and drags on cells.

use super::grid::Input;
use super::pen::{self, Point};
use madrigal_solver::Cell;
use madrigal_solver::game::Side;
use web_sys::{DomRect, PointerEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// `adds` is whether a modifier key asks for the selection to be kept.
    Tap {
        cell: Cell,
        adds: bool,
    },
    DragFrom {
        cell: Cell,
        adds: bool,
    },
    DragTo(Cell),
    Drop,
    /// The drag turned out to be a scroll or a pinch.
    Cancel,
}

/// How many pixels a tap may slide.
const SLOP: i32 = 10;

/// The one press that is being followed.
#[derive(Clone, Copy, Default)]
pub struct Pointer(Option<Press>);

#[derive(Clone, Copy)]
struct Press {
    id: i32,
    start: [i32; 2],
    cell: Cell,
    adds: bool,
    is_drag: bool,
    /// The corner that the pen has reached.
    corner: Cell,
}

impl Press {
    fn has_slid(&self, event: &PointerEvent) -> bool {
        let [x, y] = self.start;
        (event.client_x() - x).abs().max((event.client_y() - y).abs()) > SLOP
    }
}

/// Where a pixel is, in a grid that fills `area`.
fn point_at([x, y]: [i32; 2], area: &DomRect, size: u8) -> Point {
    let line = |at: i32, from: f64, length: f64| (f64::from(at) - from) / length * f64::from(size);
    [line(y, area.top(), area.height()), line(x, area.left(), area.width())]
}

/// The cell under a point, or the nearest one.
fn cell_under(point: Point, size: u8) -> Cell {
    let [row, column] = point.map(|at| (at as u8).min(size - 1));
    Cell::new(row, column)
}

impl Pointer {
    pub fn is_down(&self) -> bool {
        self.0.is_some()
    }

    /// The gestures that a pointer event completes.
    pub fn read(&mut self, event: &PointerEvent, area: &DomRect, size: u8) -> Vec<Gesture> {
        let point = point_at([event.client_x(), event.client_y()], area, size);
        let cell = cell_under(point, size);
        let is_ours = self.0.is_some_and(|press| press.id == event.pointer_id());
        match event.type_().as_str() {
            "pointerdown" => {
                let abandoned = self.cancel();
                // A second finger makes a pinch, and neither finger counts from then on.
                if event.is_primary() && event.button() == 0 {
                    self.0 = Some(Press {
                        id: event.pointer_id(),
                        start: [event.client_x(), event.client_y()],
                        cell,
                        adds: event.shift_key() || event.ctrl_key() || event.meta_key(),
                        is_drag: false,
                        corner: pen::corner_near(point, size),
                    });
                }
                abandoned
            }
            "pointermove" if is_ours => self.moved(event, cell),
            "pointerup" if is_ours => Vec::from_iter(self.0.take().map(|press| match press {
                Press { is_drag: true, .. } => Gesture::Drop,
                Press { cell, adds, .. } => Gesture::Tap { cell, adds },
            })),
            "pointercancel" if is_ours => self.cancel(),
            _ => Vec::new(),
        }
    }

    /// The same while the pen is in hand. `sides` keeps the stroke from one event to the next.
    pub(super) fn draw(
        &mut self,
        event: &PointerEvent,
        area: &DomRect,
        size: u8,
        sides: &mut Vec<(Cell, Side)>,
    ) -> Option<Input> {
        let kind = event.type_();
        let ours = self.0.as_mut().filter(|press| press.id == event.pointer_id());
        match (kind.as_str(), ours) {
            ("pointermove", Some(press)) if press.has_slid(event) || !sides.is_empty() => {
                let point = point_at([event.client_x(), event.client_y()], area, size);
                let corner = pen::corner_near(point, size);
                let last = std::mem::replace(&mut press.corner, corner);
                pen::walk(last, corner, size, sides);
                (last != corner).then(|| Input::Stroke { sides: sides.clone(), is_done: false })
            }
            ("pointerup", Some(&mut Press { start, cell, adds, .. })) => {
                self.0 = None;
                if sides.is_empty() {
                    match pen::side_near(point_at(start, area, size), cell) {
                        Some(side) => sides.push((cell, side)),
                        None => return Some(Input::Gesture(Gesture::Tap { cell, adds })),
                    }
                }
                Some(Input::Stroke { sides: std::mem::take(sides), is_done: true })
            }
            ("pointerdown", _) | ("pointercancel", Some(_)) => {
                self.read(event, area, size);
                sides.clear();
                Some(Input::Stroke { sides: Vec::new(), is_done: false })
            }
            _ => None,
        }
    }

    fn cancel(&mut self) -> Vec<Gesture> {
        Vec::from_iter(self.0.take().filter(|press| press.is_drag).map(|_| Gesture::Cancel))
    }

    fn moved(&mut self, event: &PointerEvent, to: Cell) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        let Some(press) = self.0.as_mut().filter(|press| press.cell != to) else {
            return gestures;
        };
        if !press.is_drag {
            if !press.has_slid(event) {
                return gestures;
            }
            press.is_drag = true;
            gestures.push(Gesture::DragFrom { cell: press.cell, adds: press.adds });
        }
        // A quick drag skips cells between two events.
        while press.cell != to {
            let towards = |from: u8, to: u8| from.saturating_add_signed(to.cmp(&from) as i8);
            let Cell { row, column } = press.cell;
            press.cell = Cell::new(towards(row, to.row), towards(column, to.column));
            gestures.push(Gesture::DragTo(press.cell));
        }
        gestures
    }
}
