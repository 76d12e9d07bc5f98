//! A bound on a score, and what it rests on.
//!
//! The *prover* is the player whom a bound favours: the mover for a lower bound, and the opponent
//! for an upper one. A proof seldom needs all of the prover's discs. It needs those in the lines
//! that the prover goes on to complete, and some disc in each line that the other player would
//! otherwise complete. Those needs are the proof's *basis*.
//!
//! The proof then holds in every position that has the same column heights and meets the basis,
//! whatever the colour of the other discs. One search thus settles many positions, which saves a
//! quarter to a half of the nodes. This is Ginsberg's partition search.

use std::ops::BitOr;

use crate::board::{Geometry, Position, Word};

/// What a proof needs of the discs on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Basis<W> {
    /// For each of the [steps](Geometry::steps), the first cells of the lines that must hold a
    /// disc of the prover's. Any disc will do: a basis that named one would fit fewer positions,
    /// and a search would take a third more nodes.
    pub blocked: [W; 4],
    /// The discs that must be the prover's. Every disc on the board that is in a line which the prover
    /// completes, or threatens to, must be among them: the search's closing of columns relies on it.
    pub discs: W,
}

impl<W: Word> Basis<W> {
    pub const NOTHING: Self = Self::of_discs(W::NONE);

    #[inline(always)]
    pub const fn of_discs(discs: W) -> Self {
        Self { blocked: [W::NONE; 4], discs }
    }

    /// The lines that `lines` gives for each step must be blocked.
    #[inline(always)]
    pub fn of_lines(geometry: &impl Geometry<Word = W>, lines: impl Fn(u32) -> W) -> Self {
        let mut basis = Self::NOTHING;
        for (blocked, step) in basis.blocked.iter_mut().zip(geometry.steps()) {
            *blocked = lines(step);
        }
        basis
    }

    /// What keeps the mover in `position` from winning at once.
    #[inline(always)]
    pub fn of_no_win(geometry: &impl Geometry<Word = W>, position: &Position<W>) -> Self {
        let playable = geometry.playable(position.occupied);
        Self::of_lines(
            geometry,
            #[inline(always)]
            |step| {
                geometry.line_starts(position.occupied | playable, step)
                    & !geometry.lines_through_two(playable, step)
            },
        )
    }

    /// Those of the prover's `discs` that make lines with `cells`.
    #[inline(always)]
    pub fn of_threats(geometry: &impl Geometry<Word = W>, discs: W, cells: W) -> Self {
        let mut in_lines = W::NONE;
        for step in geometry.steps() {
            let lines = geometry.line_starts(discs | cells, step);
            in_lines = in_lines | geometry.cells_of_lines(lines, step);
        }
        Self::of_discs(in_lines & discs)
    }

    /// Whether a prover with these `discs` has all that is needed.
    #[inline(always)]
    pub fn is_met_by(&self, geometry: &impl Geometry<Word = W>, discs: W) -> bool {
        let mut missing = self.discs & !discs;
        for (blocked, step) in self.blocked.into_iter().zip(geometry.steps()) {
            missing = missing | blocked & geometry.line_starts(!discs, step);
        }
        !missing.any()
    }

    /// What is still needed before the prover plays `cell`.
    #[inline(always)]
    pub fn before(mut self, geometry: &impl Geometry<Word = W>, cell: W) -> Self {
        for (blocked, step) in self.blocked.iter_mut().zip(geometry.steps()) {
            *blocked = *blocked & !geometry.lines_through(cell, step);
        }
        Self { discs: self.discs & !cell, ..self }
    }
}

impl<W: Word> BitOr for Basis<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        for (blocked, also) in self.blocked.iter_mut().zip(other.blocked) {
            *blocked = *blocked | also;
        }
        Self { discs: self.discs | other.discs, ..self }
    }
}

/// The answer to "does the score reach the target?". If it does, the mover is the prover and the
/// bound is a lower one. If not, the opponent is, and it is an upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof<W> {
    pub bound: i32,
    pub basis: Basis<W>,
}

impl<W: Word> Proof<W> {
    /// Turns a proof about the position after a disc at `cell` into a proof about that move. The
    /// result and `target` are from the side of the player who made the move.
    #[inline(always)]
    pub fn of_move(self, geometry: &impl Geometry<Word = W>, cell: W, target: i32) -> Self {
        let bound = -self.bound;
        Self { bound, basis: self.basis.before(geometry, cell.only_if(bound >= target)) }
    }

    /// Joins this proof, that the moves tried so far fail, with the proof of the `next` move. If
    /// that move reaches `target`, the earlier ones no longer matter.
    #[inline(always)]
    pub fn with(self, next: Self, target: i32) -> Self {
        if next.bound >= target {
            return next;
        }
        Self { bound: self.bound.max(next.bound), basis: self.basis | next.basis }
    }
}
