//! The part of a thread's search that takes account of the other threads and the deadline.

use super::children::Children;
use super::cpu::Instructions;
use super::interruption::{Interruption, NodeResult};
use super::node::Search;
use super::shared_search::Visit;
use crate::board::{Geometry, Position};
use crate::proof::Proof;
use crate::table::Slot;

/// How many nodes a thread searches between reports to the others. The trainer's
/// searches are tiny, and must stop close to their limits.
const NODES_PER_REPORT: u64 = if cfg!(feature = "training") { 16 } else { 256 };
/// Where one move is expected to be enough, searching others beside it is waste, so
/// this many must fail before the threads split up and expect the opposite.
const MOVES_SEARCHED_TOGETHER: i32 = 3;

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
    fn report(&self) -> Result<(), Interruption> {
        self.shared.add_nodes(NODES_PER_REPORT);
        self.shared.check()?;
        for (depth, visit) in self.path.iter().enumerate() {
            if self.table.get(self.geometry, visit.slot, visit.target).is_some() {
                return Err(Interruption::Settled { depth: depth as u8 });
            }
        }
        Ok(())
    }

    /// Tries the moves of a node that other threads may be at too. `best` is the
    /// proof that the unsafe ones fail.
    #[inline(never)]
    pub(super) fn share(
        &mut self,
        position: &Position<G::Word>,
        visit: Visit<G::Word>,
        children: &mut Children<G>,
        best: Proof<G::Word>,
    ) -> NodeResult<G::Word> {
        let expectation = self.attacker_should_win;
        self.path.push(visit);
        let result = self.divide_moves(position, children, visit.target, best);
        self.path.pop();
        self.attacker_should_win = expectation;
        match result {
            Err(Interruption::Settled { depth }) if usize::from(depth) == self.path.len() => {
                // The proof is in the table, unless it was just pushed out or its bucket is busy.
                self.instructions.search(self, position, visit.target)
            }
            result => result,
        }
    }

    /// All threads go down the first moves together, since one may be all that is
    /// needed. After those, each leaves for last the moves that another is on.
    fn divide_moves(
        &mut self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
        target: i32,
        mut best: Proof<G::Word>,
    ) -> NodeResult<G::Word> {
        let together = if self.mover_should_succeed(target) { MOVES_SEARCHED_TOGETHER } else { 1 };
        let mut put_off = Vec::new();
        while best.bound < target
            && let Some(lane) = children.take_best(self.geometry)
        {
            let is_together = children.taken(self.geometry) <= together;
            if !is_together {
                self.attacker_should_win = target <= 0;
            }
            let child = children.child(self.geometry, position, lane);
            let claim = self.shared.claim(Slot::new(child.mine, child.occupied, child.mine).hash);
            if is_together || claim.is_some() {
                best = best.with(
                    self.try_move(child.occupied ^ position.occupied, &child, target)?,
                    target,
                );
            } else {
                put_off.push(child);
            }
        }
        for child in &put_off {
            if best.bound < target {
                best = best.with(
                    self.try_move(child.occupied ^ position.occupied, child, target)?,
                    target,
                );
            }
        }
        Ok(best)
    }
}
