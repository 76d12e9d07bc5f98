//! Which targets to try, to close in on a score.

use crate::Bounds;

// The first targets ask whether either side has a quick win. Such a search is shallow and cheap,
// and if it finds a win, the costly targets near zero are never needed.

/// Wins within this many moves are looked for whatever that costs.
const QUICK_MOVES: i32 = 6;
/// Slower wins are looked for only while the position has cost fewer nodes than this.
const QUICK_NODES: u64 = 30_000;

/// How much is wanted of a score.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    /// Its exact value.
    Score,
    /// Only whether it is a win, a draw or a loss.
    Outcome,
    /// Only whether it is at least this.
    Reaches(i32),
}

impl Goal {
    /// The next target, unless `bounds` already meet the goal.
    ///
    /// `win_at_once` is the highest score that the position could have, and `nodes` is what it
    /// has cost so far. The favoured side is the one that is likelier to win, so its win is
    /// asked about before the other side's.
    pub fn next_target(
        self,
        bounds: Bounds,
        win_at_once: i32,
        mover_is_favoured: bool,
        nodes: u64,
    ) -> Option<i32> {
        let target = match self {
            Goal::Reaches(target) => target,
            Goal::Outcome if bounds.outcome().is_some() => return None,
            Goal::Outcome | Goal::Score => {
                cheapest_target(bounds, win_at_once, mover_is_favoured, nodes)
            }
        };
        bounds.reaches(target).is_none().then_some(target)
    }
}

fn cheapest_target(bounds: Bounds, win_at_once: i32, mover_is_favoured: bool, nodes: u64) -> i32 {
    // This target asks about the quickest win that is not yet ruled out, for either side.
    let quick_target = if bounds.high >= -bounds.low { bounds.high } else { bounds.low + 1 };
    let winners_score = quick_target.max(1 - quick_target);
    let moves = win_at_once - winners_score;
    // An early win comes in the first third of what is left of the game.
    let is_early = winners_score > 2 * moves.max(1);
    let is_cheap = is_early && (moves <= QUICK_MOVES || nodes < QUICK_NODES);
    let could_be_drawn = bounds.low <= 0 && bounds.high >= 0;
    if is_cheap && could_be_drawn {
        return quick_target;
    }
    // Otherwise work outward from zero, where each target is easier than the one before.
    // If the favoured side does win, that saves proving that the other doesn't.
    i32::from(mover_is_favoured).max(bounds.low + 1).min(bounds.high)
}
