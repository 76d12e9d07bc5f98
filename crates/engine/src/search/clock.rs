//! The follow-up proof against the clock: the leader may have a line left to make,
//! but not in the moves that remain before a win comes too late for the target.
//!
//! Under follow-up the leader climbs a column two cells for each of its moves. That
//! gives every cell a price in moves, and a sideways line costs the sum of its four.

use super::follow_up::FollowUp;
use crate::board::{Geometry, Position, Word, two_of_four};

/// Whether following up keeps the mover in `position` from a line of four for its
/// next `moves` discs, for `moves` from 0 to 15.
#[inline(always)]
pub(crate) fn holds_off<G: Geometry>(
    geometry: &G,
    position: &Position<G::Word>,
    moves: i32,
) -> bool {
    let plan = FollowUp::new(geometry, position);
    let empty = geometry.shape().cells ^ position.occupied;
    // One move for the lowest two empty cells, two for the next two, and three above.
    // Without claims the follower's answers are not known, and every cell costs one.
    let third_and_up = (empty & empty << 1 & empty << 2).only_if(plan.claimed.any());
    let price = [empty & !third_and_up | third_and_up & third_and_up << 2, third_and_up];

    // The follower answers a spare cell with another, so of just two it gets one.
    let spares = geometry.playable(position.occupied) & !(plan.claimed >> 1);
    let pair = spares.only_if(plan.claimed.any() & (spares.count() == 2));

    let mut lines = plan.upright_lines(geometry);
    for step in geometry.sideways() {
        let out_of_reach = costs_more(price, step, moves) | two_of_four(pair, step);
        lines = lines | geometry.line_starts(plan.leader_gets, step) & !out_of_reach;
    }
    !lines.any()
}

/// The first cells of the lines of four by `step` whose prices add up to more than
/// `budget`. A number is held a bit to a word, so every line is added up at once.
#[inline(always)]
fn costs_more<W: Word>([ones, twos]: [W; 2], step: u32, budget: i32) -> W {
    let majority = |a: W, b: W, c: W| a & b | c & (a | b);
    let carry = ones & ones >> step;
    let pair =
        [ones ^ ones >> step, twos ^ twos >> step ^ carry, majority(twos, twos >> step, carry)];
    // The sum is over the budget if adding the budget's complement carries out.
    let complement = |bit: usize| (!W::NONE).only_if(budget >> bit & 1 == 0);
    let (mut carry, mut over) = (W::NONE, W::NONE);
    for (bit, first) in pair.into_iter().enumerate() {
        let second = first >> (2 * step);
        over = majority(first ^ second ^ carry, complement(bit), over);
        carry = majority(first, second, carry);
    }
    majority(carry, complement(3), over)
}
