//! Proofs that answer "does the score reach `target`?" without a search.
//!
//! In all of them the mover can't win at once, because the last move was safe.

use super::children::Children;
use super::follow_up::FollowUp;
use super::hold_off::HoldOff;
use super::last_lines;
use crate::board::{Geometry, Position, Word};
use crate::proof::{Basis, Proof};

/// The [`last_lines`] proof is not tried for a higher target, since it seldom shows more than a win
/// with the last disc.
const LAST_LINES_HIGHEST_TARGET: i32 = 1;

/// The hold-off proof is tried only where it pays: when the opponent has
/// few moves left to win in, and the end of the board is not what limits them.
const HOLD_OFF_MOST_MOVES: i32 = 6;
const HOLD_OFF_HIGHEST_TARGET: i32 = -3;

/// A bound from the number of discs alone, if the target is below the quickest loss or above the
/// quickest win. Failing that, the loss of a mover who has no safe `moves`.
#[inline(always)]
pub(super) fn by_counting<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    moves: G::Word,
    target: i32,
) -> Option<Proof<G::Word>> {
    let worst = -geometry.win_at(position.ply + 1);
    if worst >= target {
        return Some(Proof { bound: worst, basis: Basis::NOTHING });
    }
    let best = geometry.win_at(position.ply + 2);
    if best < target {
        return Some(Proof { bound: best, basis: Basis::of_no_win(geometry, position) });
    }
    if !moves.any() {
        return Some(of_unsafe_moves(geometry, position));
    }
    None
}

/// An upper bound for the moves that are not safe: none of them wins at once, so each loses at
/// once. A node starts from this proof, and adds that of each safe move that fails.
#[inline(always)]
pub(super) fn of_unsafe_moves<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
) -> Proof<G::Word> {
    let playable = geometry.playable(position.occupied);
    let blocks = playable & position.their_threats;
    let allowed = if blocks.any() { blocks } else { playable };
    let threats = blocks | allowed << 1 & position.their_threats;
    let basis = Basis::of_no_win(geometry, position)
        | Basis::of_threats(geometry, position.theirs(), threats);
    Proof { bound: -geometry.win_at(position.ply + 1), basis }
}

/// An upper bound, if the opponent can hold the mover under `target` by following up.
#[inline(always)]
pub(crate) fn by_being_followed<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    target: i32,
) -> Option<Proof<G::Word>> {
    let follow_up = FollowUp::new(geometry, position);
    if !follow_up.holds(geometry) {
        return None;
    }
    let proof = follow_up.proof(geometry, target);
    (proof.bound < target).then_some(proof)
}

/// A lower bound, if some move reaches `target` without a search. The arguments are tried from the
/// cheapest: no safe reply, follow-up, the last lines, and holding off.
#[inline(always)]
pub(crate) fn by_children<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    children: &Children<G>,
    target: i32,
) -> Option<Proof<G::Word>> {
    if children.winning.any() {
        let cell = children.winning.lowest();
        let child = position.play(geometry, cell);
        return Some(of_unsafe_moves(geometry, &child).of_move(geometry, cell, target));
    }
    for cell in children.followed.each() {
        if let Some(proof) = by_being_followed(geometry, &position.play(geometry, cell), 1 - target)
        {
            return Some(proof.of_move(geometry, cell, target));
        }
    }
    let nearly_followed = children.nearly_followed & !children.followed;
    for cell in nearly_followed.only_if(target <= LAST_LINES_HIGHEST_TARGET).each() {
        let child = children.child(geometry, position, geometry.column_index(cell));
        if let Some(proof) = last_lines::dispose_of(geometry, &child, 1 - target) {
            return Some(proof.of_move(geometry, cell, target));
        }
    }
    // To keep the score under the target, the opponent must win within this many moves.
    let moves = geometry.win_at(position.ply + 1) + target;
    let hold_off_pays = target <= HOLD_OFF_HIGHEST_TARGET && moves <= HOLD_OFF_MOST_MOVES;
    if !G::CONNECTS_FOUR || !hold_off_pays {
        return None;
    }
    let cell = children.holding_off(geometry, position, moves).lowest();
    if !cell.any() {
        return None;
    }
    let basis = HoldOff::new(geometry, &position.play(geometry, cell), moves).basis(geometry);
    Some(Proof { bound: target, basis: basis.before(geometry, cell) })
}
