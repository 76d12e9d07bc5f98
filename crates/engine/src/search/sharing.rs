//! The part of a thread's search that minds the other threads, and the clock.

use super::children::Children;
use super::cpu::Instructions;
use super::crew::{Interruption, Visit};
use super::node::{Search, Verdict};
use crate::board::{Geometry, Position};

/// How many nodes a thread searches between reports to the crew.
const NODES_PER_REPORT: u64 = 256;

impl<G: Geometry, I: Instructions> Search<'_, G, I> {
    #[inline(always)]
    pub(super) fn count_node(&mut self) -> Result<(), Interruption> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) { self.report() } else { Ok(()) }
    }

    pub(super) fn report_last_nodes(&self) {
        self.crew.add_nodes(self.nodes % NODES_PER_REPORT);
    }

    /// Reports progress, and turns back if the search is over or another thread has
    /// settled a node on the way here.
    #[cold]
    fn report(&self) -> Result<(), Interruption> {
        self.crew.add_nodes(NODES_PER_REPORT);
        self.crew.check()?;
        for (depth, visit) in self.path.iter().enumerate() {
            if let Some(bound) =
                self.table.get(visit.slot, self.geometry.bits()).settles(visit.target)
            {
                return Err(Interruption::Settled { depth: depth as u8, bound: bound as i8 });
            }
        }
        Ok(())
    }

    /// Tries the moves of a node that other threads may be at too. `best` is the
    /// best bound among the moves that are already settled.
    #[inline(never)]
    pub(super) fn share(
        &mut self,
        position: &Position<G::Word>,
        visit: Visit,
        children: &mut Children<G>,
        best: i32,
    ) -> Verdict {
        self.path.push(visit);
        let verdict = self.take_turns(position, children, visit.target, best);
        self.path.pop();
        match verdict {
            Err(Interruption::Settled { depth, bound })
                if usize::from(depth) == self.path.len() =>
            {
                Ok(bound.into())
            }
            verdict => verdict,
        }
    }

    /// All threads go down the first move together, since it may well be the only
    /// one needed. After it, each leaves for last the moves that another is on.
    fn take_turns(
        &mut self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
        target: i32,
        mut best: i32,
    ) -> Verdict {
        let mut put_off = Vec::new();
        // A move that is settled and fell short has had the first turn.
        let mut is_first = best == i32::MIN;
        while best < target
            && let Some(lane) = children.take_best(self.geometry)
        {
            let child = children.child(self.geometry, position, lane);
            let claim = self.crew.claim(self.slot(&child));
            if std::mem::take(&mut is_first) || claim.is_some() {
                best = best.max(self.score_of(&child, target)?);
            } else {
                put_off.push(child);
            }
        }
        for child in &put_off {
            if best < target {
                best = best.max(self.score_of(child, target)?);
            }
        }
        Ok(best)
    }
}
