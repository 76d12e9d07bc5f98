//! A position whose score is being closed in on.

use connect4_rules::Rules;

use super::goal::Goal;
use crate::Bounds;
use crate::board::Discs;

/// A position, and what has been proven of it so far.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(super) root: Discs,
    pub bounds: Bounds,
    pub nodes_spent: u64,
}

impl Question {
    pub fn new(root: Discs, bounds: Bounds) -> Self {
        Self { root, bounds, nodes_spent: 0 }
    }

    /// The target to search for next, unless the bounds meet `goal`.
    pub fn next_target(&self, rules: Rules, goal: Goal) -> Option<i32> {
        let discs = self.root.occupied.count_ones() as i32;
        let win_at_once = (rules.area() as i32 + 1 - discs) / 2;
        // Following up from the empty board gives the top row to the second player if the height
        // is even. That tends to decide the game.
        let mover_is_favoured = (discs + rules.rows() as i32) % 2 == 1;
        goal.next_target(self.bounds, win_at_once, mover_is_favoured, self.nodes_spent)
    }

    /// Narrows the bounds by the `bound` that a search for `target` found.
    pub(super) fn learn(&mut self, target: i32, bound: i32) {
        if bound >= target {
            self.bounds.low = bound;
        } else {
            self.bounds.high = bound;
        }
    }
}
