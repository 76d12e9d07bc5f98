//! Which targets to try, to close in on a score.

use crate::Bounds;

/// Wins that would come early in what is left of the game are looked for first, for both sides.
/// Such targets are cheap, and spare a lopsided position the costly ones near zero. Past this
/// many moves, that goes on only while the targets so far have cost less than these nodes.
const QUICK_MOVES: i32 = 6;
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
    /// The next target, unless `bounds` already meet the goal. `win_at_once` is the
    /// highest score that the position could have, and `nodes` the cost so far. The
    /// favoured side is the first to be asked whether it wins at all.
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
