//! Lets the trainer of the move order see the nodes of a search on its own thread.

use std::cell::RefCell;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::board::{Classic, Geometry, Position};

/// Past this many nodes, a subtree is less likely to be sampled.
const COSTLY_NODES: u64 = 10_000;

/// A node of a 7×6 search at which one move was enough.
pub(crate) struct SampledNode {
    pub position: Position<u64>,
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

/// Called for each node that a search finishes. Nodes near the end of the game are
/// many, so fewer of them are taken. Costly nodes are not favoured: they are the ones
/// that the present order gets wrong, and slow to measure.
pub(super) fn observe<G: Geometry>(
    position: &Position<G::Word>,
    target: i32,
    score: i32,
    nodes: u64,
) {
    if !G::CLASSIC || score < target {
        return;
    }
    SAMPLER.with_borrow_mut(|sampler| {
        let Some(sampler) = sampler else { return };
        let moves_left = Classic.win_at(position.ply) - target.max(1 - target);
        let one_in = (6 << (12 - moves_left).max(0)) * (1 + nodes / COSTLY_NODES);
        if moves_left >= 4 && sampler.rng.next_u64() % one_in == 0 {
            sampler.chosen.push(SampledNode { position: position.narrowed(), target, nodes });
        }
    });
}
