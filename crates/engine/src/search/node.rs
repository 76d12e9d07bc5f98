//! The search of one position. It asks a single question: does the score reach
//! `target`? The answer is a [`Proof`] of a lower bound if it does, and of an upper one if not.
//! The opponent's question, after a move, is whether its score reaches `1 - target`.

mod closing;
mod sharing;

use super::advice::{ADVICE_PLIES, Adviser};
use super::children::Children;
use super::interruption::{Interruption, NodeResult};
use super::shared_search::SharedSearch;
use super::static_bounds;
use super::visit::Visit;
use crate::board::{Discs, Geometry, Position, Word};
use crate::checkpoint::Fact;
use crate::cpu::{Instructions, SearchesNode};
use crate::proof::{Basis, Proof};
use crate::table::{SharedTable, Slot};

/// Until this ply, a position and its mirror image share an entry in the table. Later the two
/// rarely meet in one search.
const MIRROR_PLIES: i32 = 12;

/// A whole search of fewer plies than this is too small to repay the network or mirroring.
const DEEP_SEARCH_PLIES: i32 = 16;

// The more plies a node has left, the larger its subtree, and the more it can afford to spend.
// Each of these constants is a number of plies left.

/// Above this, a node looks all of its children up in the table before it searches any.
const LOOK_AHEAD_PLIES: i32 = 4;
/// Above this, a network orders a node's moves. That matters most near the root. A search that
/// does without it for the last 14 plies has a tenth more nodes, and one that uses it only for
/// the last 24 has up to two thirds more.
const NETWORK_PLIES: i32 = 12;
/// The same for a node whose moves are all expected to fail. All of them must then be searched,
/// so their order matters less.
const NETWORK_PLIES_IF_HOPELESS: i32 = 20;
/// Above this, a position's bucket in the table is chosen by all of its discs, and not by its
/// columns' heights alone. Proofs this far from the horizon rest on nearly every disc, so other
/// positions could not use them, and they are too costly to lose in a crowded bucket.
const SCATTER_PLIES: i32 = 22;
/// Above this, a node divides its moves among the threads.
const SHARING_PLIES: i32 = 22;
/// Up to this, each thread has buckets of its own. Passing such a bucket between cores would take
/// longer than its proofs save.
const PRIVATE_PLIES: i32 = 20;
/// Above this, a thread that searches alone records a node in its path. It needs the path only to
/// report progress, and the nodes near the root are enough for that.
const PROGRESS_PLIES: i32 = 30;

/// Once this many of a node's moves have failed, the rest are expected to fail too.
const FAILURES_TO_LOSE_HOPE: i32 = 2;

/// One thread's search.
pub(crate) struct Search<'a, G: Geometry, I> {
    geometry: &'a G,
    instructions: I,
    table: SharedTable<'a>,
    shared: &'a SharedSearch<'a>,
    adviser: Option<Box<dyn Adviser + 'a>>,
    /// Which of the search's threads this is.
    thread: usize,
    nodes: u64,
    /// The nodes from the root towards the present one, as far as `path_plies` allows.
    path: Vec<Visit<G::Word>>,
    /// A node is recorded in `path` if it has more plies left than this.
    path_plies: i32,
    /// A bound that takes this many nodes goes in the checkpoint.
    least_cost_to_keep: u64,
    /// The ply from which a win is too late to change the answer.
    horizon: i32,
    /// Whether the root has at least [`DEEP_SEARCH_PLIES`] left.
    is_deep: bool,
    /// Whether the attacker is expected to win from the present node. It is only a guess, which
    /// decides how much effort goes into the move order and when threads part ways.
    attacker_should_win: bool,
}

impl<G: Geometry, I: Instructions> SearchesNode<G::Word> for Search<'_, G, I> {
    type Answer = NodeResult<G::Word>;

    #[inline(always)]
    fn node(&mut self, position: &Position<G::Word>, target: i32) -> NodeResult<G::Word> {
        let geometry = self.geometry;
        let moves = position.safe_moves(geometry);
        if let Some(proof) = static_bounds::by_counting(geometry, position, moves, target) {
            return Ok(proof);
        }
        let any_move_will_do = -geometry.win_at(position.ply + 3) >= target;
        if moves.several() && !any_move_will_do {
            return self.choice(position, moves, target);
        }
        // A forced move needs no table and no order.
        let cell = moves.lowest();
        let child = position.play(geometry, cell);
        let proof = match static_bounds::by_being_followed(geometry, &child, 1 - target) {
            Some(proof) => proof.of_move(geometry, cell, target),
            None => self.try_move(position, &child, target)?,
        };
        if proof.bound >= target {
            return Ok(proof);
        }
        Ok(static_bounds::of_unsafe_moves(geometry, position).with(proof, target))
    }
}

impl<'a, G: Geometry, I: Instructions> Search<'a, G, I> {
    /// Searches from `root`, where the mover can't win at once.
    pub fn run(
        geometry: &'a G,
        instructions: I,
        shared: &'a SharedSearch<'a>,
        thread: usize,
        root: &Position<G::Word>,
        target: i32,
    ) -> NodeResult<G::Word> {
        let horizon = geometry.area() + 2 - 2 * target.max(1 - target);
        let mut search = Self {
            geometry,
            instructions,
            table: shared.table,
            shared,
            adviser: shared.advice.and_then(|advice| advice.adviser(thread)),
            nodes: 0,
            path: Vec::new(),
            path_plies: if shared.threads > 1 { SHARING_PLIES } else { PROGRESS_PLIES },
            least_cost_to_keep: shared.least_cost_to_keep(),
            thread,
            horizon,
            is_deep: horizon - root.ply >= DEEP_SEARCH_PLIES,
            attacker_should_win: target > 0,
        };
        if let Some(proof) = static_bounds::by_being_followed(geometry, root, target) {
            return Ok(proof);
        }
        let result = instructions.search(&mut search, root, target);
        search.report_last_nodes();
        result
    }

    /// Searches a position that has a choice of safe `moves`, and puts the answer in the table.
    #[inline(always)]
    fn choice(
        &mut self,
        position: &Position<G::Word>,
        moves: G::Word,
        target: i32,
    ) -> NodeResult<G::Word> {
        let geometry = self.geometry;
        self.count_node()?;
        let slot = self.slot(position.mine, position.occupied, position.ply);
        if let Some(proof) = self.table.get(geometry, slot, target) {
            return Ok(proof);
        }
        let mut children = Children::new(geometry, position, moves);
        if let Some(proof) = static_bounds::by_children(geometry, position, &children, target) {
            return Ok(proof);
        }
        let nodes_before = self.nodes;
        let known = match self.look_up_or_order(position, &mut children, target) {
            Some(proof) => proof,
            None => static_bounds::of_unsafe_moves(geometry, position),
        };
        if known.bound < target && self.horizon - position.ply > ADVICE_PLIES {
            self.take_advice(position, &mut children)?;
        }
        let mut best = if known.bound >= target {
            known
        } else if self.horizon - position.ply > self.path_plies {
            self.share(position, slot, &mut children, target, known)?
        } else {
            self.try_in_order(position, &mut children, target, known)?
        };
        let cost = self.nodes - nodes_before;
        let is_lower = best.bound >= target;
        #[cfg(feature = "training")]
        if is_lower {
            super::sampling::observe(position, target, self.horizon - position.ply, cost);
        }
        if self.is_mirrored(position.ply) {
            // The slot may be that of the mirror image, whose cells are not those of the basis.
            // So the proof is made to rest on all of the prover's discs as the slot has them.
            best.basis = Basis::of_discs(slot.provers_discs(is_lower));
        }
        self.table.put(geometry, slot, &best, target, 1 + cost);
        if cost >= self.least_cost_to_keep {
            let discs = Discs { mine: slot.mine.bits(), occupied: slot.occupied.bits() };
            self.shared.keep(Fact { discs, bound: best.bound, is_lower, cost });
        }
        Ok(best)
    }

    /// Tries moves until one reaches `target`. `best` is the proof that the unsafe ones don't.
    #[inline(always)]
    fn try_in_order(
        &mut self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
        target: i32,
        mut best: Proof<G::Word>,
    ) -> NodeResult<G::Word> {
        let geometry = self.geometry;
        let expectation = self.attacker_should_win;
        let mut tried = 0;
        while best.bound < target
            && let Some(lane) = children.take_best(geometry)
        {
            if tried == FAILURES_TO_LOSE_HOPE {
                self.attacker_should_win = target <= 0;
            }
            let child = children.child(geometry, position, lane);
            best = best.with(self.try_move(position, &child, target)?, target);
            if let Some(proof) = self.by_closing_column(position, &child, best.bound, target) {
                best = proof;
                break;
            }
            tried += 1;
        }
        self.attacker_should_win = expectation;
        Ok(best)
    }

    /// Whether the move from `position` to `child` reaches `target`.
    #[inline(always)]
    fn try_move(
        &mut self,
        position: &Position<G::Word>,
        child: &Position<G::Word>,
        target: i32,
    ) -> NodeResult<G::Word> {
        let proof = self.instructions.search(self, child, 1 - target)?;
        Ok(proof.of_move(self.geometry, child.occupied ^ position.occupied, target))
    }

    /// Returns a proof if the table shows that one of the moves reaches `target`. Otherwise it
    /// puts the moves in order.
    #[inline(always)]
    fn look_up_or_order(
        &self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
        target: i32,
    ) -> Option<Proof<G::Word>> {
        let geometry = self.geometry;
        let plies_left = self.horizon - position.ply;
        // Only a position with a choice is ever stored.
        let to_look_up = children.quiet.only_if(plies_left > LOOK_AHEAD_PLIES);
        let slot_after =
            |cell| self.slot(position.theirs(), position.occupied | cell, position.ply + 1);
        for cell in to_look_up.each() {
            self.table.prefetch(slot_after(cell));
        }
        let network_plies = if self.mover_should_succeed(target) {
            NETWORK_PLIES
        } else {
            NETWORK_PLIES_IF_HOPELESS
        };
        let wants_network = G::CONNECTS_FOUR && self.is_deep && plies_left > network_plies;
        // Ranking here, before the look-ups, gives the prefetches time to arrive.
        if wants_network && !G::CLASSIC {
            children.rank_by_network(self.instructions, geometry, position, target);
        } else {
            children.rank(geometry, position);
        }
        for cell in to_look_up.each() {
            if let Some(proof) = self.table.get_refutation(geometry, slot_after(cell), 1 - target) {
                return Some(proof.of_move(geometry, cell, target));
            }
        }
        if wants_network && G::CLASSIC {
            children.consult_classic_network(geometry, position, target);
        }
        None
    }

    /// Lets the adviser, if there is one, put the moves in a better order.
    #[inline(never)]
    fn take_advice(
        &mut self,
        position: &Position<G::Word>,
        children: &mut Children<G>,
    ) -> Result<(), Interruption> {
        let Some(adviser) = &mut self.adviser else { return Ok(()) };
        self.shared.check()?;
        let mut moves = children.rated_moves(self.geometry);
        let plies_left = self.horizon - position.ply;
        let nodes = adviser.sort(position.discs(), plies_left, &mut moves, self.shared.deadline);
        self.shared.note_nodes(nodes);
        children.set_order(&moves);
        Ok(())
    }

    #[inline(always)]
    fn mover_should_succeed(&self, target: i32) -> bool {
        (target > 0) == self.attacker_should_win
    }

    /// Whether a position at `ply` shares its entry in the table with its mirror image.
    ///
    /// Such a node may return a basis that is true only of its image. That is safe because all of
    /// its ancestors are mirrored too, and each of those replaces the basis with its own.
    #[inline(always)]
    fn is_mirrored(&self, ply: i32) -> bool {
        ply < MIRROR_PLIES && self.is_deep
    }

    /// The place in the table of the position with these discs, of which the mover's are `mine`.
    #[inline(always)]
    fn slot(&self, mine: G::Word, occupied: G::Word, ply: i32) -> Slot<G::Word> {
        let owner = if self.horizon - ply > PRIVATE_PLIES { 0 } else { self.thread };
        self.common_slot(mine, occupied, ply).for_thread(owner)
    }

    /// As [`slot`](Self::slot), but never in a bucket of this thread's own.
    #[inline(always)]
    fn common_slot(&self, mine: G::Word, occupied: G::Word, ply: i32) -> Slot<G::Word> {
        if self.is_mirrored(ply) {
            return Slot::with_mirror(self.geometry, mine, occupied);
        }
        Slot::new(mine, occupied, mine.only_if(self.horizon - ply > SCATTER_PLIES))
    }
}
