//! Which questions to ask, to close in on a score.

use crate::Bounds;

/// Wins within this many moves are always looked for first, for both sides. Such
/// questions are cheap, and spare a lopsided position the costly ones near zero.
const QUICK_MOVES: i32 = 6;
/// Longer wins are looked for too, while the questions so far have cost less than this.
const QUICK_NODES: u64 = 30_000;

/// How much is wanted of a score.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    Score,
    Outcome,
    /// Only whether it is at least this.
    Reaches(i32),
}

impl Goal {
    /// The target of the next question, unless `bounds` already meet the goal.
    /// `quickest` is the score of a win at once, and `nodes` the cost so far.
    pub fn next_target(self, bounds: Bounds, quickest: i32, nodes: u64) -> Option<i32> {
        let is_open = |target: &i32| bounds.reaches(*target).is_none();
        match self {
            Goal::Reaches(target) => return Some(target).filter(is_open),
            Goal::Outcome if bounds.outcome().is_some() => return None,
            Goal::Outcome | Goal::Score => {}
        }
        // The quickest win that is not yet ruled out, for either side.
        let quick = if bounds.high >= -bounds.low { bounds.high } else { bounds.low + 1 };
        let score = quick.max(1 - quick);
        let is_cheap = if quickest - score <= QUICK_MOVES {
            score >= 3
        } else {
            score >= 6 && nodes < QUICK_NODES
        };
        let could_be_drawn = bounds.low <= 0 && bounds.high >= 0;
        // Otherwise work outward from zero, where each question is easier than the next.
        let target =
            if is_cheap && could_be_drawn { quick } else { 1.max(bounds.low + 1).min(bounds.high) };
        Some(target).filter(is_open)
    }
}
