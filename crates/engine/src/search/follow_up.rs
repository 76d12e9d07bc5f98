//! The follow-up proof: a strategy that settles a position without a search.
//!
//! The player who has just moved, the follower, answers every move on top of it.
//! That pairs off each column's cells from the top: the follower gets the top row
//! and every second row below it, and the leader gets the others. A column with an
//! odd number of empty cells has a spare one at its foot. When the leader takes a
//! spare cell the follower takes another, so their number must be even.
//!
//! Nothing above a threat that falls to the follower is ever played. So when the
//! spare cells are odd in number, the follower can pair one column the other way
//! round, provided that a threat then falls to it there and hides the unpaired top.
//!
//! Failing that, the follower claims nothing. Answering on top still spoils every
//! upright line that needs two more discs, and a move elsewhere does no harm.
//!
//! If the cells that the leader can get hold no line, the leader can't win.

use crate::board::{Geometry, Position, Word};
use crate::proof::{Basis, Proof};

/// How the empty cells fall if the player to move leads and the other follows.
pub(crate) struct FollowUp<W> {
    /// Where the leader's upright lines can start.
    upright: W,
    /// The leader's discs and every cell that it could get, all spare cells among them.
    leader_gets: W,
    /// The empty cells that the follower is sure of.
    pub claimed: W,
    follower_has: W,
    /// The cells below the threats that fall to the follower.
    reachable: W,
}

impl<W: Word> FollowUp<W> {
    #[inline(always)]
    pub fn new(geometry: &impl Geometry<Word = W>, position: &Position<W>) -> Self {
        let shape = geometry.shape();
        let not_yet_playable = position.not_yet_playable(geometry);
        let spares_are_odd = (geometry.area() - position.ply) & 1 == 1;
        let on_leader_rows = position.their_threats & not_yet_playable & !shape.follower_rows;
        let turned_column = geometry.columns_of(on_leader_rows.lowest().only_if(spares_are_odd));

        let can_claim = !spares_are_odd | turned_column.any();
        let claimed = ((shape.follower_rows ^ turned_column) & not_yet_playable).only_if(can_claim);
        let finished_at_once = geometry.playable(position.occupied) >> (shape.connect - 1);
        let reachable = geometry.below_lowest(position.their_threats & claimed);
        Self {
            upright: if can_claim { shape.cells } else { finished_at_once },
            leader_gets: reachable & !claimed & !position.theirs(),
            claimed,
            follower_has: position.theirs(),
            reachable,
        }
    }

    /// The upright lines that the leader could make.
    #[inline(always)]
    pub fn upright_lines(&self, geometry: &impl Geometry<Word = W>) -> W {
        geometry.line_starts(self.leader_gets, 1) & self.upright
    }

    /// A follow-up that claimed nothing, now with claims on `cells`, which are all in `column`.
    #[inline(always)]
    pub fn claiming(&self, cells: W, column: W) -> Self {
        let upright = self.upright | column;
        Self { upright, leader_gets: self.leader_gets & !cells, claimed: cells, ..*self }
    }

    /// The playable cells that are not paired with the cell above.
    #[inline(always)]
    pub fn spares(&self, geometry: &impl Geometry<Word = W>, position: &Position<W>) -> W {
        geometry.playable(position.occupied) & !(self.claimed >> 1)
    }

    /// The first cells of the lines that the leader could make.
    #[inline(always)]
    pub fn lines(&self, geometry: &impl Geometry<Word = W>) -> W {
        let [across, rising, falling] = geometry.sideways();
        let starts = |step| geometry.line_starts(self.leader_gets, step);
        self.upright_lines(geometry) | starts(across) | starts(rising) | starts(falling)
    }

    /// Whether the leader can't win.
    #[inline(always)]
    pub fn holds(&self, geometry: &impl Geometry<Word = W>) -> bool {
        !self.lines(geometry).any()
    }

    /// The lines by `step` that the leader could make.
    #[inline(always)]
    pub fn sideways_lines(&self, geometry: &impl Geometry<Word = W>, step: u32) -> W {
        geometry.line_starts(self.leader_gets, step)
    }

    /// The lines that only the follower's discs keep from the leader, and the threats that
    /// hide the rest.
    #[inline(always)]
    pub fn basis(&self, geometry: &impl Geometry<Word = W>) -> Basis<W> {
        let mut lines = Basis::of_lines(
            geometry,
            #[inline(always)]
            |step| geometry.line_starts(self.reachable & !self.claimed, step),
        );
        lines.blocked[0] = lines.blocked[0] & self.upright;
        let threats = self.reachable << 1 & !self.reachable & geometry.shape().cells;
        lines | Basis::of_threats(geometry, self.follower_has, threats)
    }

    /// The most that the leader scores, given that it makes no line.
    #[inline(always)]
    pub fn proof(&self, geometry: &impl Geometry<Word = W>, target: i32) -> Proof<W> {
        let shape = geometry.shape();
        let basis = self.basis(geometry);
        if self.reachable != shape.cells {
            // The leader can put off playing under a threat until nothing else is left.
            let threatened_columns =
                (geometry.columns_of(shape.cells ^ self.reachable) & shape.bottom).count();
            let bound = -geometry.win_at(self.reachable.count() - (threatened_columns - 1));
            return Proof { bound, basis };
        }
        // The follower wins if its own cells hold a line. That is looked for only if a draw would
        // not answer the question, since a proof that needs fewer discs serves more positions.
        // The line can't be upright, because the cell under a claim is never the follower's.
        if target <= 0
            && let Some(line) = geometry.sideways_line_within(self.follower_has | self.claimed)
        {
            return Proof { bound: -1, basis: basis | Basis::of_discs(line & self.follower_has) };
        }
        Proof { bound: 0, basis }
    }
}

#[cfg(test)]
mod tests;
