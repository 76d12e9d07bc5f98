//! Stopping a search, and watching it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// A view of a search from another thread: its progress, and a way to cancel it.
/// Clones share the same search.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    nodes: AtomicU64,
}

impl Watch {
    /// Stops the search within a few milliseconds, and any later one that has this watch.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// How many positions have been searched under this watch.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
    }
}

/// When a search must stop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deadline {
    at: Option<Instant>,
    watch: Watch,
}

impl Deadline {
    pub fn new(time: Option<Duration>, watch: Watch) -> Self {
        Self { at: time.and_then(|time| Instant::now().checked_add(time)), watch }
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn has_passed(&self) -> bool {
        self.watch.is_cancelled() || self.at.is_some_and(|at| Instant::now() >= at)
    }
}
