//! The part of a thread's search that takes account of the other threads and the deadline.

use super::{FAILURES_TO_LOSE_HOPE, Search};
use crate::board::{Geometry, Position};
use crate::cpu::Instructions;
use crate::proof::Proof;
use crate::search::children::Children;
use crate::search::interruption::{Interruption, NodeResult};
use crate::search::visit::Visit;
use crate::table::Slot;

/// How many nodes a thread searches between reports to the others. The trainer's
/// searches are tiny, and must stop close to their limits.
const NODES_PER_REPORT: u64 = if cfg!(feature = "training") { 16 } else { 256 };
const NODES_PER_PROGRESS: u64 = 1 << 16;

impl<G: Geometry, I: Instructions> Search<'_, G, I> {
    #[inline(always)]
    pub(super) fn count_node(&mut self) -> Result<(), Interruption> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) { self.report() } else { Ok(()) }
    }

    pub(super) fn report_last_nodes(&self) {
        self.shared.add_nodes(self.nodes % NODES_PER_REPORT);
    }

    /// Reports progress, and turns back if the search is over or another thread has
    /// settled a node on the way here.
    #[cold]
    fn report(&mut self) -> Result<(), Interruption> {
        self.shared.add_nodes(NODES_PER_REPORT);
        self.shared.check()?;
        self.least_cost_to_keep = self.shared.least_cost_to_keep();
        if self.nodes.is_multiple_of(NODES_PER_PROGRESS) {
            self.shared.report_share(self.share_settled());
        }
        let is_settled =
            |visit: &Visit<_>| self.table.get(self.geometry, visit.slot, visit.target).is_some();
        if self.shared.threads > 1
            && let Some(depth) = self.path.iter().position(is_settled)
        {
            return Err(Interruption::Settled { depth: depth as u8 });
        }
        Ok(())
    }

    /// The share of the search that this thread has finished, from 0 to 1.
    ///
    /// Only nodes that must search all of their moves count, and each move counts alike. If two of
    /// the root's four moves have failed and the third is half done, the share is 5/8.
    fn share_settled(&self) -> f64 {
        let mut share = 0.0;
        for visit in self.path.iter().rev().filter(|visit| visit.is_hopeless) {
            share = (f64::from(visit.failed) + share) / f64::from(visit.moves);
        }
        share
    }

    /// Tries the moves of a node that other threads may be at too. `best` is the
    /// proof that the unsafe ones fail.
    #[inline(never)]
    pub(super) fn share(
        &mut self,
        position: &Position<G::Word>,
        slot: Slot<G::Word>,
        children: &mut Children<G>,
        target: i32,
        best: Proof<G::Word>,
    ) -> NodeResult<G::Word> {
        let expectation = self.attacker_should_win;
        let is_hopeless = !self.mover_should_succeed(target);
        self.path.push(Visit { slot, target, failed: 0, moves: children.count(), is_hopeless });
        let result = self.divide_moves(position, children, target, best);
        self.path.pop();
        self.attacker_should_win = expectation;
        match result {
            Err(Interruption::Settled { depth }) if usize::from(depth) == self.path.len() => {
                // The proof is in the table, unless it was just pushed out or its bucket is busy.
                self.instructions.search(self, position, target)
            }
            result => result,
        }
    }

    /// Tries a node's moves in an order that keeps this thread apart from the others.
    ///
    /// That is done only where all of the moves are expected to fail, and only after the first has.
    /// A thread then puts off any move that another has claimed. Where one move should be enough,
    /// all threads go down the same one, because finding a second would be wasted work.
    fn divide_moves(
        &mut self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
        target: i32,
        mut best: Proof<G::Word>,
    ) -> NodeResult<G::Word> {
        let may_divide = self.visit().is_hopeless;
        let mut put_off = Vec::new();
        while best.bound < target
            && let Some(lane) = children.take_best(self.geometry)
        {
            let child = children.child(self.geometry, position, lane);
            // A position and its mirror image have the same claim, since one search settles both.
            let hash = self.common_slot(child.mine, child.occupied, child.ply).hash;
            let claim = may_divide.then(|| self.shared.claim(hash));
            let is_claimed_by_another = matches!(claim, Some(None));
            if is_claimed_by_another && self.visit().failed > 0 {
                put_off.push(child);
                continue;
            }
            best = best.with(self.try_shared_move(position, &child, target)?, target);
            if let Some(proof) = self.by_closing_column(position, &child, best.bound, target) {
                return Ok(proof);
            }
        }
        for child in &put_off {
            if best.bound < target {
                best = best.with(self.try_shared_move(position, child, target)?, target);
            }
        }
        Ok(best)
    }

    fn try_shared_move(
        &mut self,
        position: &Position<G::Word>,
        child: &Position<G::Word>,
        target: i32,
    ) -> NodeResult<G::Word> {
        if self.visit().failed == FAILURES_TO_LOSE_HOPE {
            self.attacker_should_win = target <= 0;
            self.visit().is_hopeless = true;
        }
        let proof = self.try_move(position, child, target)?;
        self.visit().failed += 1;
        Ok(proof)
    }

    fn visit(&mut self) -> &mut Visit<G::Word> {
        self.path.last_mut().expect("a shared node is on the path")
    }
}
