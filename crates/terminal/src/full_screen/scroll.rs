//! How far a box of text is scrolled.

use std::cell::Cell;

const STEP: usize = 3;

#[derive(Default)]
pub(super) struct Scroll {
    /// Only the drawing knows how many lines are hidden, so it is the drawing that limits this.
    first_line: Cell<usize>,
}

impl Scroll {
    pub fn up(&self) {
        self.first_line.set(self.first_line.get().saturating_sub(STEP));
    }

    pub fn down(&self) {
        self.first_line.set(self.first_line.get().saturating_add(STEP));
    }

    /// The first line to show, of a text that has `hidden_lines` more than fit.
    pub fn first_line(&self, hidden_lines: usize) -> usize {
        self.first_line.set(self.first_line.get().min(hidden_lines));
        self.first_line.get()
    }
}
