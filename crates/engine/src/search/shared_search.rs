//! What the threads of one search share.
//!
//! Every thread searches the same tree over the same table, and they keep out of
//! each other's way by claiming the moves that they are on (the ABDADA scheme).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::advice::Advice;
use super::interruption::Interruption;
use crate::checkpoint::{Checkpoint, Fact};
use crate::limits::Deadline;
use crate::table::SharedTable;

const CLAIMS: usize = 4096;

/// The table, the budget and the claims of one search for one target.
pub(crate) struct SharedSearch<'a> {
    pub table: SharedTable<'a>,
    pub threads: usize,
    pub deadline: &'a Deadline,
    pub advice: Option<&'a Advice>,
    checkpoint: Option<&'a Checkpoint>,
    most_nodes: u64,
    nodes: AtomicU64,
    finished: AtomicBool,
    /// Whether a thread is searching a position, by the position's hash. If two positions have the
    /// same flag, that only changes which thread searches what.
    claims: Vec<AtomicBool>,
}

/// Keeps other threads off a move until it is dropped.
pub(crate) struct Claim<'a>(Option<&'a AtomicBool>);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if let Some(flag) = self.0 {
            flag.store(false, Relaxed);
        }
    }
}

impl<'a> SharedSearch<'a> {
    pub fn new(
        table: SharedTable<'a>,
        threads: usize,
        deadline: &'a Deadline,
        checkpoint: Option<&'a Checkpoint>,
        most_nodes: u64,
    ) -> Self {
        let claim_count = if threads > 1 { CLAIMS } else { 0 };
        let claims = (0..claim_count).map(|_| AtomicBool::new(false)).collect();
        Self {
            table,
            threads,
            deadline,
            advice: None,
            checkpoint,
            most_nodes,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
            claims,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        self.deadline.add_nodes(nodes);
        self.note_nodes(nodes);
    }

    /// Adds to the checkpoint's count of all the work so far.
    pub fn note_nodes(&self, nodes: u64) {
        if let Some(checkpoint) = self.checkpoint {
            checkpoint.add_nodes(nodes);
        }
    }

    /// The fewest nodes that a bound must cost to be worth [keeping](Self::keep).
    pub fn least_cost_to_keep(&self) -> u64 {
        self.checkpoint.map_or(u64::MAX, Checkpoint::least_cost)
    }

    /// Puts `fact` in the checkpoint. If that fails it cancels the search, whose later work could
    /// not be saved either.
    #[cold]
    pub fn keep(&self, fact: Fact) {
        if self.checkpoint.is_some_and(|checkpoint| !checkpoint.keep(fact)) {
            self.deadline.watch.cancel();
        }
    }

    /// Tells the watch that a thread has `settled` this share of the search.
    pub fn report_share(&self, settled: f64) {
        if let Some(progress) = &mut *self.deadline.watch.lock_progress() {
            progress.settled = progress.settled.max(settled);
        }
    }

    /// Tells every thread to turn back.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Fails if the threads must stop.
    pub fn check(&self) -> Result<(), Interruption> {
        let stop = self.finished.load(Relaxed)
            || self.nodes() >= self.most_nodes
            || self.deadline.has_passed();
        if stop { Err(Interruption::Stopped) } else { Ok(()) }
    }

    /// Claims a position, unless another thread is on it.
    pub fn claim(&self, hash: u64) -> Option<Claim<'_>> {
        // One thread alone has no flags.
        let flag = self.claims.get(hash as usize % CLAIMS);
        let was_claimed = flag.is_some_and(|flag| flag.swap(true, Relaxed));
        if was_claimed { None } else { Some(Claim(flag)) }
    }
}
