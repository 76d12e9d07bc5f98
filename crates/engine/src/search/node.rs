//! The search of one position. It asks a single question: does the score reach
//! `target`? The answer is a bound: a lower one if it does, an upper one if not.
//! The opponent's question, after a move, is whether its score reaches `1 - target`.

use std::hint::select_unpredictable;

use super::children::Children;
use super::cpu::{Instructions, SearchesNode};
use super::interruption::NodeResult;
use super::shared_search::{SharedSearch, Visit};
use super::static_bounds;
use crate::board::{Geometry, Position, Word};
use crate::table::{Entry, RecentTable, SharedTable, Slot};

/// Until this ply, a position and its mirror image share an entry. Later the two
/// rarely meet in one search.
const MIRROR_PLIES: i32 = 12;

/// A whole search of fewer plies than this is too small to repay the network or mirroring.
const DEEP_SEARCH_PLIES: i32 = 16;

// What a node can afford depends on the plies left until a win would come too late
// for the target.

/// With more plies left, a node looks its children up before it searches any.
const LOOK_AHEAD_PLIES: i32 = 4;
/// With more plies left, a node asks the network for the order.
const NETWORK_PLIES: i32 = 8;
/// With more plies left, a node uses the shared table, and not the thread's own.
const TABLE_PLIES: i32 = 10;
/// With more plies left, a node divides its moves among the threads.
const SHARING_PLIES: i32 = 12;

/// One thread's search.
pub(crate) struct Search<'a, G, I> {
    pub(super) geometry: &'a G,
    instructions: I,
    pub(super) table: SharedTable<'a>,
    recent: &'a mut RecentTable,
    pub(super) shared: &'a SharedSearch<'a>,
    pub(super) nodes: u64,
    /// The nodes on the way here whose moves are divided among the threads.
    pub(super) path: Vec<Visit>,
    /// The ply from which a win is too late to change the answer.
    horizon: i32,
    is_deep: bool,
    /// The expected answer, for the side that needs a win to get its way.
    pub(super) attacker_should_win: bool,
}

impl<G: Geometry, I: Instructions> SearchesNode<G::Word> for Search<'_, G, I> {
    /// Plays out forced moves, which need no table and no order, up to a choice.
    #[inline(always)]
    fn node(&mut self, position: &Position<G::Word>, mut target: i32) -> NodeResult {
        let geometry = self.geometry;
        let mut position = *position;
        // Each forced move changes whose side the bounds are seen from.
        let mut sign = 1;
        loop {
            let moves = position.safe_moves(geometry);
            if let Some(bound) = static_bounds::by_counting(geometry, position.ply, moves, target) {
                return Ok(sign * bound);
            }
            if moves.several() {
                return Ok(sign * self.choice(&position, moves, target)?);
            }
            position = position.after(moves, position.threats_after(geometry, moves));
            target = 1 - target;
            sign = -sign;
            if let Some(bound) = static_bounds::by_being_followed(geometry, &position, target) {
                return Ok(sign * bound);
            }
        }
    }
}

impl<'a, G: Geometry, I: Instructions> Search<'a, G, I> {
    /// Searches from `root`, where the mover can't win at once.
    pub fn run(
        geometry: &'a G,
        instructions: I,
        shared: &'a SharedSearch<'a>,
        recent: &'a mut RecentTable,
        root: &Position<G::Word>,
        target: i32,
    ) -> NodeResult {
        let horizon = geometry.area() + 2 - 2 * target.max(1 - target);
        let mut search = Self {
            geometry,
            instructions,
            table: shared.table,
            recent,
            shared,
            nodes: 0,
            path: Vec::new(),
            horizon,
            is_deep: horizon - root.ply >= DEEP_SEARCH_PLIES,
            attacker_should_win: target > 0,
        };
        let result = instructions.search(&mut search, root, target);
        search.report_last_nodes();
        result
    }

    /// A position with several safe moves.
    #[inline(always)]
    fn choice(&mut self, position: &Position<G::Word>, moves: G::Word, target: i32) -> NodeResult {
        self.count_node()?;
        let slot = self.slot(position);
        if let Some(bound) = self.recall(position.ply, slot, target) {
            return Ok(bound);
        }
        let mut children = Children::new(self.geometry, position, moves);
        if let Some(bound) = static_bounds::by_children(self.geometry, position, &children, target)
        {
            return Ok(bound);
        }
        let nodes_before = self.nodes;
        let mut best = self.prepare(position, &mut children, target);
        if self.horizon - position.ply > SHARING_PLIES && !self.shared.is_alone() {
            best = self.share(position, Visit { slot, target }, &mut children, best)?;
        } else {
            while best < target
                && let Some(lane) = children.take_best(self.geometry)
            {
                let child = children.child(self.geometry, position, lane);
                best = best.max(self.score_of(&child, target)?);
            }
        }
        #[cfg(feature = "training")]
        super::sampling::observe::<G>(position, target, best, self.nodes - nodes_before);
        self.remember(position.ply, slot, best, target, self.nodes - nodes_before);
        Ok(best)
    }

    /// A bound on the score of the move that leads to `child`.
    #[inline(always)]
    pub(super) fn score_of(&mut self, child: &Position<G::Word>, target: i32) -> NodeResult {
        Ok(-self.instructions.search(self, child, 1 - target)?)
    }

    /// Orders the moves, leaves out those that are already settled, and returns the
    /// best bound among those. The ordering hides the wait for memory.
    #[inline(always)]
    fn prepare(
        &self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
        target: i32,
    ) -> i32 {
        let geometry = self.geometry;
        let plies_left = self.horizon - position.ply;
        let lanes = 0..geometry.shape().columns as usize;
        if plies_left <= LOOK_AHEAD_PLIES {
            children.rank(geometry, position);
            return i32::MIN;
        }
        let mut slots = G::lanes(Slot::default());
        for lane in lanes.clone() {
            slots[lane] = self.slot(&children.child(geometry, position, lane));
            self.prefetch(position.ply + 1, slots[lane]);
        }
        children.rank(geometry, position);
        if G::CLASSIC && self.is_deep && plies_left > NETWORK_PLIES {
            children.consult_network(geometry, position, target);
        }
        let mut best = i32::MIN;
        for lane in lanes {
            let bound = self.recall(position.ply + 1, slots[lane], 1 - target);
            let is_settled = bound.is_some() & children.is_open(lane);
            best = best.max(select_unpredictable(is_settled, -bound.unwrap_or(0), i32::MIN));
            children.skip_if(is_settled, lane);
        }
        best
    }

    #[inline(always)]
    pub(super) fn slot(&self, position: &Position<G::Word>) -> Slot {
        let key = if position.ply < MIRROR_PLIES && self.is_deep {
            self.geometry.lesser_of_mirrors(position.key())
        } else {
            position.key()
        };
        Slot::new(key.bits(), self.geometry.bits())
    }

    #[inline(always)]
    fn is_in_table(&self, ply: i32) -> bool {
        self.horizon - ply > TABLE_PLIES
    }

    #[inline(always)]
    fn prefetch(&self, ply: i32, slot: Slot) {
        if self.is_in_table(ply) {
            self.table.prefetch(slot, self.geometry.bits())
        } else {
            self.recent.prefetch(slot)
        }
    }

    /// The bound that says whether a position's score reaches `target`, if one is known.
    #[inline(always)]
    fn recall(&self, ply: i32, slot: Slot, target: i32) -> Option<i32> {
        let bits = self.geometry.bits();
        if self.is_in_table(ply) {
            self.table.get(slot, bits).settles(target)
        } else {
            self.recent.settles(slot, bits, target)
        }
    }

    #[inline(always)]
    fn remember(&mut self, ply: i32, slot: Slot, score: i32, target: i32, nodes: u64) {
        if self.is_in_table(ply) {
            self.table.put(slot, self.geometry.bits(), Entry::proven(score, target, nodes));
        } else {
            self.recent.put(slot, self.geometry.bits(), score, target);
        }
    }
}
