//! Bounds that answer "does the score reach `target`?" without a search.
//!
//! In all of them the mover can't win at once, because the last move was safe.

use super::children::Children;
use super::follow_up::FollowUp;
use crate::board::{Geometry, Position, Word};

/// The hold-off proof is tried only where it pays: when the opponent has
/// few moves left to win in, and the end of the board is not what limits them.
const HOLD_OFF_MOST_MOVES: i32 = 6;
const HOLD_OFF_HIGHEST_TARGET: i32 = -3;

/// From the number of discs, and whether there are any safe `moves`.
#[inline(always)]
pub(super) fn by_counting<G: Geometry>(
    geometry: &G,
    ply: i32,
    moves: G::Word,
    target: i32,
) -> Option<i32> {
    if !moves.any() {
        // Every move loses at once, whether to two threats or to one above it.
        return Some(-geometry.win_at(ply + 1));
    }
    if ply >= geometry.area() - 2 {
        // Neither this move nor the reply to a safe one wins, and then the board is full.
        return Some(0);
    }
    // For the same reason, neither side wins before its second move from now.
    let worst = -geometry.win_at(ply + 3);
    let best = geometry.win_at(ply + 2);
    if worst >= target { Some(worst) } else { (best < target).then_some(best) }
}

/// An upper bound, if the opponent can hold the mover under `target` by following up.
#[inline(always)]
pub(super) fn by_being_followed<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    target: i32,
) -> Option<i32> {
    let follow_up = FollowUp::new(geometry, position);
    if !follow_up.holds(geometry) {
        return None;
    }
    let most = -follow_up.follower_score(geometry);
    (most < target).then_some(most)
}

/// From one look at each move.
#[inline(always)]
pub(super) fn by_children<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    children: &Children<G>,
    target: i32,
) -> Option<i32> {
    if children.winning.any() {
        return Some(geometry.win_at(position.ply + 2));
    }
    // Every move leaves a safe reply, so no win comes before the third move from now.
    let best = geometry.win_at(position.ply + 4);
    if best < target {
        return Some(best);
    }
    let mut followed = children.followed;
    while followed.any() {
        let cell = followed.lowest();
        let child = position.after(cell, position.threats_after(geometry, cell));
        let least = FollowUp::new(geometry, &child).follower_score(geometry);
        if least >= target {
            return Some(least);
        }
        followed = followed ^ cell;
    }
    // To keep the score under the target, the opponent must win within this many moves.
    let moves = geometry.win_at(position.ply + 1) + target;
    let is_short_of_time =
        G::CONNECTS_FOUR && target <= HOLD_OFF_HIGHEST_TARGET && moves <= HOLD_OFF_MOST_MOVES;
    (is_short_of_time && children.can_hold_off(geometry, position, moves)).then_some(target)
}
