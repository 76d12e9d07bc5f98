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

/// How the empty cells fall if the player to move leads and the other follows.
pub(crate) struct FollowUp<W> {
    /// Where the leader's upright lines can start.
    upright: W,
    /// The leader's discs and every cell that it could get, all spare cells among them.
    pub leader_gets: W,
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
        let not_yet_playable =
            shape.cells & !position.occupied & !geometry.playable(position.occupied);
        let spares_are_odd = (geometry.area() - position.ply) & 1 == 1;
        let on_leader_rows = position.their_threats & not_yet_playable & !shape.follower_rows;
        let turned_column = geometry.columns_of(on_leader_rows.lowest().only_if(spares_are_odd));

        let can_claim = !spares_are_odd | turned_column.any();
        let claimed = ((shape.follower_rows ^ turned_column) & not_yet_playable).only_if(can_claim);
        let finished_at_once = (position.my_threats & !not_yet_playable) >> (shape.connect - 1);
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

    /// Whether the leader can't win.
    #[inline(always)]
    pub fn holds(&self, geometry: &impl Geometry<Word = W>) -> bool {
        let [across, rising, falling] = geometry.sideways();
        let starts = |step| geometry.line_starts(self.leader_gets, step);
        !(self.upright_lines(geometry) | starts(across) | starts(rising) | starts(falling)).any()
    }

    /// The least that the follower scores, given that the proof [holds](Self::holds).
    #[inline(always)]
    pub fn follower_score(&self, geometry: &impl Geometry<Word = W>) -> i32 {
        let shape = geometry.shape();
        if self.reachable == shape.cells {
            return i32::from(geometry.lines_within(self.follower_has | self.claimed).any());
        }
        // The leader can put off playing under a threat until nothing else is left.
        let threatened_columns =
            (geometry.columns_of(shape.cells ^ self.reachable) & shape.bottom).count();
        geometry.win_at(self.reachable.count() - (threatened_columns - 1))
    }
}

#[cfg(test)]
mod tests;
