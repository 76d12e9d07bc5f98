//! The [follow-up proof](super::follow_up) often leaves the leader only a few lines. Three more
//! arguments can dispose of those, which saves a tenth to a third of a search's nodes. The first
//! two are Victor Allis's baseinverse and aftereven.
//!
//! - A line that needs two spare cells is never made. The follower may answer a spare cell with
//!   any other, so when the leader takes one of the two, the follower takes the second.
//! - A line comes too late if the cells claimed beneath it make a line for the follower first.
//! - With an odd number of spare cells, the follower can still pair any one column the other way
//!   round. The cells elsewhere, with that column's spare if it has one, are then even in number,
//!   so the follower never has to play under a claim.

use super::follow_up::FollowUp;
use crate::board::{Geometry, Position, Word};
use crate::proof::{Basis, Proof};

/// Whether `lines` are few enough to be worth the arguments: at most three first cells.
#[inline(always)]
pub(super) fn are_few<W: Word>(lines: W) -> bool {
    !lines.without_lowest().without_lowest().several()
}

/// A proof that the mover falls short of `target`, if the follower can dispose of every line.
#[inline(always)]
pub(super) fn dispose_of<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    target: i32,
) -> Option<Proof<G::Word>> {
    let follow_up = FollowUp::new(geometry, position);
    let proof = if follow_up.claimed.any() {
        one_by_one(geometry, position, &follow_up, target)?
    } else if target > 0 {
        through_one_column(geometry, position, &follow_up)?
    } else {
        return None;
    };
    (proof.bound < target).then_some(proof)
}

/// A proof, if each line needs two spare cells or comes too late. `follow_up` must have claims.
#[inline(always)]
fn one_by_one<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    follow_up: &FollowUp<G::Word>,
    target: i32,
) -> Option<Proof<G::Word>> {
    let mut unpaired = follow_up.spares(geometry, position);
    let mut disposed_of = [G::Word::NONE; 3];
    let mut discs = G::Word::NONE;
    for (disposed_of, step) in disposed_of.iter_mut().zip(geometry.sideways()) {
        for start in follow_up.sideways_lines(geometry, step).each() {
            if (start & *disposed_of).any() {
                continue;
            }
            let line = geometry.cells_of_lines(start, step);
            let spares = line & unpaired;
            if spares.several() {
                let pair = spares.lowest() | spares.without_lowest().lowest();
                unpaired = unpaired ^ pair;
                *disposed_of = *disposed_of | geometry.lines_through_two(pair, step);
            } else {
                let beneath = geometry.below_lowest(line) & geometry.columns_of(line);
                let sooner = geometry
                    .sideways_line_within(position.theirs() | follow_up.claimed & beneath)?;
                discs = discs | sooner & position.theirs();
                *disposed_of = *disposed_of | start;
            }
        }
    }
    if follow_up.upright_lines(geometry).any() {
        return None;
    }
    let mut proof = follow_up.proof(geometry, target);
    for (blocked, lines) in proof.basis.blocked[1..].iter_mut().zip(disposed_of) {
        *blocked = *blocked & !lines;
    }
    proof.basis = proof.basis | Basis::of_discs(discs);
    Some(proof)
}

/// A proof, if all lines pass through cells that can be claimed in one column. `follow_up` must have
/// no claims. Then the spare cells are odd in number, or else no cell is left to claim.
#[inline(always)]
fn through_one_column<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    follow_up: &FollowUp<G::Word>,
) -> Option<Proof<G::Word>> {
    let mut claimable = position.not_yet_playable(geometry) & !geometry.shape().follower_rows;
    for step in geometry.sideways() {
        for start in follow_up.sideways_lines(geometry, step).each() {
            let line = geometry.cells_of_lines(start, step);
            claimable = claimable & geometry.columns_of(line & claimable);
        }
    }
    if !claimable.any() {
        return None;
    }
    let column = geometry.columns_of(claimable.lowest());
    let follow_up = follow_up.claiming(claimable & column, column);
    follow_up.holds(geometry).then(|| Proof { bound: 0, basis: follow_up.basis(geometry) })
}

#[cfg(test)]
mod tests;
