impl Search {
    /// Finds every way to go on from the cell `from`.
    fn explore(&mut self, from: usize, gaps: usize) {
        self.tally.calls += 1;
        if self.grid.boxes() == 9 {
            return self.note_full_grid();
        }
        if gaps > MOST_GAPS {
            return self.tally.too_many_gaps += 1;
        }
        let Some(cell) = self.grid.next_uncovered(from) else {
            return self.tally.out_of_cells += 1;
        };

        // Either a box has its top left corner here...
        let calls_before = self.tally.calls;
        for orientation in self.grid.fitting(cell) {
            self.grid.put(cell, orientation);
            self.explore(cell + 1, gaps);
            self.grid.take_back();
        }

        // ...or the cell stays empty, which the cage may not.
        if !self.must_be_filled(cell) {
            self.explore(cell + 1, gaps + 1);
        } else if self.tally.calls == calls_before {
            self.tally.stuck_in_cage += 1;
        }
    }
}
