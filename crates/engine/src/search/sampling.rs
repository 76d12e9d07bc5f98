//! Lets the trainer of the move order see the nodes of a search on its own thread.

use std::cell::RefCell;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::board::{Discs, Position, Word};

/// Past this many nodes, a subtree is less likely to be sampled.
const COSTLY_NODES: u64 = 4000;

/// A node at which a move reached the target, so that the rest needed no search.
pub(crate) struct SampledNode {
    pub discs: Discs,
    pub target: i32,
    /// What it cost in that search.
    pub nodes: u64,
}

struct Sampler {
    rng: ChaCha8Rng,
    chosen: Vec<SampledNode>,
}

thread_local! {
    static SAMPLER: RefCell<Option<Sampler>> = const { RefCell::new(None) };
}

/// Runs `search`, and returns a random sample of the nodes that it finished.
pub(crate) fn sample_nodes(seed: u64, search: impl FnOnce()) -> Vec<SampledNode> {
    SAMPLER.set(Some(Sampler { rng: ChaCha8Rng::seed_from_u64(seed), chosen: Vec::new() }));
    search();
    SAMPLER.take().map(|sampler| sampler.chosen).unwrap_or_default()
}

/// Called for each node at which a search finds a move that reaches `target`. Nodes with few
/// plies left are many, so fewer of them are taken. Costly nodes are not favoured: they are the
/// ones that the present order gets wrong, and slow to measure.
pub(super) fn observe<W: Word>(position: &Position<W>, target: i32, plies_left: i32, nodes: u64) {
    SAMPLER.with_borrow_mut(|sampler| {
        let Some(sampler) = sampler else { return };
        let one_in = (1 << ((24 - plies_left).max(0) / 3)) * (1 + nodes / COSTLY_NODES);
        if plies_left >= 7 && nodes > 0 && sampler.rng.next_u64() % one_in == 0 {
            sampler.chosen.push(SampledNode { discs: position.discs(), target, nodes });
        }
    });
}
