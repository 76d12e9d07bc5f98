//! A proof that all of a position's moves fail, from the search of only one.
//!
//! Suppose that the mover plays in a column with two empty cells, and that the prover's reply on top
//! of it is good enough. If the rest of that proof never makes a line with the reply, the two discs
//! need not be there yet. The prover plays as if they were, and adds its own when the mover does.
//! That saves a twentieth to a fifth of a search's nodes.

use super::Search;
use crate::board::{Geometry, Position, Word};
use crate::cpu::Instructions;
use crate::proof::{Basis, Proof};

impl<G: Geometry, I: Instructions> Search<'_, G, I> {
    /// A proof that `position` falls short of `target`, if the table has such a reply to the move
    /// that leads to `child`. The moves so far have scored at most `best`.
    #[inline(always)]
    pub(super) fn by_closing_column(
        &self,
        position: &Position<G::Word>,
        child: &Position<G::Word>,
        best: i32,
        target: i32,
    ) -> Option<Proof<G::Word>> {
        let (geometry, cells) = (self.geometry, self.geometry.shape().cells);
        let cell = child.occupied ^ position.occupied;
        let top_row = cells & !(cells >> 1);
        let reply = cell << 1 & top_row;
        // A mirrored slot's proof may name the cells of the mirror image.
        if !reply.any() || best >= target || self.is_mirrored(position.ply) {
            return None;
        }
        // Without the two discs a win comes sooner, which suits only the winner. A draw won't do
        // either if the mover fills the last cell, since the prover would then have to go first
        // in this column.
        let mover_fills_last_cell = (geometry.area() - position.ply) & 1 == 1;
        let target = target.min(i32::from(!mover_fills_last_cell));
        let closed = self.slot(position.mine | cell, child.occupied | reply, position.ply + 2);
        let Proof { bound, basis } = self.table.get_refutation(geometry, closed, target)?;
        if (basis.discs & reply).any() {
            return None;
        }
        let basis = basis.before(geometry, reply) | Basis::of_no_win(geometry, position);
        Some(Proof { bound, basis })
    }
}
