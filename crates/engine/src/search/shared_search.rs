//! What the threads of one search share.
//!
//! Every thread searches the same tree over the same table, and they keep out of
//! each other's way by claiming the moves that they are on (the ABDADA scheme).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::interruption::Interruption;
use crate::limits::Deadline;
use crate::table::{SharedTable, Slot};

const CLAIMS: usize = 4096;

/// A position that a thread is searching, and the target that it has there.
#[derive(Clone, Copy)]
pub(crate) struct Visit<W> {
    pub slot: Slot<W>,
    pub target: i32,
}

/// The table, the budget and the claims of one search for one target.
pub(crate) struct SharedSearch<'a> {
    pub table: SharedTable<'a>,
    deadline: &'a Deadline,
    most_nodes: u64,
    nodes: AtomicU64,
    finished: AtomicBool,
    /// A clash here only changes who searches what.
    claims: Vec<AtomicBool>,
}

/// Keeps other threads off a move until it is dropped.
pub(crate) struct Claim<'a>(&'a AtomicBool);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(false, Relaxed);
    }
}

impl<'a> SharedSearch<'a> {
    pub fn new(
        table: SharedTable<'a>,
        threads: usize,
        deadline: &'a Deadline,
        most_nodes: u64,
    ) -> Self {
        let claim_count = if threads > 1 { CLAIMS } else { 0 };
        let claims = (0..claim_count).map(|_| AtomicBool::new(false)).collect();
        Self {
            table,
            deadline,
            most_nodes,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
            claims,
        }
    }

    pub fn is_alone(&self) -> bool {
        self.claims.is_empty()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        self.deadline.add_nodes(nodes);
    }

    /// Tells every thread to turn back.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn check(&self) -> Result<(), Interruption> {
        let stop = self.finished.load(Relaxed)
            || self.nodes() >= self.most_nodes
            || self.deadline.has_passed();
        if stop { Err(Interruption::Stopped) } else { Ok(()) }
    }

    /// Claims a position, unless another thread is on it.
    pub fn claim(&self, hash: u64) -> Option<Claim<'_>> {
        let flag = &self.claims[hash as usize % CLAIMS];
        let was_claimed = flag.swap(true, Relaxed);
        if was_claimed { None } else { Some(Claim(flag)) }
    }
}
