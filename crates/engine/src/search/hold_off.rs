//! The hold-off proof: under follow-up the leader may have a line left to make, but
//! not in the moves that remain before a win comes too late for the target.
//!
//! Under follow-up the leader climbs a column two cells for each of its moves. That
//! gives every cell a price in moves, and a sideways line costs the sum of its four.

use super::follow_up::FollowUp;
use crate::board::{Geometry, Position, Word};
use crate::proof::Basis;

/// The lines that the mover can't finish within some number of moves, if the opponent follows up.
pub(super) struct HoldOff<W> {
    follow_up: FollowUp<W>,
    /// For each sideways step, the lines of four that can't be made in time.
    out_of_reach: [W; 3],
}

impl<W: Word> HoldOff<W> {
    /// `moves` is how many more discs the mover may drop, from 0 to 15.
    #[inline(always)]
    pub fn new(geometry: &impl Geometry<Word = W>, position: &Position<W>, moves: i32) -> Self {
        let follow_up = FollowUp::new(geometry, position);
        let empty = geometry.shape().cells ^ position.occupied;
        // A column's lowest two empty cells cost one move, the next two cost two, and the rest
        // three. Without claims the follower's answers are not known, and every cell costs one.
        let third_and_up = (empty & empty << 1 & empty << 2).only_if(follow_up.claimed.any());
        let fifth_and_up = third_and_up & third_and_up << 2;
        let prices = Prices { ones: empty & !third_and_up | fifth_and_up, twos: third_and_up };

        // The follower answers a spare cell with another. So if there are just two, the leader
        // never gets both, and a line through both is out of reach.
        let spares = follow_up.spares(geometry, position);
        let pair = spares.only_if(follow_up.claimed.any() & (spares.count() == 2));

        let mut out_of_reach = [W::NONE; 3];
        for (lines, step) in out_of_reach.iter_mut().zip(geometry.sideways()) {
            *lines = costs_more(prices, step, moves) | geometry.lines_through_two(pair, step);
        }
        Self { follow_up, out_of_reach }
    }

    /// Whether the mover can't win in time.
    #[inline(always)]
    pub fn holds(&self, geometry: &impl Geometry<Word = W>) -> bool {
        let mut lines = self.follow_up.upright_lines(geometry);
        for (out_of_reach, step) in self.out_of_reach.into_iter().zip(geometry.sideways()) {
            lines = lines | self.follow_up.sideways_lines(geometry, step) & !out_of_reach;
        }
        !lines.any()
    }

    /// What the proof rests on, given that it [holds](Self::holds).
    #[inline(always)]
    pub fn basis(&self, geometry: &impl Geometry<Word = W>) -> Basis<W> {
        let mut basis = self.follow_up.basis(geometry);
        for (blocked, out_of_reach) in basis.blocked[1..].iter_mut().zip(self.out_of_reach) {
            *blocked = *blocked & !out_of_reach;
        }
        basis
    }
}

/// A price from 0 to 3 for every cell, with a word for each of its two bits.
#[derive(Clone, Copy)]
struct Prices<W> {
    ones: W,
    twos: W,
}

/// The first cells of the lines of four by `step` whose prices add up to more than
/// `budget`. It adds in binary with a word for each bit, so every line is added at once.
#[inline(always)]
fn costs_more<W: Word>(Prices { ones, twos }: Prices<W>, step: u32, budget: i32) -> W {
    let carry_of = |a: W, b: W, c: W| a & b | c & (a | b);
    // The three bits of each cell's price plus the next cell's, the lowest bit first.
    let ones_carry = ones & ones >> step;
    let pair_sum = [
        ones ^ ones >> step,
        twos ^ twos >> step ^ ones_carry,
        carry_of(twos, twos >> step, ones_carry),
    ];
    // A line is two pairs. Its sum is over the budget if adding the budget's complement
    // carries out of the fourth bit.
    let complement = |bit: usize| (!W::NONE).only_if(budget >> bit & 1 == 0);
    let mut sum_carry = W::NONE;
    let mut complement_carry = W::NONE;
    for (bit, first_pair) in pair_sum.into_iter().enumerate() {
        let second_pair = first_pair >> (2 * step);
        let sum_bit = first_pair ^ second_pair ^ sum_carry;
        complement_carry = carry_of(sum_bit, complement(bit), complement_carry);
        sum_carry = carry_of(first_pair, second_pair, sum_carry);
    }
    carry_of(sum_carry, complement(3), complement_carry)
}

#[cfg(test)]
mod tests;
