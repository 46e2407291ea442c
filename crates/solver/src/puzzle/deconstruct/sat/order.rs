//! Which variable to decide next: the one most often met in recent conflicts (VSIDS).

/// By how much each conflict counts for more than the one before.
const GROWTH: f64 = 1.05;

/// Activities are scaled down before they overflow.
const CEILING: f64 = 1e100;

/// A heap of variables by activity, which knows where each one is.
pub struct Order {
    heap: Vec<usize>,
    places: Vec<Option<usize>>,
    activities: Vec<f64>,
    increment: f64,
}

impl Default for Order {
    fn default() -> Self {
        Self { heap: Vec::new(), places: Vec::new(), activities: Vec::new(), increment: 1.0 }
    }
}

impl Order {
    pub fn add(&mut self) {
        self.activities.push(0.0);
        self.places.push(None);
        self.insert(self.places.len() - 1);
    }

    /// Puts a variable back, if it was taken out.
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable].is_none() {
            self.heap.push(variable);
            self.sift_up(variable, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.activities[variable] += self.increment;
        if let Some(place) = self.places[variable] {
            self.sift_up(variable, place);
        }
    }

    /// Makes the bumps so far count for less than those to come.
    pub fn decay(&mut self) {
        self.increment *= GROWTH;
        if self.increment > CEILING {
            self.activities.iter_mut().for_each(|activity| *activity /= CEILING);
            self.increment /= CEILING;
        }
    }

    /// Takes out the most active variable.
    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sift_down(last);
        }
        self.places[top] = None;
        Some(top)
    }

    fn sift_up(&mut self, variable: usize, mut place: usize) {
        while place > 0 && self.is_before(variable, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    /// Lets a variable down from the top to where it belongs.
    fn sift_down(&mut self, variable: usize) {
        let mut place = 0;
        loop {
            let child = match self.heap.get(2 * place + 1..) {
                Some(&[left, right, ..]) if self.is_before(right, left) => 2 * place + 2,
                Some([_, ..]) => 2 * place + 1,
                _ => break,
            };
            if !self.is_before(self.heap[child], variable) {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }

    fn is_before(&self, a: usize, b: usize) -> bool {
        self.activities[a] > self.activities[b]
    }

    fn put(&mut self, variable: usize, place: usize) {
        self.heap[place] = variable;
        self.places[variable] = Some(place);
    }
}
